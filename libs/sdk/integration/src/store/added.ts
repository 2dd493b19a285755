import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';
import { readStored, writeStored } from './stored.ts';

const Entry = Schema.Struct({ id: Schema.String, name: Schema.String, folder: Schema.String });
const Added = Schema.Struct({ version: Schema.Literal(1), integrations: Schema.Array(Entry) });

/** A folder whose code the user agreed to run. No other is ever loaded. */
export type AddedEntry = typeof Entry.Type;

export const addedFile = (machine: Machine): string => dataPath(machine, 'integrations.json');

export function readAdded(machine: Machine): readonly AddedEntry[] {
  return readStored(addedFile(machine), Added)?.integrations ?? [];
}

export function writeAdded(machine: Machine, integrations: readonly AddedEntry[]): void {
  writeStored(addedFile(machine), { version: 1, integrations });
}
