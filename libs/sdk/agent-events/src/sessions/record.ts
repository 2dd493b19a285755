// All that the host keeps of one row. `session.ts` says how it changes.
import type {
  SessionOrigin,
  SessionReport,
  SessionState,
  SessionStatus,
} from '@open-pets/protocol';
import type { History } from './history.ts';
import type { FromLink, ProcessId } from './identity.ts';

export type Sender = SessionOrigin & ProcessId & FromLink;

/** Times here are the host's own, bar `began` and those inside `status`, `history` and `reporter`. */
export interface Session extends Readonly<Omit<Sender, 'speech' | 'pidSpace' | 'stateSince'>> {
  readonly id: string;
  /** Tells the process from a later one with the same pid. */
  readonly processStamp?: string;
  /** The pet that the pool gave it, kept so that it has the same one after a restart. */
  readonly poolPet?: string;
  /** Its label, kept for the same reason. */
  readonly label?: Label;
  /** A name given through OpenPets. It stands in for `name` until that changes. */
  readonly renamedTo?: string;
  readonly alertsMuted?: boolean;

  /** A session has one of these two at a time, and `status` comes from that one. */
  readonly reporter?: SessionReport['reporter'];
  readonly history?: History;
  readonly status: SessionStatus;
  readonly isInTool?: boolean;

  /** The earliest time that its sender has given. */
  readonly began?: number;
  readonly heard: number;
  /** The `raisedAt` of the outcome that the user has seen. */
  readonly seen?: number;
  readonly dismissed?: boolean;
  /** When it ended. It is kept until its late events have had time to come, or its outcome is seen. */
  readonly ended?: number;
  readonly wasQuit?: boolean;

  /** What the list shows, and since when. These are worked out from the rest. */
  readonly state: SessionState;
  readonly since: number;
  readonly isUnconfirmed?: boolean;
}

/** `name` is what the row is called, and `text` is that with whatever tells it from the others. */
export interface Label {
  readonly name: string;
  readonly text: string;
}
