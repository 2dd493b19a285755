// What an integration's `test/profile.ts` declares, so that the real agent can be tested.
// The file exports `program`, and `profile` if the agent can take a turn against the mock model.
import type { Sandbox } from './sandbox.ts';

type ToolCall = { name: string; input: object };

export const DUMMY_KEY = 'dummy-key-for-the-mock-model';

/** Where a program comes from: a lock file in `tools/agents/pinned/<id>`, or one conda-forge package. */
export type Source =
  | {
      kind: 'npm';
      /** The one package whose install script may run. */
      rebuild?: string;
      /** The command's path under `node_modules`, for a package that puts none in `.bin`. */
      path?: string;
    }
  | { kind: 'pnpm' }
  | { kind: 'conda'; spec: string; /** A variable that may name a copy to use. */ given: string };

export interface Program {
  title: string;
  command: string;
  source: Source;
  /** Programs that go on its PATH. */
  needs?: readonly ('node24' | 'pnpm' | 'bun')[];
}

/** How an agent is made to ask before a shell command, and how that looks. Keys have tmux's names. */
export interface Approvals {
  prepare?(sandbox: Sandbox): void;
  /** A call that it asks about, where the usual one is not. */
  shell?: (command: string) => ToolCall;
  /** What its screen shows meanwhile. With no terminal interface, the name of a file in the project. */
  dialog: string;
  /** The keys that approve once, where Enter does not. */
  approve?: string[];
  /** The keys that refuse, where Esc does not. */
  refuse?: string[];
  /** The keys that stop a reply, where one Esc does not. */
  interrupt?: string[];
}

/** The agent's terminal, as far as a profile needs it. */
export interface Screen {
  shows(text: string | RegExp): Promise<void>;
  answer(dialog: string, keys: string | string[]): Promise<void>;
  pressUntil(keys: string | string[], worked: (screen: string) => boolean): Promise<void>;
}

export interface Interactive {
  args: string[];
  /** Its screen once it takes a prompt, and during a turn. */
  ready: RegExp;
  working: RegExp;
  /** A dialog that it shows at its first start after being connected, and the way past it. */
  opening?: { dialog: RegExp; pass(screen: Screen): Promise<void> };
}

export type Moment =
  'late' | 'asks' | 'approved' | 'done' | 'refused' | 'interrupted' | 'error' | 'killed';

/**
 * What the row shows at each moment: `idle`, `busy:testing`, `waiting:approval`, `none` and so on. A
 * moment is left out where it cannot come about, such as an approval in a headless run.
 */
export type TrueStates = Partial<Record<Moment, string>>;

export const USUAL_STATES: TrueStates = {
  late: 'waiting:approval',
  asks: 'waiting:approval',
  approved: 'busy:testing',
  done: 'done',
  refused: 'idle',
  interrupted: 'idle',
  error: 'failed',
  killed: 'none',
};

/** For an agent that tells the model of a refusal and carries on, where others end the turn. */
export const CARRIES_ON: TrueStates = { ...USUAL_STATES, refused: 'busy:thinking' };

/** For runs in which nobody can be asked. The host starts late while a tool runs. */
export const HEADLESS_STATES: TrueStates = {
  late: 'busy:testing',
  done: 'done',
  error: 'failed',
  killed: 'none',
};

/** One way to use an agent: a line of the table of moments, and a test that checks the line. */
export interface Usage {
  /** Follows the agent's title in the table, as in "with its daemon". */
  manner?: string;
  /** In place of the usual arguments of its terminal interface. */
  args?: string[];
  /** With no `asks`, the agent is run headless. */
  states: TrueStates;
}

/** How to run one agent offline. */
export interface Profile {
  /** Points the agent at the model and past its first-run dialogs. Returns its variables. */
  prepare(sandbox: Sandbox, modelOrigin: string): NodeJS.ProcessEnv | Promise<NodeJS.ProcessEnv>;
  /** The flags of `openpets configure`, where `--global` is not enough. */
  configureFlags?: string[];
  /** The arguments for one turn with no terminal, in which the shell tool needs no approval. */
  headless(prompt: string): string[];
  interactive?: Interactive;
  /** A call to its shell tool. */
  shell: (command: string) => ToolCall;
  approvals?: Approvals;
  /** Matches its requests that offer tools and yet are no part of a turn. */
  aside?: RegExp;
  usages?: Usage[];
}

export function writeJson(sandbox: Sandbox, file: string, value: object): void {
  sandbox.write(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** The mock model as a provider, in the form that Pi and the agents built on it take. */
export function piProvider(modelOrigin: string): object {
  return {
    baseUrl: `${modelOrigin}/v1`,
    api: 'openai-completions',
    apiKey: DUMMY_KEY,
    models: [{ id: 'model', name: 'Mock' }],
  };
}
