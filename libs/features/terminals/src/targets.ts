import { HostConfig, Leases, Sessions, Whereabouts, leaseRowId, whenDue } from '@open-pets/host';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { procfs } from './processes/procfs.ts';
import { readProcesses } from './processes/read.ts';
import type { Process, ProcessTable } from './processes/table.ts';
import { type Target, lineageOf } from './route.ts';
import { hasAdapter } from './tabs/programs.ts';

const MIN_GAP_MS = 250;
const NO_PROCESSES = { get: () => undefined };

/** What an agent's processes showed while it ran. */
interface Sighting {
  pid: number;
  /** The ancestors that stand for it once it has gone: its shell, or the editor that ran it. */
  ancestors: Process[];
  isInTerminal: boolean;
  hasAdapter: boolean;
}

function sightingOf(pid: number, line: Process[]): Sighting {
  const tty = line.find((each) => each.tty)?.tty;
  return {
    pid,
    ancestors: line.filter((each) => each.tty === tty),
    isInTerminal: line[0]?.tty !== undefined,
    hasAdapter: line.some(hasAdapter),
  };
}

const makeTargets = Effect.gen(function* () {
  const { platform, env } = (yield* HostConfig).machine;
  const sessions = yield* Sessions;
  const leases = yield* Leases;
  const whereabouts = yield* Whereabouts;
  const hasWindows = platform !== 'linux' || Boolean(env.DISPLAY ?? env.WAYLAND_DISPLAY);
  const sightings = new Map<string, Sighting>();
  /** The rows whose agent has gone, and whose terminal a jump has found closed. */
  const closed = new Set<string>();

  /** By the id of a row, a session or a lease. A far machine's pids and ids mean nothing here. */
  function of(id: string): Target | undefined {
    const session = sessions.all.get(id);
    if (!session) {
      const lease =
        leases.all.get(id) ?? [...leases.all.values()].find((each) => leaseRowId(each) === id);
      const pid = lease?.clientPid ?? lease?.agent?.pid;
      return pid ? { pid } : undefined;
    }
    const { pid, terminal, machine, ended } = session;
    if (machine) return undefined;
    if (ended === undefined) return pid || terminal ? { pid, terminal } : undefined;
    // Its pid, and the id of a window that has closed, may be another program's by now.
    const ancestors = sightings.get(id)?.ancestors ?? [];
    const tmux = terminal?.tmux;
    return ancestors.length > 0 || tmux ? { ancestors, terminal: { tmux } } : undefined;
  }

  function canJump(id: string): boolean {
    if (sessions.all.get(id)?.machine) return whereabouts.canJumpFar(id);
    const target = of(id);
    if (!target || closed.has(id)) return false;
    if (target.terminal?.tmux || (hasWindows && target.terminal?.windowId)) return true;
    const sighting = sightings.get(id);
    if (!sighting) return target.pid !== undefined;
    return hasWindows ? sighting.ancestors.length > 0 : sighting.hasAdapter;
  }

  const isUnsighted = (id: string): boolean => {
    const pid = of(id)?.pid;
    return pid !== undefined && sightings.get(id)?.pid !== pid;
  };

  function takeSighting(id: string, table: Pick<ProcessTable, 'get'>): void {
    const target = of(id);
    if (target?.pid) sightings.set(id, sightingOf(target.pid, lineageOf(target, table)));
  }

  const takeAllSightings = Effect.promise(async () => {
    const ids = [...sessions.all.keys()].filter(isUnsighted);
    if (ids.length === 0) return undefined;
    const table = await readProcesses(platform).catch(() => NO_PROCESSES);
    for (const id of ids) takeSighting(id, table);
    return void whereabouts.changed();
  });

  /** Sessions that begin together share most of their ancestors, which are then read once. */
  let recent = { since: -Infinity, processes: new Map<number, Process | undefined>() };
  function recentProcesses(now: number): Pick<ProcessTable, 'get'> {
    if (Math.abs(now - recent.since) > MIN_GAP_MS) recent = { since: now, processes: new Map() };
    const { processes } = recent;
    return {
      get(pid) {
        if (!processes.get(pid)) processes.set(pid, procfs.get(pid));
        return processes.get(pid);
      },
    };
  }

  const wake = yield* whenDue(() => takeAllSightings, MIN_GAP_MS);
  yield* sessions.onUpdate(({ before, after, now }) => {
    if (before && after?.ended === undefined) closed.delete(before.id);
    if (before && !after) sightings.delete(before.id);
    if (!after || !isUnsighted(after.id)) return;
    // A short command may be gone in a moment, so where looking is cheap it is done at once.
    if (platform === 'linux') takeSighting(after.id, recentProcesses(now));
    else wake();
  });
  whereabouts.provide({ canJump });

  return {
    of,
    /** False once it is known that the session has no terminal of its own, as under an editor. */
    mayBeInTerminal: (id: string): boolean => sightings.get(id)?.isInTerminal ?? isUnsighted(id),
    markClosed(id: string): void {
      if (sessions.all.get(id)?.ended !== undefined) closed.add(id);
      whereabouts.changed();
    },
  };
});

/** Where each row's agent runs, or ran. It answers `canJump`. */
export class Targets extends Context.Service<Targets, Effect.Success<typeof makeTargets>>()(
  'Targets',
) {
  static readonly layer = Layer.effect(Targets, makeTargets);
}
