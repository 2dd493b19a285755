// Completes dist/sdk/plugin-sdk as a package that needs nothing else, and lays out the templates.
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import manifest from './package.json' with { type: 'json' };

const root = fileURLToPath(new URL('.', import.meta.url));
const ENTRIES = { '.': 'index', './testing': 'testing' };
const PROTOCOL_FOLDER = 'protocol/';

function sourceOf(file: string): string {
  return file.startsWith(PROTOCOL_FOLDER)
    ? join(root, '../../core/protocol/src', file.slice(PROTOCOL_FOLDER.length))
    : join(root, 'src', file);
}

/** Writes the declarations of the entries and of all that they import, the protocol's included. */
function writeDeclarations(target: string): void {
  const files = new Set(Object.values(ENTRIES).map((entry) => `${entry}.ts`));
  for (const file of files) {
    const { outputText } = ts.transpileDeclaration(readFileSync(sourceOf(file), 'utf8'), {});
    const folder = posix.dirname(file);
    const declarations = outputText.replace(/(?<=from ')[^']+(?=')/g, (specifier) => {
      const imported =
        specifier === '@open-pets/protocol'
          ? `${PROTOCOL_FOLDER}index.ts`
          : posix.join(folder, specifier);
      files.add(imported);
      return `./${posix.relative(folder, imported).replace(/ts$/, 'js')}`;
    });
    const path = join(target, file.replace(/ts$/, 'd.ts'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, declarations);
  }
}

export default async function finishSdk(dist: string): Promise<void> {
  const sdk = join(dist, 'sdk/plugin-sdk');
  const { name, version, description, license, type } = manifest;
  const exports = Object.fromEntries(
    Object.entries(ENTRIES).map(([path, entry]) => [
      path,
      { types: `./types/${entry}.d.ts`, default: `./${entry}.js` },
    ]),
  );
  const published = { name, version, description, license, type, exports };
  writeFileSync(join(sdk, 'package.json'), `${JSON.stringify(published, null, 2)}\n`);
  writeDeclarations(join(sdk, 'types'));

  const templates = join(root, 'templates');
  for (const template of readdirSync(templates).filter((folder) => folder !== 'common')) {
    for (const part of ['common', template]) {
      cpSync(join(templates, part), join(dist, 'templates', template), { recursive: true });
    }
  }
}
