import { extname } from 'node:path';
import type { PluginAsset } from '@open-pets/protocol';
import { imageSize } from 'image-size';
import type { PluginFolder } from './folder.ts';
import { ASSET_GROUPS } from './schema.ts';

export interface DeclaredAsset {
  path: string;
  contentType: string;
  sprite?: PluginAsset['sprite'];
}

/** Keyed as `icon:bell`, which is how `ctx.assets.icon('bell')` names it. */
export type DeclaredAssets = Record<string, DeclaredAsset>;

const CONTENT_TYPES: Record<string, string> = {
  gif: 'image/gif',
  jpg: 'image/jpeg',
  png: 'image/png',
  svg: 'image/svg+xml',
  webp: 'image/webp',
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  wav: 'audio/wav',
};

function measure(bytes: Buffer): ReturnType<typeof imageSize> | undefined {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

function pictureProblem(bytes: Buffer, type: string, sprite: PluginAsset['sprite']): string {
  // An SVG need not state a size, and only ever shows as an image, where no script runs.
  if (type === 'svg') return bytes.includes('<svg') ? '' : 'is not an SVG image';
  const size = measure(bytes);
  if (size?.type !== type) return `is not a ${type.toUpperCase()} image`;
  if (!sprite) return '';
  const expected = `${sprite.frameWidth * sprite.frames}x${sprite.frameHeight}`;
  const actual = `${size.width}x${size.height}`;
  return actual === expected ? '' : `is ${actual} pixels, but its frames make ${expected}`;
}

/** Checks the file of each well-formed entry under `assets`, whatever else is wrong. */
export function readAssets(folder: PluginFolder, declared: unknown): DeclaredAssets {
  const assets: DeclaredAssets = {};
  for (const [group, { kind, maxBytes, schema }] of ASSET_GROUPS) {
    for (const [name, entry] of Object.entries(Object(Object(declared)[group]))) {
      const { data } = schema.safeParse(entry);
      if (!data) continue;
      const path = typeof data === 'string' ? data : data.path;
      const sprite = typeof data === 'string' ? undefined : data;
      const at = ['assets', group, name];
      const bytes = folder.read(path, maxBytes, at);
      if (!bytes) continue;

      const type = extname(path).slice(1).toLowerCase().replace('jpeg', 'jpg');
      const problem = kind !== 'sound' && pictureProblem(bytes, type, sprite);
      if (problem) folder.report(at, `${path} ${problem}`);
      assets[`${kind}:${name}`] = { path, contentType: CONTENT_TYPES[type] ?? '', sprite };
    }
  }
  return assets;
}
