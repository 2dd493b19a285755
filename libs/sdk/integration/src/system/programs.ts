import { existsSync, readFileSync, readdirSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { type Command, runCommand } from '@open-pets/config';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import compare from 'semver/functions/compare.js';
import valid from 'semver/functions/valid.js';
import which from 'which';
import { SetupError } from '../errors.ts';
import { nvmVersionsFolder, pathFolders, programFolders } from './folders.ts';

const VERSION_TIMEOUT_MS = 10_000;

/** What finding a program depends on. A `Context` is one. */
export interface ProgramSearch {
  machine: Machine;
  /** Paths that the user set, by program name. */
  programs: Readonly<Record<string, string>>;
}

/** The path itself, when it is a file that can be run. A bare name is looked for on `searchPath`. */
export function runnable(path: string, searchPath?: string): string | undefined {
  return which.sync(path, { path: searchPath, nothrow: true }) ?? undefined;
}

function nvmVersionsNewestFirst(machine: Machine): string[] {
  const folder = nvmVersionsFolder(machine);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => valid(name)).sort((a, b) => compare(b, a));
}

/** A path that the user set is the only one tried: no other program runs in its place. */
export function findProgram(
  { machine, programs }: ProgramSearch,
  name: string,
): string | undefined {
  const override = programs[name];
  if (override) return runnable(override);

  const folders = programFolders(machine, nvmVersionsNewestFirst(machine));
  return runnable(name, folders.join(delimiter));
}

export function programNotFound(name: string): SetupError {
  return new SetupError({
    message: `The ${name} command was not found, and nothing can be done without it.`,
    remedy: 'Install it, or say where it is with --program PATH.',
    pageRemedy: 'Install it, or give its path under Details.',
  });
}

/**
 * A command for a program that `findProgram` gave. It runs in the home folder unless told otherwise,
 * so that no project's config has a say, and with a PATH on which a script finds its Node.
 */
export function commandFor(
  machine: Machine,
  program: string,
  args: readonly string[],
  options: Omit<Command, 'program' | 'args'> = {},
): Command {
  const folders = new Set([...pathFolders(machine), dirname(program), dirname(process.execPath)]);
  const env = { PATH: [...folders].join(delimiter), ...options.env };
  return { ...options, program, args, env, cwd: options.cwd ?? machine.home };
}

export function versionIn(text: string): string | undefined {
  return valid(/\d+\.\d+\.\d+(?:-[\w.]+)?/.exec(text)?.[0]) ?? undefined;
}

/** What a program answers to `--version`. Nothing if it fails, hangs or prints no version. */
export function printedVersion(machine: Machine, path: string): Effect.Effect<string | undefined> {
  const command = commandFor(machine, path, ['--version'], { timeoutMs: VERSION_TIMEOUT_MS });
  return runCommand(machine, command).pipe(
    Effect.map(({ code, stdout }) => (code === 0 ? versionIn(stdout) : undefined)),
    Effect.orElseSucceed(() => undefined),
  );
}

/** False for an unknown version, so that callers fall back to what every version can do. */
export function versionAtLeast(version: string | undefined, least: string): boolean {
  return version !== undefined && compare(version, least) >= 0;
}

function manifestVersion(folder: string, packageName: string): string | undefined {
  try {
    const text = readFileSync(join(folder, 'package.json'), 'utf8');
    const { name, version } = JSON.parse(text) as { name: string; version: string };
    // A native program sits in a package named after the main one and its platform.
    return name.startsWith(packageName) ? versionIn(version) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A program's version as its files show it, since some agents take seconds to print theirs:
 * from its npm package, or from a file that its installer named after the version.
 */
export function installedVersion(
  path: string,
  packageName: string | undefined,
): string | undefined {
  const real = realpathSync(path);
  const named = valid(basename(real));
  if (named || !packageName) return named ?? undefined;

  const folder = dirname(real);
  return [folder, dirname(folder), join(folder, '../..'), join(folder, 'node_modules', packageName)]
    .map((candidate) => manifestVersion(candidate, packageName))
    .find(Boolean);
}
