import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';
import { readStored, writeStored } from './stored.ts';

const ProgramPaths = Schema.Struct({
  version: Schema.Literal(1),
  programs: Schema.Record(Schema.String, Schema.String),
});

const fileOf = (machine: Machine): string => dataPath(machine, 'programs.json');

/** The paths that the user set, by program name. */
export function readProgramPaths(machine: Machine): Readonly<Record<string, string>> {
  return readStored(fileOf(machine), ProgramPaths)?.programs ?? {};
}

/** An empty path forgets the program's setting. */
export function saveProgramPaths(machine: Machine, changes: Record<string, string>): void {
  if (Object.keys(changes).length === 0) return;
  const entries = Object.entries({ ...readProgramPaths(machine), ...changes });
  const programs = Object.fromEntries(entries.filter(([, path]) => path !== ''));
  writeStored(fileOf(machine), { version: 1, programs });
}
