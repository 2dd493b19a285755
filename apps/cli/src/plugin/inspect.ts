import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkManifest, isIntegrationFolder } from '@open-pets/integration-sdk/manage';
import {
  MANIFEST_FILE,
  type PluginPackage,
  type Problem,
  readPackage,
  syntaxProblems,
} from '@open-pets/plugin-sdk/host';
import { builtInIntegrations } from '@open-pets/registry';
import { type Output, printJson } from '../output.ts';

type Inspected = { folder: string; id: string; name: string } & (
  { kind: 'companion'; contents: PluginPackage } | { kind: 'integration' }
);

function reportProblems(folder: string, problems: Problem[], json?: boolean): undefined {
  process.exitCode = 1;
  if (json) return void printJson({ ok: false, problems });
  const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
  const lines = problems.map(({ path, message }) => `  ${path}: ${message}`);
  console.error([`${folder} has ${count}:`, ...lines].join('\n'));
}

/** Validates either kind of plugin, running none of its code. With problems, it reports them all. */
export function inspect(path: string, { json }: Output): Inspected | undefined {
  const folder = resolve(basename(path) === MANIFEST_FILE ? dirname(path) : path);
  if (existsSync(join(folder, MANIFEST_FILE))) {
    const read = readPackage(folder);
    if (read.problems) return reportProblems(folder, read.problems, json);
    const problems = syntaxProblems(read.value);
    if (problems.length > 0) return reportProblems(folder, problems, json);
    const { id, name } = read.value.manifest;
    return { kind: 'companion', folder, id, name, contents: read.value };
  }
  if (!isIntegrationFolder(folder)) {
    throw new Error(
      `${folder} holds no plugin: it has no ${MANIFEST_FILE}, and is not an integration. "openpets plugin new NAME" makes one.`,
    );
  }
  const { problems, manifest } = checkManifest(folder, builtInIntegrations);
  if (!manifest || problems.length > 0) return reportProblems(folder, problems, json);
  return { kind: 'integration', folder, id: manifest.id, name: manifest.name };
}
