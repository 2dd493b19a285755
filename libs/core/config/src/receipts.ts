import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import { hashOf, readBytes } from './read.ts';

/** What stood at one place in a file before we wrote there. */
const Origin = Schema.Union([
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

const StoredReceipt = Schema.fromJsonString(
  Schema.Struct({ version: Schema.Literal(1), origins: Schema.Record(Schema.String, Origin) }),
);

/** A name for a path that is safe to use as a file name. */
export function pathKey(path: string): string {
  return hashOf(path).slice(0, 16);
}

export function receiptPath(machine: Machine, target: string): string {
  return dataPath(machine, 'receipts', `${pathKey(target)}.json`);
}

/** An empty file here says that we made the folder, and may remove it once it is empty. */
export function folderReceiptPath(machine: Machine, folder: string): string {
  return dataPath(machine, 'receipts', `${pathKey(folder)}.folder`);
}

/** A lost or damaged receipt is an empty one: removal still takes out our entries. */
export function readReceipt(machine: Machine, target: string): Receipt {
  const text = readBytes({ path: receiptPath(machine, target), maxBytes: Infinity })?.toString();
  return { ...Option.getOrUndefined(Schema.decodeUnknownOption(StoredReceipt)(text))?.origins };
}

export function encodeReceipt(target: string, origins: Receipt): Buffer | undefined {
  if (Object.keys(origins).length === 0) return undefined;
  return Buffer.from(`${JSON.stringify({ version: 1, path: target, origins }, null, 2)}\n`);
}
