// A follower claims its session in a one-line file, which tells the session's hooks to stand down.
// The file's name starts with the pid of the agent's process, which is all that a hook's shell knows.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { SessionEvent } from '@open-pets/protocol';
import { FOLLOWER_GATE, type Machine, followersFolder } from '@open-pets/protocol/paths';
import { isAlive, isStillRunning, pidSpace, processStat } from '@open-pets/protocol/processes';
import { renameWithRetry } from '@open-pets/protocol/renames';
import { opaque } from '../events.ts';
import { GATE_SCRIPT } from './gate.ts';

/** In place of a list of hook events, for a follower that does not understand its files. */
export const EVERY_HOOK = 'all';
const NOTHING = '-';

/** No process of another pid namespace can be looked for, so its files go by their age. */
const FOREIGN_FILES_LAST_MS = 24 * 60 * 60_000;

export interface HookRouting {
  nodeHooks: readonly string[];
  notedHooks: readonly string[];
}

export type ClaimStatus = 'unclaimed' | 'followed' | 'left-to-hooks' | 'abandoned';

const spaceName = (): string => pidSpace() ?? '0';

function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, text, { mode: 0o600 });
  renameWithRetry(draft, path);
}

/** Fails where our data folder has been deleted, which a hook must not bring back. */
function makeFolder(folder: string): void {
  if (!existsSync(folder)) mkdirSync(folder, { mode: 0o700 });
}

function lineFor(pid: number, { nodeHooks, notedHooks }: HookRouting): string {
  const fields = [pid, processStat(pid)?.startedAt, nodeHooks.join(), notedHooks.join()];
  return `${fields.map((field) => field || NOTHING).join(' ')}\n`;
}

export class Claim {
  readonly path: string;
  /** Hooks append their notes here. */
  readonly notesPath: string;
  readonly #unfollowedPath: string;

  constructor(readonly base: string) {
    this.path = `${base}.claim`;
    this.notesPath = `${base}.notes`;
    this.#unfollowedPath = `${base}-unfollowed.claim`;
  }

  static of({ agent, session }: SessionEvent, agentPid: number, machine: Machine): Claim {
    const name = [agentPid, spaceName(), opaque(`${agent} ${session}`)].join('-');
    return new Claim(join(followersFolder(machine), name));
  }

  #fields(): string[] {
    return existsSync(this.path) ? readFileSync(this.path, 'utf8').trim().split(' ') : [];
  }

  holder(): number {
    return Number(this.#fields()[0]);
  }

  status(): ClaimStatus {
    const [pid, startedAt, nodeHooks] = this.#fields();
    if (pid === undefined) return 'unclaimed';
    // The hook that has just made the file has yet to write its line.
    if (pid === '' && Date.now() - statSync(this.path).mtimeMs < 1_000) return 'followed';
    const started = startedAt === NOTHING ? undefined : startedAt;
    if (!(Number(pid) > 0) || !isStillRunning(Number(pid), started)) return 'abandoned';
    const isAtWork = nodeHooks !== EVERY_HOOK && !processStat(Number(pid))?.isStopped;
    return isAtWork ? 'followed' : 'left-to-hooks';
  }

  /** Claims the session for this process. Of hooks that race, one succeeds and the others get false. */
  take(routing: HookRouting): boolean {
    const folder = dirname(this.path);
    makeFolder(folder);
    try {
      writeFileSync(this.path, lineFor(process.pid, routing), { flag: 'wx', mode: 0o600 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw error;
    }
    writeFileSync(this.notesPath, '', { flag: 'a', mode: 0o600 });
    const gate = join(folder, FOLLOWER_GATE);
    const isCurrent = existsSync(gate) && readFileSync(gate, 'utf8') === GATE_SCRIPT;
    if (!isCurrent) replaceFile(gate, GATE_SCRIPT);
    return true;
  }

  /**
   * For a session that shares its process with others, and has no follower. The gate knows only that
   * process, so the followers of the other sessions would otherwise silence this one's hooks.
   */
  markUnfollowed(): void {
    if (existsSync(this.#unfollowedPath)) return;
    makeFolder(dirname(this.path));
    replaceFile(this.#unfollowedPath, `0 ${NOTHING} ${EVERY_HOOK} ${NOTHING}\n`);
  }

  unmarkUnfollowed(): void {
    rmSync(this.#unfollowedPath, { force: true });
  }

  assign(pid: number, routing: HookRouting): void {
    replaceFile(this.path, lineFor(pid, routing));
  }

  remove(): void {
    for (const path of [this.path, this.notesPath]) rmSync(path, { force: true });
  }
}

/** Deletes what followers that were killed have left behind, once their agents have gone too. */
export function deleteLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const [, agentPid, space] = /^(\d+)-(\d+)-/.exec(name) ?? [];
    if (!agentPid) continue;
    const path = join(folder, name);
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    const isLeftOver =
      space === spaceName()
        ? !isAlive(Number(agentPid)) &&
          new Claim(path.replace(/\.\w+$/, '')).status() !== 'followed'
        : age > FOREIGN_FILES_LAST_MS;
    if (isLeftOver) rmSync(path, { force: true });
  }
}
