import type { Reaction, SpeechCategory } from './reactions.ts';
import type { TerminalIds } from './terminals.ts';

export const AGENT_ID_PATTERN = /^[a-z0-9][a-z0-9._-]{0,63}$/;

/** Highest first: the order of the session list, and of who gets a shared pet. */
export const SESSION_STATES = ['waiting', 'failed', 'done', 'busy', 'stale', 'idle'] as const;
export type SessionState = (typeof SESSION_STATES)[number];

/** The states that the user is told of. */
export function wantsAttention(state: SessionState): boolean {
  return state === 'waiting' || state === 'failed' || state === 'done';
}

export const ACTIVITIES = ['thinking', 'editing', 'testing', 'working'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const NEEDS = ['approval', 'question'] as const;
export type Need = (typeof NEEDS)[number];

/**
 * More about a state, where the agent tells it. `background` is a finished turn that left a task
 * running, `plan` is a plan that awaits the user's review, and `unconfirmed` is a request that the
 * user may have answered without the agent saying so.
 */
export const DETAILS = ['retrying', 'compacting', 'background', 'plan', 'unconfirmed'] as const;
export type Detail = (typeof DETAILS)[number];

type Happening =
  /** The session exists. Changes no state. */
  | { kind: 'start' }
  /** A turn begins. */
  | { kind: 'prompt' }
  /** The agent is alive and working, with no tool to name. */
  | { kind: 'progress'; activity?: Activity }
  | {
      kind: 'tool-start';
      call?: string;
      tool?: string;
      /** Shared by the calls of one reply. A call of a later reply shows that they are all over. */
      batch?: string;
      activity: Activity;
      /** For agents whose look differs from the activity of the same name. */
      reaction?: Reaction;
    }
  /** Without `calls`, every open tool of the actor has ended. */
  | { kind: 'tool-end'; calls?: readonly string[] }
  /**
   * The user is needed. `call` or `tool` (its name) say for which tool, when the agent tells. A
   * `reminder` repeats a request, and so counts only when no wait is known.
   */
  | { kind: 'wait'; need: Need; wait?: string; call?: string; tool?: string; reminder?: boolean }
  /** The user answered. Without `wait`, every wait of the actor has ended. */
  | { kind: 'resume'; wait?: string }
  | { kind: 'subagent-start' }
  | { kind: 'subagent-stop' }
  /** The turn ended. `background` lists the subagents that outlive it. */
  | { kind: 'done'; background?: readonly string[] }
  /** The turn ended in an error. A `provisional` one yields to later work in the same turn. */
  | { kind: 'failed'; provisional?: boolean }
  /**
   * The user stopped the turn. With `unlessEnded`, the agent has only said that it is at rest, so a
   * turn that has ended already keeps its outcome.
   */
  | { kind: 'interrupted'; background?: readonly string[]; unlessEnded?: boolean }
  /** The session is over. */
  | { kind: 'end' };

/** Something that happened in a session. Every id is opaque to the host. */
export type SessionChange = Happening & {
  /** It lasts until the agent next shows that it is working. */
  detail?: Detail;
  /** How full the model's context is, from 0 to 100. */
  context?: number;
};

/** Stands between a label's name and each thing that tells it from others of that name. */
export const LABEL_SEPARATOR = ' · ';

/** Of a project, a branch or a session. */
export const MAX_NAME_LENGTH = 80;

/** Which session this is, and where it runs. */
export interface SessionOrigin {
  agent: string;
  /** The agent's own id for the conversation. A subagent sends its parent's. */
  session: string;
  /** The last name of the project folder. */
  project?: string;
  /** The Git branch that the project folder is on. */
  branch?: string;
  /** A name that the user gave the session. Never one that the agent made from a prompt. */
  name?: string;
  /** Nobody is at the agent's prompt, as with `claude -p`. */
  headless?: boolean;
  /** Its end is not the user quitting it, so an outcome that is still unseen stays on the list. */
  keepsOutcome?: boolean;
  /** The agent's process, when its death means the end of the session. */
  pid?: number;
  /** Names the pid namespace that `pid` is in. The pid means nothing in any other. */
  pidSpace?: string;
  terminal?: TerminalIds;
  /** The pet asked for with `--pet`. */
  pet?: string;
  /** Set by agents that send nothing when the user refuses: their waits go stale. */
  silentRefusal?: boolean;
  /** Set by agents that send nothing when the user approves: their waits soon become `unconfirmed`. */
  silentAnswer?: boolean;
  /** Reactions that the pet must not play for this session. The state stays true. */
  mute?: readonly Reaction[];
  /** A pool to speak from, besides the lines that waits and failures always get. */
  speech?: SpeechCategory;
}

/** A change in its place in the conversation. This is all that the state machine is given. */
export type SessionStep = SessionChange & {
  /** The sender's time in epoch milliseconds. It only orders the steps of one session. */
  at: number;
  turn?: string;
  /** The subagent that this step is about. Absent for the main conversation. */
  actor?: string;
};

export type SessionEvent = SessionOrigin & SessionStep;

/** All that an agent is known to be doing. Only the host can tell that a session is `stale`. */
export interface SessionStatus {
  state: Exclude<SessionState, 'stale'>;
  activity?: Activity;
  reaction?: Reaction;
  need?: Need;
  /** The subagent that waits, when it is not the main conversation. */
  asker?: string;
  detail?: Detail;
  context?: number;
  /** When the latest request or the outcome came about. The user is told once of each value. */
  raisedAt?: number;
  /** The last background subagent has just finished, and the agent may wake up to read its result. */
  mayResume?: boolean;
}

/** How often a reporter repeats the state of a session that is busy or waiting. */
export const REPORT_HEARTBEAT_MS = 5_000;

/** A session's whole state, from the one long-lived reporter that follows it. */
export interface SessionReport extends SessionOrigin {
  reporter: {
    id: string;
    /** When it took over. A hook's event from after that means that the hooks have taken over again. */
    since: number;
    /** Rises with each report, so that one which is overtaken is dropped. */
    serial: number;
  };
  status: SessionStatus;
  /** This is the session's last report. */
  isOver?: boolean;
}

/** How many of an agent's live sessions are heard of in each way. */
export interface Routes {
  reporter: number;
  hooks: number;
}

export interface SessionRow {
  /**
   * `agent:session`, and `:2` or a higher number when another process has the same conversation.
   * On a linked machine, `machine/` comes first.
   */
  id: string;
  agent: string;
  /** The agent's name as people write it. */
  agentName: string;
  project: string | null;
  /** No other row has it, and it changes only when the session is given another name. */
  label: string;
  /** The name of the link that the session is reached through. */
  machine: string | null;
  canJump: boolean;
  /** It raises no alerts. */
  muted: boolean;
  state: SessionState;
  activity: Activity | null;
  need: Need | null;
  detail: Detail | null;
  /** How full the model's context is, from 0 to 100. */
  context: number | null;
  /** When the state began, in epoch milliseconds. */
  since: number;
  petId: string;
}
