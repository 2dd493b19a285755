import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import writeFileAtomic from 'write-file-atomic';
import { HostError, codeOf } from './errors.ts';

/** Replaces a file in one step. The file, and any folder made for it, is private. */
export function writePrivateFile(path: string, text: string, fsync = true): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(path, text, { mode: 0o600, fsync });
}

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

  function load(): Value | undefined {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    if (text.trim() === '') return undefined;
    const stored = JSON.parse(text) as { version?: unknown } | null;
    if (stored?.version !== version) throw new Error(`"version" is not ${version}`);
    return decode(stored);
  }

  const read = Effect.try({ try: load, catch: (cause) => cause as Error }).pipe(
    Effect.catch((cause) => {
      if (codeOf(cause) === 'ENOENT') return Effect.undefined;
      const why = cause.message.replace(/\s+/g, ' ');
      const message = `${path} cannot be read (${why}), and was left as it is. Mend it or delete it.`;
      return Effect.fail(new HostError({ code: 'request_failed', message }));
    }),
  );

  const save = (value: Value): Effect.Effect<void, HostError> =>
    Effect.try({
      try: () =>
        writePrivateFile(path, `${JSON.stringify({ version, ...value }, null, 2)}\n`, fsync),
      catch: (cause) => {
        const message = `${path} cannot be written (${codeOf(cause)}). Check its disk and permissions.`;
        return new HostError({ code: 'request_failed', message });
      },
    });

  return { read, write: (value) => Effect.andThen(read, save(value)) };
}
