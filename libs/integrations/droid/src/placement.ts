// An event that Droid's hooks file names hides that event's hooks in its settings. So each of ours
// goes in the hooks file if that names its event already, and otherwise in the settings. Nothing of
// the user's is hidden, and neither is anything of ours.
import { existsSync } from 'node:fs';
import {
  type HooksPart,
  type JsonFile,
  type Part,
  type PartContext,
  type Setup,
  agentFile,
  without,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { droidTable } from './runtime/mapping.ts';

const EVENTS = Object.keys(droidTable.events);

type Files = Record<'settings' | 'usual' | 'earlier' | 'hooksFile', JsonFile>;

/** The hooks file has a usual place and an earlier one. `hooksFile` is the one that Droid reads. */
export function filesOf(context: PartContext): Files {
  const settings = agentFile(context, 'settings.json', 'jsonc');
  const usual = agentFile(context, 'hooks.json', 'jsonc');
  const earlier = agentFile(context, 'hooks/hooks.json', 'jsonc');
  return { settings, usual, earlier, hooksFile: existsSync(usual.path) ? usual : earlier };
}

export function hooksInEachFile(start: PartContext, hooks: HooksPart): Part[] {
  const { settings, usual, earlier, hooksFile } = filesOf(start);

  const hooksFor = (file: JsonFile, events: string[]): Part => {
    const part = hooks({ file, events, shape: file === settings ? 'nested' : 'nested-at-top' });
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
