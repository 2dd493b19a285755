// A bundle of its own, loaded only once a plugin is enabled or somebody asks for the list.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Refusable, type ServedFile, requestFailed } from '@open-pets/host';
import type { PluginLogLine, PluginRow, PluginsView, Settings } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import * as Semaphore from 'effect/Semaphore';
import { type InstalledPlugin, configOf, hostsAskedBy, pluginLibrary } from './library.ts';
import type { Launch, Report } from './messages.ts';
import { pluginPath } from './record.ts';
import { withQuietSettingsApplied, rowOf } from './rows.ts';
import { type RunsListener, makeRuns } from './runs.ts';

const KEPT_LOG_LINES = 200;
const START_PATIENCE_MS = 4_000;

export interface ManagerPorts extends Omit<RunsListener, 'report'> {
  machine: Machine;
  dist: string;
  locale(): string | undefined;
  /** False for a command that works on the files while the host is stopped. */
  startsPlugins: boolean;
  perform(pluginName: string, effect: Extract<Report, { kind: 'react' | 'notify' }>): void;
}

interface Known {
  plugin: InstalledPlugin;
  row: PluginRow;
}

type Form = NonNullable<PluginsView['openForm']>;

function launchOf(plugin: InstalledPlugin, machine: Machine): Launch | undefined {
  if (!plugin.contents) return undefined;
  const { manifest, folder, ...contents } = plugin.contents;
  const { id, entry, permissions } = manifest;
  const storagePath = pluginPath(machine, id, 'storage.json');
  const hosts = hostsAskedBy(plugin);
  return { ...contents, id, entry, permissions, hosts, config: configOf(plugin), storagePath };
}

/** A plugin has to start again when one of these changes. */
function fixedAtStart(known: Known | undefined): unknown[] {
  return [known?.plugin.record.files, known?.plugin.contents?.locale, known?.row.hosts];
}

/** Keeps the running plugins in step with the disk until the scope closes, and knows what they show. */
export const makeManager = Effect.fnUntraced(function* (ports: ManagerPorts) {
  const fork = yield* FiberSet.makeRuntime();
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  const library = pluginLibrary(ports.machine, ports.dist, ports.locale);
  const runs = yield* makeRuns(join(ports.dist, 'plugins', 'worker.cjs'), {
    ...ports,
    report: receive,
  });
  const logs = new Map<string, { lines: PluginLogLine[]; revision: number }>();
  let known = new Map<string, Known>();
  let openForm: Form | undefined;

  function log(pluginId: string, line: PluginLogLine): void {
    const { lines = [], revision = 0 } = logs.get(pluginId) ?? {};
    logs.set(pluginId, { lines: [...lines, line].slice(-KEPT_LOG_LINES), revision: revision + 1 });
  }

  function markBroken(entry: Known, reason: string): void {
    const logError = (text: string): void =>
      log(entry.plugin.id, { at: Date.now(), level: 'error', text });
    entry.row = { ...entry.row, state: 'broken', problem: reason };
    logError(reason);
    fork(
      Effect.catch(library.markBroken(entry.plugin, reason), ({ message }) =>
        Effect.sync(() => logError(message)),
      ),
    );
  }

  function receive(pluginId: string, report: Report): void {
    const entry = known.get(pluginId);
    if (!entry) return;
    if (report.kind === 'react' || report.kind === 'notify') ports.perform(entry.row.name, report);
    if (report.kind === 'log') log(pluginId, report.line);
    if (report.kind === 'broken') markBroken(entry, report.reason);
    ports.changed();
  }

  function keepRunning(launch: Launch): void {
    const { id, config } = launch;
    const running = runs.byPlugin.get(id)?.launch;
    if (!running) return runs.start(launch);
    if (isDeepStrictEqual(running.config, config)) return;
    running.config = config;
    // It fails only when the plugin has just broken, which is reported by itself.
    fork(Effect.ignore(runs.order(id, { method: 'setConfig', args: [config] })));
  }

  const matchDisk = Effect.gen(function* () {
    const before = known;
    known = new Map(
      (yield* library.all).map((plugin) => [plugin.id, { plugin, row: rowOf(plugin) }]),
    );

    for (const id of [...runs.byPlugin.keys()]) {
      const now = known.get(id);
      const isSame = isDeepStrictEqual(fixedAtStart(now), fixedAtStart(before.get(id)));
      if (now?.row.state !== 'starting' || !isSame) yield* runs.stop(id);
    }
    for (const { plugin, row } of known.values()) {
      const launch =
        ports.startsPlugins && row.state === 'starting' && launchOf(plugin, ports.machine);
      if (launch) keepRunning(launch);
    }
    ports.changed();
  });

  /** Makes a change on disk, then starts and stops plugins to match. */
  const change = (edit: Refusable<void>): Refusable<void> =>
    oneAtATime(Effect.uninterruptible(Effect.andThen(edit, matchDisk)));

  function hasForm({ pluginId, commandId }: Form): boolean {
    const commands = runs.byPlugin.get(pluginId)?.surface?.commands ?? [];
    return commands.some(({ id, form }) => id === commandId && form);
  }

  const showForm = (form: Form | undefined): Effect.Effect<void> =>
    Effect.sync(() => void (openForm = form));

  yield* Effect.addFinalizer(() =>
    oneAtATime(
      Effect.suspend(() =>
        Effect.forEach([...runs.byPlugin.keys()], runs.stop, { concurrency: 'unbounded' }),
      ),
    ),
  );

  return {
    library,
    runs,
    change,
    showForm,
    refresh: change(Effect.void),
    logs: (pluginId: string): PluginLogLine[] => logs.get(pluginId)?.lines ?? [],

    view(settings: Settings): PluginsView {
      const plugins = [...known.values()].map(({ row }): PluginRow => {
        const run = runs.byPlugin.get(row.id);
        return {
          ...row,
          state: run?.started ? 'running' : row.state,
          surface: run?.surface && withQuietSettingsApplied(run.surface, settings),
          logRevision: logs.get(row.id)?.revision ?? 0,
        };
      });
      // An open form closes when its command is gone, for example because the plugin has stopped.
      if (openForm && !hasForm(openForm)) openForm = undefined;
      return { plugins, openForm };
    },

    awaitStart: (pluginId: string) =>
      Effect.timeoutOption(runs.awaitStart(pluginId), START_PATIENCE_MS),

    remove: (pluginId: string) =>
      Effect.map(change(library.remove(pluginId, runs.stop(pluginId))), () =>
        logs.delete(pluginId),
      ),

    pick(pluginId: string, entryId: string): Refusable<void> {
      const id = entryId.slice(entryId.indexOf(':') + 1);
      if (entryId.startsWith('item:'))
        return runs.order(pluginId, { method: 'selectMenuItem', args: [id] });
      const command = { pluginId, commandId: id };
      return hasForm(command)
        ? showForm(command)
        : runs.order(pluginId, { method: 'runCommand', args: [id] });
    },

    /** `file` is a plugin's id and the key of an asset that it declares, never a path. */
    asset(file: string): Refusable<ServedFile> {
      const [pluginId = '', ...key] = file.split(':');
      const contents = known.get(pluginId)?.plugin.contents;
      const { path, contentType = '' } = contents?.assets[key.join(':')] ?? {};
      if (!contents || !path) return requestFailed('There is no such asset.');
      return Effect.tryPromise({
        try: async () => ({ contentType, bytes: await readFile(join(contents.folder, path)) }),
        catch: () => requestFailed('That asset cannot be read.'),
      });
    },
  };
});

export type PluginManager = Effect.Success<ReturnType<typeof makeManager>>;
