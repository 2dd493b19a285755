import {
  type Context,
  type JsonFile,
  type JsonReader,
  type PartContext,
  type Setup,
  agentFolder,
  joinOn,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';

/** One of the files that OpenCode merges, and what it holds under one key. */
export interface Layer<Value> {
  file: JsonFile;
  exists: boolean;
  value: Value | undefined;
}

const NAMES = ['opencode.json', 'opencode.jsonc'];

/** OpenCode follows the XDG layout on every system, Windows included. */
export function globalFolder({ machine }: Context): string {
  if (machine.env.OPENCODE_CONFIG_DIR) return agentFolder(machine, 'OPENCODE_CONFIG_DIR');
  return joinOn(machine, agentFolder(machine, 'XDG_CONFIG_HOME', '.config'), 'opencode');
}

/** Among the usual global files, the last list replaces the others. Anywhere else lists add up. */
export function listsReplace({ scope, machine }: Context): boolean {
  return scope === 'user' && !machine.env.OPENCODE_CONFIG_DIR;
}

/** A file of the scope's own folder: the global one, or the project's `.opencode`. */
export function fileInFolder(context: PartContext, name: string): JsonFile {
  const { machine, scope, folder, project } = context;
  return scope === 'user'
    ? { path: joinOn(machine, folder, name), syntax: 'jsonc' }
    : { path: joinOn(machine, project, '.opencode', name), syntax: 'jsonc', project };
}

/** In the order that OpenCode loads them. */
function configFiles(context: PartContext): JsonFile[] {
  const { machine, scope, project } = context;
  const names = listsReplace(context) ? ['config.json', ...NAMES] : NAMES;
  const atRoot = (scope === 'project' ? NAMES : []).map((name): JsonFile => ({
    path: joinOn(machine, project, name),
    syntax: 'jsonc',
    project,
  }));
  return [...atRoot, ...names.map((name) => fileInFolder(context, name))];
}

export function readLayers<Value>(
  context: PartContext,
  read: (json: JsonReader) => Value | undefined,
): Setup<Layer<Value>[]> {
  const { files } = context;
  return Effect.forEach(configFiles(context), (file) =>
    Effect.all({
      file: Effect.succeed(file),
      exists: files.exists(file.path),
      value: files.readJson(file, read),
    }),
  );
}

/**
 * The file for an entry: the last that has its key, so that the entry counts and hides no list of
 * the user's. A new file is `opencode.json`, which is the one that OpenCode's own commands write.
 */
export function fileFor(context: PartContext, layers: readonly Layer<unknown>[]): JsonFile {
  const layer =
    layers.findLast(({ value }) => value !== undefined) ?? layers.findLast(({ exists }) => exists);
  return layer?.file ?? fileInFolder(context, 'opencode.json');
}
