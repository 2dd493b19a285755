// Builds the product into dist. Given parts of project names, it builds only those projects.
import { readdirSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BundleSpec, bundle } from './bundle.ts';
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
  if (outputs.sdk) (await import('./sdk-package.ts')).writeSdkPackage(root, outputs.sdk);
}

async function runStep({ root, outputs }: Project): Promise<void> {
  if (!outputs.step) return;
  const step = (await import(pathToFileURL(join(root, outputs.step)).href)) as {
    default: (dist: string) => Promise<void>;
  };
  await step.default(DIST);
}

const filters = process.argv.slice(2);
const projects = listProjects().filter(
  ({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)),
);

if (filters.length === 0) await rm(DIST, { recursive: true, force: true });
await Promise.all(projects.map(bundleAndCopy));
await Promise.all(projects.map(runStep));
