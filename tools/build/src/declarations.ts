import { isAbsolute, join } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';
import { listProjects } from './workspace.ts';

const isOurs = (id: string): boolean =>
  id.startsWith('.') || id.startsWith('@open-pets/') || isAbsolute(id);

/** Reached through node_modules, each of our files would count as a library's, and be compiled alone. */
const workspacePaths = Object.fromEntries(
  listProjects().flatMap(({ name, root, manifest }) =>
    Object.entries(manifest.exports ?? {}).map(([path, file]) => [
      name + path.slice(1),
      [join(root, file)],
    ]),
  ),
);

const compilerOptions = {
  paths: workspacePaths,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  noCheck: true,
};

/** Where a package has the declarations of the entry with this name. */
export const typesPath = (name: string): string => `./types/${name}.d.ts`;

/**
 * Writes into a package the declarations of its entries (source files by name), with the workspace's
 * types that they use. Returns the specifiers of the libraries that those import.
 */
export async function writeDeclarations(
  entries: Record<string, string>,
  folder: string,
): Promise<string[]> {
  const bundle = await rollup({
    input: entries,
    external: (id) => !isOurs(id),
    // An import that no remaining type uses is dropped.
    treeshake: { moduleSideEffects: false },
    plugins: [
      dts({ compilerOptions }),
      // This one name would make every user of the client install Node's types.
      { name: 'platform', renderChunk: (code) => code.replaceAll('NodeJS.Platform', 'string') },
    ],
    onwarn({ plugin, message }) {
      // The plugin's own warnings are about types that we use but choose not to export.
      if (plugin !== 'dts') throw new Error(message);
    },
  });
  const { output } = await bundle.write({ dir: join(folder, 'types') });
  const ownFiles = output.map(({ fileName }) => fileName);
  return output
    .flatMap((file) => (file.type === 'chunk' ? file.imports : []))
    .filter((id) => !ownFiles.includes(id));
}
