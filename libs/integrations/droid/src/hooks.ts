// An event that Droid's hooks file names hides that event's hooks in its settings. So each of ours
// goes in the hooks file if that names its event already, and otherwise in the settings. Nothing of
// the user's is hidden, and neither is anything of ours.
import { existsSync } from 'node:fs';
import {
  type JsonFile,
  type Part,
  type PartContext,
  type Setup,
  commandHooks,
  joinOn,
  without,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { droidTable } from './runtime/mapping.ts';

export const HOOK_BUNDLE = { file: 'droid-hook.cjs' };

const EVENTS = Object.keys(droidTable.events);

export function hooks({ machine, folder }: PartContext): Part[] {
  const fileAt = (...names: string[]): JsonFile => ({
    path: joinOn(machine, folder, ...names),
    syntax: 'jsonc',
  });
  const settings = fileAt('settings.json');
  const [usual, earlier] = [fileAt('hooks.json'), fileAt('hooks', 'hooks.json')];
  const hooksFile = existsSync(usual.path) ? usual : earlier;

  const hooksFor = (file: JsonFile, events: string[]): Part => {
    const part = commandHooks({
      file,
      shape: file === settings ? 'nested' : 'nested-at-top',
      bundle: HOOK_BUNDLE,
      events,
      entry: (command) => ({ type: 'command', command, timeout: 5 }),
      passesPid: true,
      windowsShell: 'cmd',
      offSwitch: [
        { files: [hooksFile], at: ['hooksDisabled'], value: true },
        { files: [settings], at: ['hooks', 'hooksDisabled'], value: true },
      ],
    });
    return events.length > 0 ? part : without(part);
  };

  const hooksIn = (file: JsonFile): Part => {
    const share = ({ files }: PartContext): Setup<Part> =>
      files.readJson(hooksFile, (json) => {
        const placeOf = (event: string): JsonFile => (json.get([event]) ? hooksFile : settings);
        return hooksFor(
          file,
          EVENTS.filter((event) => placeOf(event) === file),
        );
      });
    return {
      ...hooksFor(file, EVENTS),
      inspect: (context) => Effect.flatMap(share(context), (part) => part.inspect(context)),
      connect: (context, state) =>
        Effect.flatMap(share(context), (part) => part.connect(context, state)),
    };
  };

  return [settings, usual, earlier].map(hooksIn);
}
