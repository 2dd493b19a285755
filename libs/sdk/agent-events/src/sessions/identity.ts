// Which row an event or a report belongs to. A session is one conversation in one process.
import type { SessionOrigin } from '@open-pets/protocol';

/** A process as this side knows it: by a pid that can be watched here, or else only by a name. */
export interface ProcessId {
  pid?: number;
  /** Stands in for `pid` when that is of another pid namespace, as in a sandbox. */
  foreignProcess?: string;
}

/** Takes the pid out of what was sent from another pid namespace, where it means another process. */
export function seenFrom<Sent extends Pick<SessionOrigin, 'pid' | 'pidSpace'>>(
  ownSpace: string | undefined,
  sent: Sent,
): Sent & ProcessId {
  const { pid, pidSpace } = sent;
  if (pid === undefined || pidSpace === undefined || pidSpace === ownSpace) return sent;
  return { ...sent, pid: undefined, foreignProcess: `${pidSpace}/${pid}` };
}

export function processOf({ pid, foreignProcess }: ProcessId): number | string | undefined {
  return pid ?? foreignProcess;
}

/** What the host adds to the report of a session on a linked machine. No sender can set it. */
export interface FromLink {
  machine?: string;
  /** The link is down, or the session has gone quiet on its own machine. */
  hasNoSignal?: boolean;
  /** When its state began, on our clock. */
  stateSince?: number;
}

export function conversationId({
  agent,
  session,
  machine,
}: Pick<SessionOrigin, 'agent' | 'session'> & FromLink): string {
  return `${machine ? `${machine}/` : ''}${agent}:${session}`;
}

interface Row extends ProcessId {
  id: string;
  ended?: number;
}

/**
 * Of a conversation's rows, the one of the sender's process, or else one whose process is unknown.
 * A sender that names no process gets any row, a live one first.
 */
export function rowOfProcess<Known extends Row>(
  rows: readonly Known[],
  sender: ProcessId,
): Known | undefined {
  const process = processOf(sender);
  if (process === undefined) return rows.find(({ ended }) => ended === undefined) ?? rows[0];
  return (
    rows.find((row) => processOf(row) === process) ??
    rows.find((row) => processOf(row) === undefined)
  );
}

/** The id for a conversation's next row. One that has ended gives up its id. */
export function freeRowId(conversation: string, find: (id: string) => Row | undefined): string {
  for (let number = 1; ; number++) {
    const id = number === 1 ? conversation : `${conversation}:${number}`;
    const row = find(id);
    if (!row || row.ended !== undefined) return id;
  }
}
