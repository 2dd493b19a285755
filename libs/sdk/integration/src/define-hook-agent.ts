import { type Definition, defineIntegration } from './define.ts';
import type { Integration, Runtime } from './integration.ts';
import { type Bundle, MCP_BUNDLE } from './launch.ts';
import type { Part, PartContext } from './part.ts';
import { type HooksOptions, commandHooks } from './parts/hooks.ts';
import type { SettingsFile } from './parts/settings.ts';
import { WITH_MCP_FLAG, withMcp } from './parts/with-mcp.ts';
import { agentFile } from './system/folders.ts';

export type Hooks = Omit<HooksOptions, 'file' | 'bundle'> & {
  /** A string is a path below the agent's folder, with `/` between the names. */
  file: string | SettingsFile;
  /** Of a file that is given as a string. It is JSON unless this says otherwise. */
  syntax?: SettingsFile['syntax'];
};

/** Makes the part that installs the agent's hooks: as its table has them, or with these changes. */
export type HooksPart = (changes?: Partial<Hooks>) => Part;

export interface HookAgent extends Omit<Definition, 'parts' | 'runtime'> {
  hooks(context: PartContext): Hooks;
  /** For an agent that needs more than its hooks in one file. */
  parts?(context: PartContext, hooks: HooksPart): readonly Part[];
  /** Our MCP server, for an agent that asks before each call and so gets it only with `--with-mcp`. */
  mcpOnRequest?(context: PartContext): Part;
  /** The package that runs the hooks in `published` mode. */
  published?: Bundle['published'];
  runtime: Omit<Runtime, 'bundles'>;
}

/**
 * A built-in agent that is connected through hooks, which run the bundle `<id>-hook.cjs`. Unless it
 * says otherwise, they pass on the agent's pid, and there is no `published` mode, since the agent
 * would wait for `npx`.
 */
export function defineHookAgent(definition: HookAgent): Integration {
  const { hooks, parts, mcpOnRequest, published, runtime, flags = [], ...agent } = definition;
  const bundle: Bundle = { file: `${agent.id}-hook.cjs`, ...(published && { published }) };

  function hooksPart(context: PartContext, changes?: Partial<Hooks>): Part {
    const { file: place, syntax = 'json', ...options } = { ...hooks(context), ...changes };
    const file = typeof place === 'string' ? agentFile(context, place, syntax) : place;
    return commandHooks({ passesPid: true, ...options, file, bundle });
  }

  return defineIntegration({
    afterConnecting: `Restart ${agent.name}.`,
    modes: ['bundled', 'local'],
    ...agent,
    flags: mcpOnRequest ? [...flags, WITH_MCP_FLAG] : flags,
    parts: (context) => [
      ...(parts?.(context, (changes) => hooksPart(context, changes)) ?? [hooksPart(context)]),
      ...(mcpOnRequest ? [withMcp(context, mcpOnRequest(context))] : []),
    ],
    runtime: {
      ...runtime,
      bundles: [bundle.file, ...(runtime.mcpClient ? [MCP_BUNDLE.file] : [])],
    },
  });
}
