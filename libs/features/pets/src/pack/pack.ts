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
  /** The real path of a folder. A zip has none, since different downloads may share a name. */
  path?: string;
  /** The names of the files beside the manifest. */
  files: string[];
  read(path: string, limit: number): Promise<Buffer | undefined>;
}

/** A checked pack, in memory. */
export interface Pack {
  id: string;
  /** Tells this pet from another that ends up with the same id. See `originOf`. */
  origin: string;
  manifest: Manifest;
  sheet: Buffer;
  sheetName: string;
  /** Licence texts by file name. They stay with the art that they cover. */
  notices: Map<string, Buffer>;
}

export const NOTICE = /^(licen[cs]e|copying|notice)(\.(md|txt))?$/i;
export const MAX_ID = 64;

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

const digestOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** The id as the author wrote it. A pet with none is known by its name, and its folder or its art. */
function originOf({ id, displayName }: Manifest, folderOrSheet: string | Buffer): string {
  return id.toLowerCase() || `${displayName}#${digestOf(folderOrSheet)}`;
}

function idOf({ id, displayName }: Manifest, folderName: string, origin: string): string {
  if (/[/\\]|^\.\.$/.test(id))
    refuse(`the id "${id}" in pet.json is a path. Give it a plain name.`);
  const madeUp = `pet-${digestOf(id || displayName || folderName || origin).slice(0, 8)}`;
  return toPetId(id) || toPetId(folderName) || toPetId(displayName) || madeUp;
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
  const [sheetPath, sheet] = await readFirst(source, manifest.sheetPaths, MAX_BYTES.file);
  const image = inspectSheet(sheetPath, endsOf(sheet));
  layoutOf(sheetPath, image, manifest);

  const notices = source.files.filter((name) => NOTICE.test(name));
  const origin = originOf(manifest, source.path ?? sheet);
  return {
    id: idOf(manifest, source.name, origin),
    origin,
    manifest,
    sheet,
    sheetName: `spritesheet.${image.format}`,
    notices: new Map(
      await Promise.all(notices.map((name) => readFirst(source, [name], MAX_BYTES.manifest))),
    ),
  };
}
