import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const DIST = join(ROOT, 'dist');

export interface BundleSpec {
  entry: string;
  /** A second program in the same file, which `--follow` runs. The limits hold for each of the two. */
  follower?: string;
  external?: string[];
  /** Packages to replace, by paths from the workspace root. */
  alias?: Record<string, string>;
  /** The build fails when the bundle grows past this. */
  maxKb?: number;
  /** Path prefixes from the workspace root. The build fails when any other file gets in. */
  inputs?: string[];
}

/** What a project adds to `dist`, declared under `dist` in its package.json. Keys are targets. */
interface Outputs {
  /** A `*` in a key and its entry stands for each file of the entry's folder. */
  bundles?: Record<string, BundleSpec>;
  copy?: Record<string, string>;
  /** The public exports of an SDK that scaffolds copy from `dist/sdk`. */
  sdk?: string[];
  /** A module whose default export does any further work, after the bundles and copies. */
  step?: string;
}

export interface Project {
  name: string;
  root: string;
  /** Where it is built, laid out as its part of the product's `dist`. */
  dist: string;
  manifest: Manifest;
  outputs: Outputs;
}

interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  license: string;
  type: string;
  engines?: Record<string, string>;
  exports?: Record<string, string>;
  devDependencies?: Record<string, string>;
  workspaces: string[];
  dist?: Outputs;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function foldersMatching(pattern: string): string[] {
  if (basename(pattern) !== '*') return [join(ROOT, pattern)];
  const parent = join(ROOT, dirname(pattern));
  return readdirSync(parent).map((name) => join(parent, name));
}

export function listProjects(): Project[] {
  return readManifest(ROOT)
    .workspaces.flatMap(foldersMatching)
    .filter((root) => existsSync(join(root, 'package.json')))
    .map((root) => {
      const manifest = readManifest(root);
      return {
        name: manifest.name,
        root,
        dist: join(root, 'dist'),
        manifest,
        outputs: manifest.dist ?? {},
      };
    });
}
