import type { Sandbox } from './sandbox.ts';

type ToolCall = { name: string; input: object };

export const DUMMY_KEY = 'dummy-key-for-the-mock-model';

/** How an agent is made to ask before a shell command, and how that looks. */
export interface Approvals {
  prepare?(sandbox: Sandbox): void;
  /** A call that it asks about, where the usual one is not. */
  shell?: (command: string) => ToolCall;
  /** What its screen shows meanwhile. With no terminal interface, the name of a file in the project. */
  dialog: string;
  /** The keys that stop a reply, where one Esc does not. */
  interrupt?: string[];
}

/** How to run one agent offline. */
export interface Profile {
  /** Points the agent at the model and past its first-run dialogs. Returns its variables. */
  prepare(sandbox: Sandbox, modelOrigin: string): NodeJS.ProcessEnv;
  /** The arguments for one turn with no terminal, in which the shell tool needs no approval. */
  headless(prompt: string): string[];
  /** The arguments for its terminal interface, and its screen once started and during a turn. */
  interactive?: { args: string[]; ready: RegExp; working: RegExp };
  /** A call to its shell tool. */
  shell: (command: string) => ToolCall;
  approvals?: Approvals;
  /** Matches its requests that offer tools and yet are no part of a turn. */
  aside?: RegExp;
}

export function writeJson(sandbox: Sandbox, file: string, value: object): void {
  sandbox.write(file, `${JSON.stringify(value, null, 2)}\n`);
}
