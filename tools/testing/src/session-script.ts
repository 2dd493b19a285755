// What an agent with a follower declares in its `test/session.ts`, so that a process can play it.
import type { Sandbox } from './sandbox.ts';

export interface Player {
  readonly sandbox: Sandbox;
  readonly session: string;
  readonly lockFile: string;
  hook(event: string, fields?: object): Promise<unknown>;
  append(...records: object[]): void;
  setStatus(status: string, sessionId?: string): void;
}

export type Moment = 'start' | 'prompt' | 'tool' | 'ask' | 'toolEnd' | 'done' | 'end';

export interface SessionScript {
  /** The file that it appends its records to, from the home folder. */
  file(session: string): string;
  /** How a hook's payload names its session, where that is not as in Claude Code. */
  origin?(agent: Player): object;
  /** What it writes and tells its hooks. `text` stands for whatever the conversation holds just then. */
  moments: Record<Moment, (agent: Player, text: string) => Promise<unknown>>;
}
