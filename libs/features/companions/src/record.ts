import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { type StoredFile, storedFile } from '@open-pets/host';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';

const RECORD_FILE = 'state.json';

const RecordSchema = Schema.Struct({
  enabled: Schema.Boolean,
  /** Permissions and hosts. */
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
  return storedFile(pluginPath(machine, id, RECORD_FILE), 1, RecordSchema);
}

export function recordedIds(machine: Machine): string[] {
  const folder = dataPath(machine, 'plugins');
  return existsSync(folder)
    ? readdirSync(folder).filter((id) => existsSync(`${folder}/${id}/${RECORD_FILE}`))
    : [];
}

/**
 * Runs at every start of the host, so it is quick and validates nothing. A record that does not
 * clearly say "off" counts as enabled, and the manager then reads it properly.
 */
export function anyPluginEnabled(machine: Machine): boolean {
  const folder = dataPath(machine, 'plugins');
  return recordedIds(machine).some((id) => {
    try {
      return JSON.parse(readFileSync(`${folder}/${id}/${RECORD_FILE}`, 'utf8')).enabled !== false;
    } catch {
      return true;
    }
  });
}
