import * as Schema from 'effect/Schema';
import type { DataPath } from './edit/document.ts';

/** What stood at one place in a file before we wrote there. */
export const Origin = Schema.Union([
  /** Nothing did. `lead` is the line break that we put before a new top-level object. */
  Schema.Struct({ was: Schema.Literal('absent'), lead: Schema.optional(Schema.String) }),
  /** The user's own container. `blank` is the white space inside it, when it held nothing else. */
  Schema.Struct({ was: Schema.Literal('container'), blank: Schema.optional(Schema.String) }),
  /** Something that we replaced: a value's JSON text, or a whole file in base64. */
  Schema.Struct({ was: Schema.Literal('displaced'), text: Schema.String }),
]);
export type Origin = typeof Origin.Type;

/**
 * The little that removal cannot tell from the file itself. The keys are JSON paths, and `file`.
 * It holds no copy of the file, so it stays true however the user edits the rest.
 */
export type Receipt = Record<string, Origin>;

export function originAt(receipt: Receipt, path: DataPath): Origin | undefined {
  return receipt[JSON.stringify(path)];
}

/** A place in a list is not noted, because the user's edits move it. */
export function noteOrigin(receipt: Receipt, path: DataPath, origin: Origin): void {
  if (path.every((step) => typeof step === 'string')) receipt[JSON.stringify(path)] = origin;
}

/** Forgets a path, and all below it. */
export function forgetOrigins(receipt: Receipt, path: DataPath): void {
  const prefix = JSON.stringify(path).slice(0, -1);
  for (const key of Object.keys(receipt)) {
    if (key.startsWith(prefix)) Reflect.deleteProperty(receipt, key);
  }
}

/** All that we keep about one file. */
export interface FileReceipt {
  /** Where it is kept. */
  path: string;
  origins: Receipt;
  /** The values in the file that we wrote. */
  wrote: readonly string[];
}
