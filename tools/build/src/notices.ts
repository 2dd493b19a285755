import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Metafile } from 'esbuild';
import { ROOT, readManifest } from './workspace.ts';

/**
 * Added to a bundle's name, this names the file with the licences of the libraries in that bundle.
 */
export const NOTICES_SUFFIX = '.LICENSE.txt';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder: string): string {
  const { name, version, license } = readManifest(folder);
  const files = readdirSync(folder);
  const licences = files.filter((file) => LICENCE_FILE.test(file));
  // A library with no licence file has the text in its README.
  const texts = (
    licences.length > 0 ? licences : files.filter((file) => /^readme/i.test(file))
  ).map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Beside each output that holds a library's code, writes the licences that must go with it. */
export function writeNotices({ outputs }: Metafile): void {
  for (const [path, { inputs }] of Object.entries(outputs)) {
    const folders = Object.entries(inputs)
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .flatMap(([input]) => PACKAGE_FOLDER.exec(input)?.[0] ?? []);
    if (folders.length === 0) continue;

    const notices = [...new Set(folders)].sort().map((folder) => noticeOf(join(ROOT, folder)));
    const text = notices.join(`\n\n${'-'.repeat(80)}\n\n`);
    writeFileSync(resolve(ROOT, path + NOTICES_SUFFIX), `${text}\n`);
  }
}
