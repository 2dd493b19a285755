import { readOwnJson, writeOwnJson } from '@open-pets/config/own-files';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { type HostError, codeOf, requestFailed } from './errors.ts';

export { writePrivateFile } from '@open-pets/config/own-files';

export interface StoredFile<Value> {
  /** `undefined` for an absent or blank file. */
  read: Effect.Effect<Value | undefined, HostError>;
  /** Refuses to replace a file that cannot be read: that one is the user's to mend or delete. */
  write(value: Value): Effect.Effect<void, HostError>;
}

/**
 * A JSON object on disk, stored with its format's `version` beside its fields. Without `fsync`, a
 * write does not wait for the disk, and a power cut may undo it.
 */
export function storedFile<Value extends object>(
  path: string,
  version: number,
  schema: Schema.Codec<Value, unknown>,
  { fsync = true } = {},
): StoredFile<Value> {
  const decode = Schema.decodeUnknownSync(schema);

  function decodeVersioned(stored: unknown): Value {
    if (Object(stored).version !== version) throw new Error(`"version" is not ${version}`);
    return decode(stored);
  }

  const read = Effect.try({
    try: () => readOwnJson(path, decodeVersioned),
    catch: (cause) => {
      const why = (cause as Error).message.replace(/\s+/g, ' ');
      const message = `${path} cannot be read (${why}), and was left as it is. Mend it or delete it.`;
      return requestFailed(message);
    },
  });

  const save = (value: Value): Effect.Effect<void, HostError> =>
    Effect.try({
      try: () => writeOwnJson(path, { version, ...value }, fsync),
      catch: (cause) => {
        const message = `${path} cannot be written (${codeOf(cause)}). Check its disk and permissions.`;
        return requestFailed(message);
      },
    });

  return { read, write: (value) => Effect.andThen(read, save(value)) };
}
