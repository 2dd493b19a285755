import type { Machine } from '@open-pets/protocol/paths';
import type * as Effect from 'effect/Effect';
import { type ConfigError, attempt } from './errors.ts';
import { locate } from './locate.ts';
import type { ConfigFile, FileStep } from './plan.ts';
import { checkSize, checkWritable, decode, hashOf, readBytes } from './read.ts';
import { type Receipt, readReceipt } from './receipts.ts';

/** A file as it stands, and its receipt, which a change brings up to date. */
export interface Draft {
  bytes: Buffer | undefined;
  receipt: Receipt;
  behindLink: boolean;
}

/** Makes the step that gives a file the bytes that `change` returns, unless it has them already. */
export function planFile(
  machine: Machine,
  file: ConfigFile,
  traits: Pick<FileStep, 'format' | 'mode'>,
  change: (draft: Draft) => Buffer | undefined,
): Effect.Effect<FileStep[], ConfigError> {
  return attempt(file.path, (): FileStep[] => {
    const { target, link } = locate(machine, file);
    const limited = traits.format === 'program' ? { maxBytes: Infinity, ...file } : file;
    const bytes = readBytes(limited);
    const receipt = readReceipt(machine, target);
    const behindLink = link !== undefined;
    const after = change({ bytes, receipt, behindLink });
    if (bytes && after ? bytes.equals(after) : bytes === after) return [];

    if (bytes) checkWritable(file.path);
    // A file past the limit could not be read again, and so not be given back.
    checkSize(limited, after?.length ?? 0, 'would be');
    const before = bytes && { hash: hashOf(bytes), bytes };
    return [{ kind: 'file', file, target, behindLink, before, after, receipt, ...traits }];
  });
}

/** The same for text. It keeps a byte order mark, and tells an empty file from an absent one. */
export function planText(
  machine: Machine,
  file: ConfigFile,
  format: 'json' | 'text',
  change: (text: string, draft: Draft) => string,
): Effect.Effect<FileStep[], ConfigError> {
  return planFile(machine, file, { format }, (draft) => {
    const { bytes, receipt, behindLink } = draft;
    const { bom, text } = decode(file.path, bytes ?? Buffer.alloc(0));
    const changed = change(text, draft);
    if (changed === text) return bytes;

    if (text === '') receipt.file = { was: bytes ? 'container' : 'absent' };
    if (changed !== '') return Buffer.from(bom + changed);
    // With no word of who made it, a file that a link leads to is kept, so that the link holds.
    const wasThere = receipt.file ? receipt.file.was === 'container' : behindLink;
    delete receipt.file;
    return wasThere ? Buffer.from(bom) : undefined;
  });
}
