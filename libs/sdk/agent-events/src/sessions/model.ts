import type { Activity, Need, Reaction, SessionState, TerminalIds } from '@open-pets/protocol';

// Times named `at` are the sender's and only order events. The others are the host's own.

export interface Ending {
  readonly outcome: 'done' | 'failed' | 'interrupted';
  readonly at: number;
  readonly provisional?: boolean;
}

export interface Turn {
  readonly id?: string;
  /** Events from before this belong to an earlier turn. */
  readonly at: number;
  /** Nothing but its prompt has been seen. */
  readonly bare: boolean;
  readonly ending?: Ending;
}

/** Something under way for the main conversation or, with `actor`, for a subagent. */
interface Open {
  readonly actor?: string;
  readonly call?: string;
  readonly tool?: string;
  readonly at: number;
}

export interface OpenTool extends Open {
  readonly activity: Activity;
  readonly reaction?: Reaction;
}

export interface OpenWait extends Open {
  readonly id?: string;
  readonly need: Need;
}

export interface Subagent {
  readonly id: string;
  /** It has outlived a turn, so stopping a later turn does not stop it. */
  readonly background: boolean;
}

/** A turn, call, wait or subagent that is over, kept so that its late events are known as such. */
export interface Closed {
  readonly key: string;
  readonly at: number;
  /** A turn that was replaced before it did anything: perhaps the two prompts were swapped. */
  readonly bare?: boolean;
}

/** What is known of a session. `state` and `since` are worked out from the rest. */
export interface Session {
  readonly id: string;
  readonly agent: string;
  readonly project?: string;
  readonly pid?: number;
  /** Tells the process from a later one with the same pid. */
  readonly processStamp?: string;
  readonly terminal?: TerminalIds;
  readonly pet?: string;
  /** The pet that the pool gave it, kept so that it has the same one after a restart. */
  readonly poolPet?: string;
  readonly silentRefusal?: boolean;
  readonly mute?: readonly Reaction[];

  readonly turn?: Turn;
  /** What the agent does while no tool is open. */
  readonly activity: Activity;
  readonly tools: readonly OpenTool[];
  readonly waits: readonly OpenWait[];
  /** Waits that a tool's end answered as soon as they began: their own call may be yet to come. */
  readonly waitsInDoubt?: readonly OpenWait[];
  readonly subagents: readonly Subagent[];
  readonly closed: readonly Closed[];

  /** The latest sender's time, and what is added to it since the clock was set back. */
  readonly latestAt: number;
  readonly clockShift: number;
  readonly heard: number;
  /** Busy until then, because the agent is expected to carry on by itself. */
  readonly busyUntil?: number;
  /** The user has seen how the turn ended. */
  readonly seen?: boolean;
  readonly dismissed?: boolean;
  /** When it ended. It is kept, unlisted, until its late events have had time to come. */
  readonly ended?: number;

  readonly state: SessionState;
  readonly since: number;
}
