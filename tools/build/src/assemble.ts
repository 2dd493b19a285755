// Makes `dist` hold exactly what the projects have built. A file that is already right is not
// touched, so a product that is running from `dist` is not disturbed by a build that changes nothing.
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, listProjects } from './workspace.ts';

const pathsIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];

/** The built file or folder behind each path in `dist`. */
const sources = new Map(
  listProjects()
    .filter(({ manifest }) => manifest.dist)
    .flatMap(({ dist }) => pathsIn(dist).map((path) => [path, join(dist, path)] as const)),
);

for (const path of pathsIn(DIST)) {
  if (!sources.has(path)) rmSync(join(DIST, path), { recursive: true, force: true });
}

for (const [path, source] of sources) {
  if (!statSync(source).isFile()) continue;
  const target = join(DIST, path);
  if (!existsSync(target) || !readFileSync(target).equals(readFileSync(source)))
    cpSync(source, target);
}
