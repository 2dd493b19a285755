import { type Definition, defineIntegration } from './define.ts';
import type { Integration, Runtime } from './integration.ts';
import type { PartContext } from './part.ts';
import { type PluginLoaderOptions, pluginLoader } from './parts/plugin-loader.ts';

export interface PluginAgent extends Omit<Definition, 'parts' | 'modes' | 'runtime'> {
  loader(context: PartContext): Omit<PluginLoaderOptions, 'bundle'>;
  runtime: Omit<Runtime, 'through' | 'bundles'>;
}

/** A built-in agent with a folder of plugins, where one file of ours loads `<id>-plugin.mjs`. */
export function definePluginAgent({ loader, runtime, ...agent }: PluginAgent): Integration {
  const bundle = { file: `${agent.id}-plugin.mjs` };
  return defineIntegration({
    ...agent,
    modes: ['bundled', 'local'],
    parts: (context) => [pluginLoader(context, { ...loader(context), bundle })],
    runtime: { ...runtime, through: 'plugin', bundles: [bundle.file] },
  });
}
