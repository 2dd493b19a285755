import * as z from 'zod';
import { QuotaError } from './errors.ts';
import type { Events } from './events.ts';
import { accept } from './params.ts';
import type { Calls, Scope } from './scope.ts';

export const MAX_STORAGE_BYTES = 5 * 1024 * 1024;

const entrySchema = z.object({ key: z.string().min(1).max(256), value: z.unknown().optional() });

function sizeOf(key: string, value: unknown): number {
  return value === undefined ? 0 : Buffer.byteLength(JSON.stringify([key, value]));
}

export class Storage {
  readonly values: Map<string, unknown>;
  /** Goes up with each change, so that the host knows when to save. */
  revision = 0;
  #bytes = 0;

  constructor(
    private readonly scope: Scope,
    private readonly events: Events,
  ) {
    this.values = new Map(Object.entries(scope.setup.stored));
    for (const [key, value] of this.values) this.#bytes += sizeOf(key, value);
  }

  readonly calls: Calls = {
    'storage.get': (params) => {
      this.scope.need('storage');
      return this.values.get(accept(entrySchema, params).key);
    },
    'storage.keys': () => {
      this.scope.need('storage');
      return [...this.values.keys()];
    },
    /** Without a value, deletes the key. */
    'storage.set': (params) => {
      this.scope.need('storage');
      const { key, value } = accept(entrySchema, params);
      const bytes = this.#bytes - sizeOf(key, this.values.get(key)) + sizeOf(key, value);
      if (bytes > MAX_STORAGE_BYTES) throw new QuotaError('It tried to store more than 5 MiB.');

      if (value === undefined) this.values.delete(key);
      else this.values.set(key, value);
      this.#bytes = bytes;
      this.revision++;
      this.events.publish('storage', key, value);
    },
  };
}
