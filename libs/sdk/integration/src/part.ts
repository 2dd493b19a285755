import type {
  Command,
  CommandStep,
  FileStep,
  JsonDocument,
  JsonFile,
  TomlDocument,
  TomlFile,
} from '@open-pets/config';
import type { Finding, SetupStatus } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { Setup } from './errors.ts';
import type { Choices, Context, Detection } from './integration.ts';
import type { Bundle } from './launch.ts';

/** A context, and what was found out about the agent. */
export interface PartContext extends Context {
  id: string;
  /** The agent's config folder. */
  folder: string;
  /** The path of the agent's command, when it is installed. */
  program?: string;
  version?: string;
}

/** How a part compares with what the context asks for. */
export interface PartState {
  /** `unused` leaves the part out of the status and of connecting. */
  status: SetupStatus | 'unused';
  /** A sentence. */
  reason?: string;
  remedy?: string;
  /**
   * For when the status's usual action is wrong. Connecting needs `--force` after `replace`, the
   * usual one for `conflict` and `disabled`, and is refused after `none`.
   */
  action?: Detection['action'];
  /** Read back from what is there. The parts are then inspected again with these in the context. */
  choices?: Choices;
  /** Files that the entry names, and so needs. */
  targets?: readonly string[];
  /** The Node that the entry starts: an absolute path, or `node` for the one on the PATH. */
  startsNode?: string;
  findings?: readonly Finding[];
  entry?: string;
  /** What is there, in full. The part's commands do not run if the state has changed since the plan. */
  found?: unknown;
}

/** Something of ours is there, whether or not it is current and turned on. */
export function isPresent({ status }: PartState): boolean {
  return status === 'installed' || status === 'needs-update' || status === 'disabled';
}

/** A step through the agent's own command. It is skipped with a notice when that is not installed. */
export interface AgentCommand
  extends Omit<Command, 'program'>, Pick<CommandStep, 'check' | 'checkDecides'> {
  kind: 'command';
  /** The file that the agent writes for it, which the preview names, and which is backed up first. */
  rewrites?: string;
  /** The arguments of each command that takes it back. */
  undo: readonly (readonly string[])[];
}

export type Change =
  /** The edits of all parts to one file become one step. */
  | { kind: 'json'; file: JsonFile; edit(json: JsonDocument): void }
  | { kind: 'toml'; file: TomlFile; edit(toml: TomlDocument): void }
  | FileStep
  | AgentCommand
  | { kind: 'notice'; text: string };

/** One thing that an integration sets up, such as its hooks. */
export interface Part {
  /** Starts its line in `doctor`. */
  label: string;
  /** Copied, checked, refreshed and deleted for it. */
  bundles?: readonly Bundle[];
  /** It is set up through the agent's command, so it may be missing until that is installed. */
  byCommand?: boolean;
  inspect(context: PartContext): Setup<PartState>;
  /** Called unless the part is `installed` already. */
  connect(context: PartContext, state: PartState): Setup<readonly Change[]>;
  /** Called unless the part is `missing`, or someone else's. */
  remove(context: PartContext, state: PartState): Setup<readonly Change[]>;
  /** For `doctor --deep`, once the part is `installed`: runs what the agent would run. */
  probe?(context: PartContext): Setup<Finding[]>;
}

/** A part that is added only when `wanted`. Once there, it is kept current and removed as any other. */
export function optional(wanted: boolean, part: Part): Part {
  if (wanted) return part;
  return {
    ...part,
    inspect: (context) =>
      Effect.map(part.inspect(context), (state) =>
        ['missing', 'conflict'].includes(state.status) ? { status: 'unused' } : state,
      ),
  };
}

/** The reverse of a part: connecting takes it out. */
export function without(part: Part): Part {
  return {
    label: part.label,
    inspect: (context) =>
      Effect.map(part.inspect(context), (state) => {
        if (state.status === 'conflict') return { ...state, action: 'none' };
        return { status: ['missing', 'unused'].includes(state.status) ? 'unused' : 'needs-update' };
      }),
    connect: part.remove,
    remove: part.remove,
  };
}
