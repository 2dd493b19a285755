import { realpathSync } from 'node:fs';
import { type Machine, joinOn } from '@open-pets/protocol/paths';
import { fnmDefaultFolders, pathFolders, voltaFolder } from './folders.ts';
import { type ProgramSearch, findProgram, runnable } from './programs.ts';

/** Installers that keep each version in a folder of its own, and the link that follows upgrades. */
const VERSIONED_FOLDERS: [RegExp, string][] = [
  [/\/Cellar\/(node(?:@\d+)?)\/[^/]+\//, '/opt/$1/'],
  [/^\/snap\/node\/\d+\//, '/snap/node/current/'],
  [/(\\apps\\nodejs[^\\]*)\\[^\\]+\\/, '$1\\current\\'],
];

/** Links that last for one shell or one `npm run`. */
const PASSING_FOLDER = /fnm_multishells|node_modules|[\\/]x?fs-\w+$/;

function nodeIn(machine: Machine, folder: string): string {
  return joinOn(machine, folder, machine.platform === 'win32' ? 'node.exe' : 'node');
}

/** The names that a Node may have, those most likely to outlive an upgrade first. */
export function lastingNodePaths(machine: Machine, realPath: string): string[] {
  const folders = [...fnmDefaultFolders(machine), ...pathFolders(machine)];
  const links = VERSIONED_FOLDERS.filter(([versioned]) => versioned.test(realPath));
  return [
    ...links.map(([versioned, lasting]) => realPath.replace(versioned, lasting)),
    ...folders.filter((path) => !PASSING_FOLDER.test(path)).map((path) => nodeIn(machine, path)),
  ];
}

/** The Node for a config to name: the user's choice as they wrote it, else a lasting name of ours. */
export function findNode(search: ProgramSearch, running = process.execPath): string | undefined {
  if (search.programs.node) return findProgram(search, 'node');

  const found = process.versions.electron ? findProgram(search, 'node') : running;
  if (!found) return undefined;

  const { machine } = search;
  const real = realpathSync(found);
  const volta = voltaFolder(machine);
  if (real.startsWith(joinOn(machine, volta, 'tools'))) {
    return runnable(nodeIn(machine, joinOn(machine, volta, 'bin'))) ?? real;
  }
  const isSameNode = (path: string): boolean => !!runnable(path) && realpathSync(path) === real;
  return lastingNodePaths(machine, real).find(isSameNode) ?? found;
}
