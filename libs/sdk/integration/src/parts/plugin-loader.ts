import { pathToFileURL } from 'node:url';
import { PET_ID_PATTERN } from '@open-pets/protocol';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import type { Choices } from '../integration.ts';
import { type Bundle, bundlePath } from '../launch.ts';
import type { Part, PartContext } from '../part.ts';
import { ownedFile } from './files.ts';
import { type OffSwitch, type SettingsFile, checkSwitches } from './settings.ts';

const HEADING = '// Written by OpenPets.';

export interface PluginLoaderOptions {
  /** A `.js` file in the folder that the agent loads plugins from. */
  path: string;
  /** An ES module whose `create({ pet })` returns what the agent wants as the default export. */
  bundle: Bundle;
  /** The source of a plugin that does nothing, for when the bundle has been deleted. */
  idle: string;
  offSwitch?: OffSwitch & { file: SettingsFile };
}

function choicesIn(text: string): Choices {
  const pet = /"pet":"([^"]*)"/.exec(text)?.[1] ?? '';
  return {
    pet: PET_ID_PATTERN.test(pet) ? pet : undefined,
    mode: text.includes(`/${DATA_FOLDER}/runtime/`) ? 'bundled' : 'local',
  };
}

/**
 * A file of ours in an agent's folder of plugins. It only loads the bundle, so an upgrade needs no
 * change to it, and the agent starts as usual once OpenPets is gone.
 */
export function pluginLoader(context: PartContext, options: PluginLoaderOptions): Part {
  const { path, bundle, idle, offSwitch } = options;
  const windows = context.machine.platform === 'win32';
  const url = pathToFileURL(bundlePath(context, bundle), { windows });
  const loader = ownedFile({
    label: 'Plugin',
    bundles: [bundle],
    file: { path },
    content: [
      `${HEADING} "openpets remove --agent ${context.id}" deletes it.`,
      `const runtime = await import(${JSON.stringify(url)}).catch(() => undefined);`,
      `export default runtime?.create?.(${JSON.stringify({ pet: context.pet })}) ?? (${idle});`,
      '',
    ].join('\n'),
    isOurs: (text) => text.includes(HEADING),
    choices: choicesIn,
  });

  if (!offSwitch) return loader;
  return {
    ...loader,
    inspect: (now) =>
      Effect.flatMap(loader.inspect(now), (state) =>
        checkSwitches(now, state, offSwitch.file, [offSwitch]),
      ),
  };
}
