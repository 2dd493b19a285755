import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readOwnJson } from '@open-pets/config/own-files';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';
import { SetupError } from '../errors.ts';

/** The file in one of our folders that holds the record of an agent at a place. */
export function recordPath(machine: Machine, folder: string, id: string, place: unknown): string {
  const hash = createHash('sha256').update(JSON.stringify(place)).digest('hex').slice(0, 16);
  return dataPath(machine, folder, `${id}-${hash}.json`);
}

/** Reads one of our own JSON files. Absent or blank is `undefined`; damaged throws a `SetupError`. */
export function readStored<Value>(path: string, schema: Schema.Codec<Value>): Value | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return readOwnJson(path, Schema.decodeUnknownSync(schema));
  } catch (error) {
    throw new SetupError({
      message: `${path} cannot be read: ${(error as Error).message}`,
      remedy: 'Correct that file or delete it. If a newer OpenPets wrote it, upgrade.',
    });
  }
}

export { writeOwnJson as writeStored } from '@open-pets/config/own-files';
