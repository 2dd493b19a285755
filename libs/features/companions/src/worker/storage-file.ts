import { codeOf, storedFile, writePrivateFile } from '@open-pets/host';
import type { PluginValues } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';

const VERSION = 1;
const Stored = Schema.Struct({ values: Schema.Record(Schema.String, Schema.Unknown) });

/** Throws for a damaged file, so that the plugin never starts and writes over it. */
export function readStorage(path: string): PluginValues {
  return Effect.runSync(storedFile(path, VERSION, Stored).read)?.values ?? {};
}

/** Not indented, or the file could be many times the size that the quota allows. */
export function writeStorage(path: string, values: Map<string, unknown>): void {
  try {
    writePrivateFile(
      path,
      JSON.stringify({ version: VERSION, values: Object.fromEntries(values) }),
    );
  } catch (cause) {
    throw new Error(`Its data cannot be written to ${path} (${codeOf(cause)}).`, { cause });
  }
}
