import type { Reaction, SpeechCategory } from './reactions.ts';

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

/** Something that happened in a session. Every id is opaque to the host. */
export type SessionChange =
  /** The session exists. Changes no state. */
  | { kind: 'start' }
  /** A turn begins. */
  | { kind: 'prompt' }
  /** The agent is alive and working, with no tool to name. */
  | { kind: 'progress'; activity?: Activity }
  /** `reaction` is for agents whose look differs from the activity of the same name. */
  | { kind: 'tool-start'; call?: string; tool?: string; activity: Activity; reaction?: Reaction }
  /** Without `calls`, every open tool of the actor has ended. */
  | { kind: 'tool-end'; calls?: readonly string[] }
  /** The user is needed. `call` or `tool` (its name) say for which tool, when the agent tells. */
  | { kind: 'wait'; need: Need; wait?: string; call?: string; tool?: string }
  /** The user answered. Without `wait`, every wait of the actor has ended. */
  | { kind: 'resume'; wait?: string }
  | { kind: 'subagent-start' }
  | { kind: 'subagent-stop' }
  /** The turn ended. `background` lists the subagents that outlive it. */
  | { kind: 'done'; background?: readonly string[] }
  /** The turn ended in an error. A `provisional` one yields to later work in the same turn. */
  | { kind: 'failed'; provisional?: boolean }
  /** The user stopped the turn. */
  | { kind: 'interrupted'; background?: readonly string[] }
  /** The session is over. */
  | { kind: 'end' };

/** Where a session's terminal is. Ids only: never a path. */
export interface TerminalIds {
  tmux?: { pane: string; serverPid: number; socketName: string };
  /** The X11 window id that the terminal put in its environment. */
  windowId?: number;
}

export interface SessionOrigin {
  agent: string;
  /** The agent's own id for the conversation. A subagent sends its parent's. */
  session: string;
  turn?: string;
  /** The subagent that this event is about. Absent for the main conversation. */
  actor?: string;
  /** The last name of the project folder. */
  project?: string;
  /** The agent's process, when its death means the end of the session. */
  pid?: number;
  terminal?: TerminalIds;
  /** The pet asked for with `--pet`. */
  pet?: string;
  /** Set by agents that send nothing when the user refuses: their waits go stale. */
  silentRefusal?: boolean;
  /** Reactions that the pet must not play for this session. The state stays true. */
  mute?: readonly Reaction[];
  /** A pool to speak from, besides the lines that waits and failures always get. */
  speech?: SpeechCategory;
}

/** `at` is the sender's time in epoch milliseconds. It only orders events of one session. */
export type SessionEvent = SessionOrigin & SessionChange & { at: number };

/** Hooks that an agent fires together start within this of each other. No person answers so fast. */
export const HOOK_RACE_MS = 500;

export interface SessionRow {
  /** `agent:session` */
  id: string;
  agent: string;
  /** The agent's name as people write it. */
  agentName: string;
  project: string | null;
  state: SessionState;
  activity: Activity | null;
  need: Need | null;
  /** When the state began, in epoch milliseconds. */
  since: number;
  petId: string;
}
