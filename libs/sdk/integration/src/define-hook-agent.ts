import { joinOn } from '@open-pets/protocol/paths';
import { type Definition, defineIntegration } from './define.ts';
import type { Integration, Runtime } from './integration.ts';
import type { PartContext } from './part.ts';
import { type HooksOptions, commandHooks } from './parts/hooks.ts';
import type { SettingsFile } from './parts/off-switch.ts';

type Hooks = Omit<HooksOptions, 'file' | 'bundle'> & {
  /** Below the agent's folder, with `/` between the names. */
  file: string;
  syntax: SettingsFile['syntax'];
};

export interface HookAgent extends Omit<Definition, 'parts' | 'modes' | 'runtime'> {
  hooks(context: PartContext): Hooks;
  runtime: Omit<Runtime, 'bundles'>;
}

/**
 * A built-in agent whose whole setup is hooks in one file. They run the bundle `<id>-hook.cjs`, and
 * pass it the agent's pid. There is no `published` mode, since the agent would wait for `npx`.
 */
export function defineHookAgent({ hooks, runtime, ...agent }: HookAgent): Integration {
  const bundle = { file: `${agent.id}-hook.cjs` };
  return defineIntegration({
    afterConnecting: `Restart ${agent.name}.`,
    ...agent,
    modes: ['bundled', 'local'],
    parts(context) {
      const { file, syntax, ...options } = hooks(context);
      const path = joinOn(context.machine, context.folder, ...file.split('/'));
      return [commandHooks({ passesPid: true, ...options, file: { path, syntax }, bundle })];
    },
    runtime: { ...runtime, bundles: [bundle.file] },
  });
}
