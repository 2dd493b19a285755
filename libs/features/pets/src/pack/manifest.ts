import { posix, win32 } from 'node:path';
import * as Result from 'effect/Result';
import * as Schema from 'effect/Schema';
import { messageOf, refuse } from '../errors.ts';
import { MAX_DESCRIPTION, MAX_NAME, oneLine } from '../text.ts';

/** Early Codex versions used the second name. */
export const MANIFEST_NAMES = ['pet.json', 'avatar.json'] as const;

export interface Manifest {
  /** These three are empty when the pack leaves them out. */
  id: string;
  displayName: string;
  description: string;
  /** Where the sheet may be, in order, relative to the pack. */
  sheetPaths: string[];
  /** Everything in the file, with the fields that only other programs read. */
  fields: Readonly<Record<string, unknown>>;
}

const Text = Schema.optional(Schema.NullOr(Schema.String));
const decodeFields = Schema.decodeUnknownResult(
  Schema.Struct({ id: Text, displayName: Text, description: Text, spritesheetPath: Text }),
);

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    return refuse(`pet.json is not valid UTF-8 JSON (${messageOf(error)}). Fix it and try again.`);
  }
}

function sheetPathsFor(declared: string): string[] {
  if (!declared) return ['spritesheet.webp', 'spritesheet.png'];
  const path = posix.normalize(declared.replaceAll('\\', '/'));
  if (win32.isAbsolute(path) || path.split('/').includes('..') || path.includes('\0')) {
    refuse(`spritesheetPath "${declared}" leads outside the pack. Give a path inside it.`);
  }
  return [path];
}

/** Throws a `PetError` for anything that is not a usable manifest. */
export function parseManifest(bytes: Uint8Array): Manifest {
  const fields = parseJson(bytes);
  const decoded = decodeFields(fields);
  if (Result.isFailure(decoded))
    refuse(`pet.json is not a pet manifest: ${decoded.failure.message}`);
  const { id, displayName, description, spritesheetPath } = decoded.success;
  return {
    id: id ?? '',
    displayName: oneLine(displayName ?? '', MAX_NAME),
    description: oneLine(description ?? '', MAX_DESCRIPTION),
    sheetPaths: sheetPathsFor(spritesheetPath ?? ''),
    fields: fields as Manifest['fields'],
  };
}
