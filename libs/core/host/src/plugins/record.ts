import { existsSync, readdirSync } from 'node:fs';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { type StoredFile, storedFile } from '../stored-file.ts';

const RecordSchema = Schema.Struct({
  enabled: Schema.Boolean,
  approved: Schema.Array(Schema.String),
  config: Schema.Record(Schema.String, Schema.Unknown),
  /** The folder beside this file that holds the installed copy. A bundled plugin has none. */
  files: Schema.optional(Schema.String.check(Schema.isPattern(/^files-\w+$/))),
  /** Why it was stopped. It stays stopped until the user turns it on again. */
  broken: Schema.optional(Schema.String),
});

/** What the user has decided about one plugin. */
export type PluginRecord = typeof RecordSchema.Type;

export function pluginPath(machine: Machine, id: string, ...parts: string[]): string {
  return dataPath(machine, 'plugins', id, ...parts);
}

export function recordFile(machine: Machine, id: string): StoredFile<PluginRecord> {
  return storedFile(pluginPath(machine, id, 'state.json'), 1, RecordSchema);
}

export function recordedIds(machine: Machine): string[] {
  const folder = dataPath(machine, 'plugins');
  return existsSync(folder)
    ? readdirSync(folder).filter((id) => existsSync(pluginPath(machine, id, 'state.json')))
    : [];
}

/** All that the host does about plugins at its start, unless this is true. */
export function anyPluginEnabled(machine: Machine): boolean {
  return recordedIds(machine).some((id) => {
    const read = Effect.orElseSucceed(recordFile(machine, id).read, () => undefined);
    return Effect.runSync(read)?.enabled;
  });
}
