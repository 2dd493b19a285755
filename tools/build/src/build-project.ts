// Builds the named project into its own `dist` folder. Nx runs this, and caches the result.
import { readdirSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.ts';
import { type BundleSpec, type Project, listProjects } from './workspace.ts';

function expand(root: string, target: string, spec: BundleSpec): [string, BundleSpec][] {
  if (!target.includes('*')) return [[target, spec]];
  return readdirSync(join(root, dirname(spec.entry)))
    .filter((file) => /^[\w-]+\.ts$/.test(file))
    .map((file) => basename(file, '.ts'))
    .map((name) => [target.replace('*', name), { ...spec, entry: spec.entry.replace('*', name) }]);
}

async function bundleAndCopy({ root, dist, outputs }: Project): Promise<void> {
  // The copies come first, because `cp` fails on a folder that a bundle makes while it is at work.
  for (const [target, source] of Object.entries(outputs.copy ?? {})) {
    await cp(join(root, source), join(dist, target), { recursive: true });
  }
  const bundles = Object.entries(outputs.bundles ?? {})
    .flatMap(([target, spec]) => expand(root, target, spec))
    .map(([target, spec]) => bundle(root, join(dist, target), spec));
  await Promise.all(bundles);
}

async function runStep({ root, dist, outputs }: Project): Promise<void> {
  if (!outputs.step) return;
  const step = (await import(pathToFileURL(join(root, outputs.step)).href)) as {
    default: (dist: string) => Promise<void>;
  };
  await step.default(dist);
}

/** The compiler is slow to load, so only a build that has an SDK does. */
async function writeSdk(project: Project): Promise<void> {
  if (!project.outputs.sdk) return;
  const { writeLibrary, writeManifest } = await import('./library.ts');
  const folder = join(project.dist, 'sdk', basename(project.name));
  writeManifest(project, folder, await writeLibrary(project, folder));
  // Package linters object to a manifest with `exports` inside another package. A scaffold renames
  // it back.
  await rename(join(folder, 'package.json'), join(folder, 'package.json.template'));
}

const name = process.argv[2];
const project = listProjects().find((candidate) => candidate.name === name);
if (!project) throw new Error(`There is no project named ${name}.`);

await rm(project.dist, { recursive: true, force: true });
await Promise.all([bundleAndCopy(project), writeSdk(project)]);
await runStep(project);
