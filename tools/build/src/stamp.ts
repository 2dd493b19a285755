// Lets every script ask for a build, at no cost when nothing has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DIST, ROOT } from './workspace.ts';

const STAMP = join(ROOT, 'node_modules', '.cache', 'openpets-build');
const SOURCE_FOLDERS = ['apps', 'libs', 'tools/build'];
const SOURCE_FILES = ['LICENSE', 'package.json', 'package-lock.json', 'tsconfig.base.json'];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.endsWith('.test.ts'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesIn(path);
      return entry.isFile() ? [path] : [];
    });
}

function digest(files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** Take it before the build, so that a file saved during the build is built next time. */
export function digestSources(): string {
  return digest([
    ...SOURCE_FOLDERS.flatMap((folder) => filesIn(join(ROOT, folder))),
    ...SOURCE_FILES.map((file) => join(ROOT, file)),
  ]);
}

const stampFor = (sources: string): string => `${sources} ${digest(filesIn(DIST))}`;

/** Whether `dist` is, file for file, what a whole build of these sources left. */
export function isBuilt(sources: string): boolean {
  return existsSync(STAMP) && existsSync(DIST) && readFileSync(STAMP, 'utf8') === stampFor(sources);
}

export function markBuilt(sources: string): void {
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stampFor(sources));
}
