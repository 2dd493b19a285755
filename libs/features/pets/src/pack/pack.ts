import { createHash } from 'node:crypto';
import { refuse } from '../errors.ts';
import { MAX_BYTES } from '../limits.ts';
import { endsOf, inspectSheet } from './image.ts';
import { layoutOf } from './layout.ts';
import { MANIFEST_NAMES, parseManifest, type Manifest } from './manifest.ts';

/** A folder or a zip that may hold a pet. */
export interface PackSource {
  /** The folder's name, which stands in for a missing id. */
  name: string;
  /** The names of the files beside the manifest. */
  files: string[];
  read(path: string, limit: number): Promise<Buffer | undefined>;
}

/** A checked pack, in memory. */
export interface Pack {
  id: string;
  manifest: Manifest;
  sheet: Buffer;
  sheetName: string;
  /** Licence texts by file name. They stay with the art that they cover. */
  notices: Map<string, Buffer>;
}

export const NOTICE = /^(licen[cs]e|copying|notice)(\.(md|txt))?$/i;
const MAX_ID = 64;

/** The nearest thing to `name` that the pet-id rule allows. It is empty when nothing is left. */
export function toPetId(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9_-]+/g, '-')
    .replace(/^[-_]+/, '')
    .slice(0, MAX_ID)
    .replace(/-+$/, '');
}

function idOf({ id, displayName }: Manifest, folderName: string): string {
  if (/[/\\]|^\.\.$/.test(id))
    refuse(`the id "${id}" in pet.json is a path. Give it a plain name.`);
  const digest = createHash('sha256')
    .update(id || displayName || folderName)
    .digest('hex');
  return toPetId(id) || toPetId(folderName) || toPetId(displayName) || `pet-${digest.slice(0, 8)}`;
}

export const missingFile = (paths: readonly string[]): never =>
  refuse(`${paths[0]} is missing. A pet is a pet.json and the sprite sheet that it names.`);

async function readFirst(
  source: PackSource,
  paths: readonly string[],
  limit: number,
): Promise<[string, Buffer]> {
  for (const path of paths) {
    const bytes = await source.read(path, limit);
    if (bytes) return [path, bytes];
  }
  return missingFile(paths);
}

export async function readPack(source: PackSource): Promise<Pack> {
  const [, manifestBytes] = await readFirst(source, MANIFEST_NAMES, MAX_BYTES.manifest);
  const manifest = parseManifest(manifestBytes);
  const id = idOf(manifest, source.name);
  const [sheetPath, sheet] = await readFirst(source, manifest.sheetPaths, MAX_BYTES.file);
  const image = inspectSheet(sheetPath, endsOf(sheet));
  layoutOf(sheetPath, image, manifest);

  const notices = source.files.filter((name) => NOTICE.test(name));
  return {
    id,
    manifest,
    sheet,
    sheetName: `spritesheet.${image.format}`,
    notices: new Map(
      await Promise.all(notices.map((name) => readFirst(source, [name], MAX_BYTES.manifest))),
    ),
  };
}
