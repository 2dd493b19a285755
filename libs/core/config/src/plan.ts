import { isDeepStrictEqual } from 'node:util';
import type * as Effect from 'effect/Effect';
import type { FileReceipt } from './origins.ts';

/** A file that may be read or planned against. */
export interface ConfigFile {
  /** Absolute. */
  path: string;
  /** For a project's file, the project folder, which neither the path nor a link may leave. */
  project?: string;
  /** 4 MiB by default. */
  maxBytes?: number;
  /**
   * `rename`, the default, replaces the file in one move, so that it is never absent. `claim` moves
   * it aside and links the new one in, which fails rather than replace a file made meanwhile.
   */
  publish?: 'rename' | 'claim';
}

export interface JsonFile extends ConfigFile {
  /** `jsonc` allows comments and trailing commas. */
  syntax: 'json' | 'jsonc';
}

export interface TomlFile extends ConfigFile {
  syntax: 'toml';
}

/** Where a file was when the plan was made. */
export interface Located {
  file: ConfigFile;
  /** The file that is really written, with every link resolved. */
  target: string;
  /** Whether a link that the user has to confirm leads there. */
  behindLink: boolean;
}

export interface FileStep extends Located {
  kind: 'file';
  /** How the preview reads it. A `program` is one of our bundles, and gets no diff. */
  format: 'json' | 'toml' | 'text' | 'program';
  /** The values that we wrote, which are the only ones that the preview shows. */
  ours: readonly string[];
  /** The file has other names, which get the same change. */
  hardLinked: boolean;
  /** What the step was planned against. Absent when there was no file. */
  before?: { hash: string; bytes: Buffer };
  /** Absent to delete the file. */
  after?: Buffer;
  /** For a new file; 0600 by default. An existing file keeps its own. */
  mode?: number;
  /** What a later removal needs to know. */
  receipt: FileReceipt;
}

export interface Command {
  program: string;
  args: readonly string[];
  cwd?: string;
  /** Added to the machine's environment. An undo command's is written to the journal. */
  env?: Readonly<Record<string, string>>;
  /** 60 s by default. */
  timeoutMs?: number;
  /** Values of the user's among the arguments, which no preview or message shows. */
  carries?: readonly string[];
}

export interface CommandStep {
  kind: 'command';
  run: Command;
  /** Runs after `run` has exited with 0. Gives what is still wrong, or nothing when all is well. */
  check: Effect.Effect<string | undefined, { message: string }>;
  /** Run in order to take `run` back when its check or a later step fails, or after a crash. */
  undo: readonly Command[];
  /** It does its work and may then fail or wait for the user, so `check` alone decides. */
  checkDecides?: boolean;
  /** A file that it rewrites in its own way, which is backed up first. */
  rewrites?: Located;
  /** Whether what it was planned on still stands. It is asked before any step of the plan runs. */
  isAsPlanned?: Effect.Effect<boolean>;
}

export type Step = FileStep | CommandStep;

/** Steps run in order, and land whole or not at all. A file may have only one. */
export interface Plan {
  steps: readonly Step[];
  notices: readonly string[];
}

/** Merges steps that do the same to one file, as when two agents need the same bundle. */
export function distinctSteps({ steps }: Plan): Step[] {
  const seen = new Map<string, FileStep>();
  return steps.filter((step) => {
    if (step.kind === 'command') return true;
    const twin = seen.get(step.target);
    if (twin && !isDeepStrictEqual(twin.after, step.after)) {
      throw new Error(`The plan has two different steps for ${step.target}.`);
    }
    seen.set(step.target, step);
    return !twin;
  });
}
