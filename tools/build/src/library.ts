import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions } from './bundle.ts';
import { typesPath, writeDeclarations } from './declarations.ts';
import { writeNotices } from './notices.ts';
import { type Project, ROOT, readManifest } from './workspace.ts';

export * from './declarations.ts';

/** Some of a package.json. */
export type Fields = Record<string, unknown>;

/** What the CommonJS libraries in an ES module still expect to find. */
const COMMON_JS_GLOBALS = [
  "import { createRequire as makeRequire } from 'node:module';",
  'const require = makeRequire(import.meta.url);',
  "const __filename = require('node:url').fileURLToPath(import.meta.url);",
].join('\n');

/** All code is bundled, so a library is needed only by those who use the types that mention it. */
function peersFor(specifiers: readonly string[]): Fields {
  const versions = readManifest(ROOT).devDependencies ?? {};
  const names = Object.keys(versions).filter((name) =>
    specifiers.some((id) => `${id}/`.startsWith(`${name}/`)),
  );
  if (names.length === 0) return {};
  return {
    peerDependencies: Object.fromEntries(names.map((name) => [name, `^${versions[name]}`])),
    peerDependenciesMeta: Object.fromEntries(names.map((name) => [name, { optional: true }])),
  };
}

/**
 * Writes the code and types of a project's exports into a package that needs nothing else, and
 * returns the fields that name them. An SDK's are those that it lists under `dist.sdk`.
 */
export async function writeLibrary(
  { root, manifest, outputs }: Project,
  folder: string,
): Promise<Fields> {
  const entries = Object.entries(manifest.exports ?? {})
    .filter(([path]) => outputs.sdk?.includes(path) ?? true)
    .map(([path, file]) => ({ path, in: join(root, file), out: path.slice(2) || 'index' }));
  if (entries.length === 0) return {};

  const { metafile } = await build({
    ...bundleOptions('', ''),
    entryPoints: entries.map((entry) => ({ in: entry.in, out: entry.out })),
    outfile: undefined,
    outdir: join(folder, 'lib'),
    // The exports then share one copy of each class, so `instanceof` holds between them.
    splitting: true,
    minify: false,
    banner: { js: COMMON_JS_GLOBALS },
    metafile: true,
  });
  writeNotices(metafile);

  const sources = Object.fromEntries(entries.map((entry) => [entry.out, entry.in]));
  const targets = entries.map((entry) => [
    entry.path,
    { types: typesPath(entry.out), default: `./lib/${entry.out}.js` },
  ]);
  return {
    exports: { ...Object.fromEntries(targets), './package.json': './package.json' },
    ...peersFor(await writeDeclarations(sources, folder)),
  };
}

/** Completes a package with its manifest and our licence. */
export function writeManifest({ manifest }: Project, folder: string, fields: Fields): void {
  const { name, version, description, license, type } = manifest;
  const complete = {
    ...{ name, version, description, license, type },
    engines: readManifest(ROOT).engines,
    // Others publish under the same names. This is how `published` mode tells our build from theirs.
    openpets: { implementation: 'independent' },
    // This is not a valid address, so `npm publish` fails unless it is given a registry.
    publishConfig: { registry: 'name-a-registry:' },
    ...fields,
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(complete, null, 2)}\n`);
  copyFileSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
}
