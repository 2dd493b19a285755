import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Machine } from '@open-pets/protocol/paths';
import type * as Effect from 'effect/Effect';
import { Authorship } from './authorship.ts';
import { type ConfigError, attempt } from './errors.ts';
import { locate } from './locate.ts';
import type { ConfigFile, FileStep } from './plan.ts';
import { checkSize, checkWritable, decode, hashOf, readBytes } from './read.ts';
import type { Receipt } from './origins.ts';
import { readReceipt } from './receipts.ts';

/** A file as it stands, and its receipt, which a change brings up to date. */
export interface Draft {
  bytes: Buffer | undefined;
  receipt: Receipt;
  authorship: Authorship;
  /** There is no receipt to say who made the file, but it has our name, and no link leads to it. */
  seemsOurs: boolean;
}

/** Makes the step that gives a file the bytes that `change` returns, unless it has them already. */
export function planFile(
  machine: Machine,
  file: ConfigFile,
  traits: Pick<FileStep, 'format' | 'mode'>,
  change: (draft: Draft) => Buffer | undefined,
): Effect.Effect<FileStep[], ConfigError> {
  return attempt(file.path, (): FileStep[] => {
    const { target, behindLink } = locate(machine, file);
    const limited = traits.format === 'program' ? { maxBytes: Infinity, ...file } : file;
    const bytes = readBytes(limited);
    const located = { file, target, behindLink };
    const known = readReceipt(machine, located);
    const authorship = new Authorship(known.wrote);
    const hasReceipt = Object.keys(known.origins).length > 0;
    const seemsOurs = !hasReceipt && !behindLink && basename(file.path).startsWith('openpets.');
    const after = change({ bytes, receipt: known.origins, authorship, seemsOurs });
    if (bytes && after ? bytes.equals(after) : bytes === after) return [];

    if (bytes) checkWritable(file.path);
    // A file past the limit could not be read again, and so not be given back.
    checkSize(limited, after?.length ?? 0, 'would be');
    const before = bytes && { hash: hashOf(bytes), bytes };
    const receipt = { ...known, wrote: authorship.toRemember };
    const hardLinked = !!bytes && statSync(target).nlink > 1;
    const { ours } = authorship;
    return [{ kind: 'file', ...located, before, after, receipt, ours, hardLinked, ...traits }];
  });
}

/** The same for text. It keeps a byte order mark, and tells an empty file from an absent one. */
export function planText(
  machine: Machine,
  file: ConfigFile,
  format: 'json' | 'toml' | 'text',
  change: (text: string, draft: Draft) => string,
): Effect.Effect<FileStep[], ConfigError> {
  return planFile(machine, file, { format }, (draft) => {
    const { bytes, receipt, seemsOurs } = draft;
    const { bom, text } = decode(file.path, bytes ?? Buffer.alloc(0));
    const changed = change(text, draft);
    if (changed === text) return bytes;

    if (text === '') receipt.file = { was: bytes ? 'container' : 'absent' };
    if (changed !== '') return Buffer.from(bom + changed);
    const wasThere = receipt.file ? receipt.file.was === 'container' : !seemsOurs;
    delete receipt.file;
    return wasThere ? Buffer.from(bom) : undefined;
  });
}
