import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { newSecret } from '../secrets.ts';
import { storedFile } from '../stored-file.ts';

const Stored = Schema.Struct({ key: Schema.String.check(Schema.isPattern(/^[\w-]{43}$/)) });

/** The key with which open pages sign in again after a restart. It is made on first use. */
export const loadPageKey = Effect.fnUntraced(function* (machine: Machine) {
  const file = storedFile(dataPath(machine, 'page-key.json'), 1, Stored);
  const stored = yield* file.read;
  if (stored) return stored.key;
  const key = newSecret();
  yield* file.write({ key });
  return key;
});
