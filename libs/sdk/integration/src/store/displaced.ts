// Someone else's server that `--force` replaced through an agent's command, kept for `remove`.
// It is written by steps of the plan, so it lands and rolls back with those commands.
import type { JsonFile } from '@open-pets/config';
import type { Machine } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';
import type { Change } from '../part.ts';
import { readStored, recordPath } from './stored.ts';

/** A record that was emptied after its receipt was lost may stay as `{}`. */
const Displaced = Schema.Struct({
  version: Schema.optional(Schema.Literal(1)),
  server: Schema.optional(Schema.Record(Schema.String, Schema.Unknown)),
});

/** `place` is whatever tells one list of the agent's servers from another. */
export function displacedFile(machine: Machine, id: string, place: unknown): JsonFile {
  return { path: recordPath(machine, 'displaced', id, place), syntax: 'json' };
}

export function readDisplaced(file: JsonFile): typeof Displaced.Type.server {
  return readStored(file.path, Displaced)?.server;
}

export function keepDisplaced(file: JsonFile, server: unknown): Change {
  return {
    kind: 'json',
    file,
    edit(json) {
      json.conceal(server);
      json.set(['version'], 1);
      json.set(['server'], server);
    },
  };
}

export function forgetDisplaced(file: JsonFile): Change {
  return {
    kind: 'json',
    file,
    edit(json) {
      json.remove(['server']);
      json.remove(['version']);
    },
  };
}
