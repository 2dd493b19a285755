// Builds the product into dist. Given parts of project names, it builds only those projects.
import { readdirSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BundleSpec, bundle } from './bundle.ts';
import { digestSources, isBuilt, markBuilt } from './stamp.ts';
import { DIST, type Project, listProjects } from './workspace.ts';

function expand(root: string, target: string, spec: BundleSpec): [string, BundleSpec][] {
  if (!target.includes('*')) return [[target, spec]];
  return readdirSync(join(root, dirname(spec.entry)))
    .filter((file) => /^[\w-]+\.ts$/.test(file))
    .map((file) => basename(file, '.ts'))
    .map((name) => [target.replace('*', name), { ...spec, entry: spec.entry.replace('*', name) }]);
}

async function bundleAndCopy({ root, outputs }: Project): Promise<void> {
  const bundles = Object.entries(outputs.bundles ?? {})
    .flatMap(([target, spec]) => expand(root, target, spec))
    .map(([target, spec]) => bundle(root, target, spec));
  const copies = Object.entries(outputs.copy ?? {}).map(([target, source]) =>
    cp(join(root, source), join(DIST, target), { recursive: true }),
  );
  await Promise.all([...bundles, ...copies]);
}

async function runStep({ root, outputs }: Project): Promise<void> {
  if (!outputs.step) return;
  const step = (await import(pathToFileURL(join(root, outputs.step)).href)) as {
    default: (dist: string) => Promise<void>;
  };
  await step.default(DIST);
}

/** The compiler is slow to load, so only a build that has an SDK does. */
async function writeSdk(project: Project): Promise<void> {
  if (!project.outputs.sdk) return;
  const { writeLibrary, writeManifest } = await import('./library.ts');
  const folder = join(DIST, 'sdk', basename(project.name));
  writeManifest(project, folder, await writeLibrary(project, folder));
  // Inside another package, a manifest with `exports` is a fault to linters. Scaffolds rename it.
  await rename(join(folder, 'package.json'), join(folder, 'package.json.template'));
}

async function build(projects: readonly Project[]): Promise<void> {
  await Promise.all([...projects.map(bundleAndCopy), ...projects.map(writeSdk)]);
  await Promise.all(projects.map(runStep));
}

async function buildAll(): Promise<void> {
  const sources = digestSources();
  if (isBuilt(sources)) return;
  await rm(DIST, { recursive: true, force: true });
  await build(listProjects());
  markBuilt(sources);
}

const filters = process.argv.slice(2);
const isChosen = ({ name }: Project): boolean => filters.some((filter) => name.includes(filter));

await (filters.length === 0 ? buildAll() : build(listProjects().filter(isChosen)));
