import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { DIST, ROOT } from './workspace.ts';

interface Manifest {
  name: string;
  version: string;
  description: string;
  license: string;
  type: string;
  exports: Record<string, string>;
}

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

/** The source file behind an import of our own. A library's import has none. */
function sourceOf(specifier: string, importer: string): string | undefined {
  if (specifier.startsWith('.')) return join(dirname(importer), specifier);
  const isOurs = specifier.startsWith('@open-pets/');
  return isOurs ? fileURLToPath(import.meta.resolve(specifier)) : undefined;
}

/** Writes the declarations of the entries and of all that they import from the workspace. */
function writeDeclarations(entries: readonly string[], target: string): void {
  const files = new Set(entries);
  for (const file of files) {
    const { outputText } = ts.transpileDeclaration(readFileSync(file, 'utf8'), {});
    const declarations = outputText.replace(/(?<=from ')[^']+(?=')/g, (specifier) => {
      const source = sourceOf(specifier, file);
      if (!source?.endsWith('.ts') || !existsSync(source)) return specifier;
      files.add(source);
      return `./${withSlashes(relative(dirname(file), source)).replace(/ts$/, 'js')}`;
    });
    const path = join(target, relative(ROOT, file).replace(/ts$/, 'd.ts'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, declarations);
  }
}

/**
 * Completes a project's bundles in `dist/sdk` as a package that needs nothing else, for scaffolds
 * to copy. `bundles` gives the bundle of each export.
 */
export function writeSdkPackage(root: string, bundles: Record<string, string>): void {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Manifest;
  const { name, version, description, license, type } = manifest;
  const folder = join(DIST, 'sdk', basename(name));
  const entryOf = (path: string): string => join(root, manifest.exports[path] ?? '');
  const typesOf = (path: string): string =>
    `./types/${withSlashes(relative(ROOT, entryOf(path))).replace(/ts$/, 'd.ts')}`;

  const exports = Object.fromEntries(
    Object.entries(bundles).map(([path, file]) => [
      path,
      { types: typesOf(path), default: `./${file}` },
    ]),
  );
  const standalone = { name, version, description, license, type, exports };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(standalone, null, 2)}\n`);
  writeDeclarations(Object.keys(bundles).map(entryOf), join(folder, 'types'));
}
