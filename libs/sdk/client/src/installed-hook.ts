// Several of our hooks can be handed the same event. One stands down only for another that can run.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { MANAGED_FLAG } from '@open-pets/protocol';
import { type Machine, dataPath, thisMachine } from '@open-pets/protocol/paths';
import { unlessGone } from '@open-pets/protocol/processes';
import { cacheFile } from './cache-file.ts';
import { opaque } from './events.ts';
import { type HookContext, listIn } from './payload.ts';

const MARKER = new RegExp(`(?<![^\\s'"])${MANAGED_FLAG}(?![^\\s'";&|)>])`);
const JSON_STRING = /"(?:\\.|[^"\\])*"/g;
const WORD = /(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g;

const VERSION_TIMEOUT_MS = 300;
/** A version manager can give the same path another Node at any time, so an answer is not kept for long. */
const VERSION_KEPT_MS = 5 * 60_000;

/** What setup puts before the program in a hook's command line, for any shell. */
export const LINE_OPENING =
  /^(?:set piped .*?`; |\{ (?:\( .*? \) >\/dev\/null 2>&1 \|\| )?|try \{ & |& )/;

/** The marker as a word of its own: a longer word that starts like it is somebody else's. */
export function isManagedCommand(line: string): boolean {
  return MARKER.test(line);
}

/** Whether this is the version of a Node before 20.19, which cannot run our bundles. */
export function isOldNode(version: string): boolean {
  const [major = NaN, minor = NaN] = version.match(/\d+/g)?.map(Number) ?? [];
  return major < 20 || (major === 20 && minor < 19);
}

/**
 * Asking costs the start of a program, so the hooks of a project share one answer. It is kept under a
 * hash of the Node's path and of the folder that it was run in.
 */
function versionOf(node: string, machine: Machine): string {
  const file = cacheFile<{ answers: unknown }>(dataPath(machine, 'node-versions.json'));
  const place = opaque(`${node} ${unlessGone(process.cwd)}`);
  const answers = listIn(file.read().answers);
  const recent = answers.filter(({ at }) => Math.abs(Date.now() - Number(at)) < VERSION_KEPT_MS);
  const known = recent.find((answer) => answer.place === place);
  if (known) return String(known.version);

  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { stdout } = spawnSync(node, ['--version'], { timeout: VERSION_TIMEOUT_MS });
  const version = /\d+\.\d+/.exec(String(stdout))?.[0] ?? '';
  if (version) file.write({ answers: [...recent, { place, version, at: Date.now() }] });
  return version;
}

/** A project's hook runs whichever Node is on the PATH, such as an old one that the project pins. */
function isTooOld(node: string, machine: Machine): boolean {
  return realpathSync(node) !== process.execPath && isOldNode(versionOf(node, machine));
}

function unquoted(word: string, home: string): string {
  if (word.startsWith('"')) return word.slice(1, -1).replace(/^\$HOME/, () => home);
  // PowerShell doubles a quote. A POSIX line has two in a row only after `$` or an escaped one.
  return word.replace(/'\\''|\$''|''|'/g, (mark) =>
    mark === "$''" ? '$' : mark === "'" ? '' : "'",
  );
}

function canRun(line: string, { env }: HookContext): boolean {
  const machine = thisMachine(env);
  const { home, platform } = machine;
  const words = line.replace(LINE_OPENING, '').match(WORD) ?? [];
  const [program = '', script = ''] = words.map((word) => unquoted(word, home));
  const endings = platform === 'win32' ? ['', '.exe', '.cmd'] : [''];
  const places = isAbsolute(program)
    ? [program]
    : (env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));
  const found = places.flatMap((place) => endings.map((ending) => place + ending)).find(existsSync);
  if (!found || (isAbsolute(script) && !existsSync(script))) return false;
  return program !== 'node' || !isTooOld(found, machine);
}

/** Whether a JSON file has a hook of ours, with `flag` if given, that can run. */
export function hasWorkingHook(path: string, context: HookContext, flag = ''): boolean {
  try {
    // The file is usually absent, and Node's first system error is slow to build.
    if (!existsSync(path)) return false;
    return (readFileSync(path, 'utf8').match(JSON_STRING) ?? [])
      .filter((text) => text.includes(MANAGED_FLAG) && text.includes(flag))
      .map((text) => JSON.parse(text) as string)
      .some((line) => isManagedCommand(line) && canRun(line, context));
  } catch {
    return false;
  }
}
