import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import {
  DIST,
  NOTICES_SUFFIX,
  type Project,
  ROOT,
  listProjects,
  readManifest,
} from '@open-pets/build';
import {
  type Fields,
  typesPath,
  writeDeclarations,
  writeLibrary,
  writeManifest,
} from '@open-pets/build/library';

const SHEBANG = '#!/usr/bin/env node\n';

/** The projects that become packages. The others are bundled into those that use them. */
const PUBLISHED = /^(apps.cli|libs.sdk.+|libs.integrations.(?!registry$).+)$/;

/** The command needs the host, the pages and every agent's bundle, so it is the whole product. */
function stageProduct(folder: string): Fields {
  cpSync(DIST, join(folder, 'dist'), { recursive: true });
  return { bin: { openpets: 'dist/openpets.cjs' } };
}

/** A plugin is the package that the build made for `bundled` mode, and its types. */
async function stagePlugin({ root, outputs }: Project, folder: string): Promise<Fields> {
  const name = basename(folder);
  cpSync(join(DIST, 'runtime', name), folder, { recursive: true });
  const entry = join(root, outputs.bundles?.[`runtime/${name}/dist/index.js`]?.entry ?? '');
  await writeDeclarations({ index: entry }, folder);
  return { ...readManifest(folder), files: undefined, types: typesPath('index') };
}

/** A hook or server is the very file that `bundled` mode runs, so it starts as fast. */
function stageProgram(folder: string): Fields {
  const name = basename(folder);
  // Any project may have built it: the registry builds the hooks that several programs run.
  const bundle = [`runtime/${name}.cjs`, `runtime/${name}-hook.cjs`].find((target) =>
    existsSync(join(DIST, target)),
  );
  if (!bundle) return {};

  const code = readFileSync(join(DIST, bundle), 'utf8');
  const path = join(folder, bundle);
  mkdirSync(join(folder, 'runtime'));
  writeFileSync(path, code.startsWith(SHEBANG) ? code : SHEBANG + code, { mode: 0o755 });
  const notices = join(DIST, bundle + NOTICES_SUFFIX);
  if (existsSync(notices)) cpSync(notices, path + NOTICES_SUFFIX);
  return { bin: { [`open-pets-${name}`]: bundle } };
}

async function stageContents(project: Project, folder: string): Promise<Fields> {
  if (project.name === '@open-pets/cli') return stageProduct(folder);
  if (existsSync(join(project.root, 'package'))) return stagePlugin(project, folder);
  return { ...stageProgram(folder), ...(await writeLibrary(project, folder)) };
}

/** Makes a folder under `target` for each package, from the built product, and returns them. */
export async function stage(target: string): Promise<string[]> {
  const projects = listProjects().filter(({ root }) => PUBLISHED.test(relative(ROOT, root)));
  rmSync(target, { recursive: true, force: true });

  const folders: string[] = [];
  // One at a time, because the compiler holds some hundred megabytes for each package's types.
  for (const project of projects) {
    const folder = join(target, basename(project.name));
    mkdirSync(folder, { recursive: true });
    writeManifest(project, folder, await stageContents(project, folder));
    cpSync(join(project.root, 'README.md'), join(folder, 'README.md'));
    folders.push(folder);
  }
  return folders;
}
