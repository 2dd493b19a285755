// Reading and editing an agent's settings, whether they are in JSON or in TOML.
import type { ConfigDocument, ConfigReader, DataPath, JsonFile, TomlFile } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type { Setup } from '../errors.ts';
import type { Change, PartContext, PartState } from '../part.ts';

export type SettingsFile = JsonFile | TomlFile;

/** A setting of the user's that keeps our hooks from running. It is reported and never changed. */
export interface OffSwitch {
  /** Where it may stand, if not with the hooks. The first file that has the setting decides. */
  files?: readonly SettingsFile[];
  at: DataPath;
  /** What the setting is, or what its list holds, while the hooks are off. */
  value: boolean | string;
  remedy?: string;
}

export function readSettings<Value>(
  { files }: PartContext,
  file: SettingsFile,
  read: (settings: ConfigReader) => Value,
): Setup<Value> {
  return file.syntax === 'toml' ? files.readToml(file, read) : files.readJson(file, read);
}

export function editSettings(file: SettingsFile, edit: (settings: ConfigDocument) => void): Change {
  return file.syntax === 'toml' ? { kind: 'toml', file, edit } : { kind: 'json', file, edit };
}

/** Gives `state` back, unless it is `installed` and one of the switches has turned the part off. */
export const checkSwitches: (
  context: PartContext,
  state: PartState,
  ownFile: SettingsFile,
  switches: readonly OffSwitch[],
) => Setup<PartState> = Effect.fnUntraced(function* (context, state, ownFile, switches) {
  if (state.status !== 'installed') return state;
  for (const { files = [ownFile], at, value, remedy = 'Take that setting out.' } of switches) {
    for (const file of files) {
      const found = yield* readSettings(context, file, (settings) => settings.get(at)).pipe(
        // A fault in a file that holds nothing of ours is not ours to report.
        Effect.orElseSucceed(() => undefined),
      );
      if (found === undefined) continue;
      if (![found].flat().includes(value)) break;
      const reason = Array.isArray(found)
        ? `"${value}" is listed under ${at.join('.')} in ${file.path}.`
        : `All hooks are turned off by "${at.join('.')}": ${value} in ${file.path}.`;
      return { ...state, status: 'disabled', action: 'remove', reason, remedy } satisfies PartState;
    }
  }
  return state;
});
