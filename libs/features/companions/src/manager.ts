// A bundle of its own, loaded only once a plugin is enabled or somebody asks for the list.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ServedFile } from '@open-pets/host';
import type { PluginLogLine, PluginRow, PluginsView, Settings } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import { type InstalledPlugin, PluginLibrary, configOf } from './library.ts';
import type { Launch, Report } from './messages.ts';
import { quieted, rowOf } from './rows.ts';
import { Runs, type RunsListener } from './runs.ts';

const KEPT_LOG_LINES = 200;

export interface ManagerPorts extends Omit<RunsListener, 'report'> {
  machine: Machine;
  dist: string;
  perform(pluginName: string, effect: Extract<Report, { kind: 'react' | 'notify' }>): void;
}

interface Known {
  plugin: InstalledPlugin;
  row: PluginRow;
}

/** Keeps the running plugins in step with the disk, and knows what they show. */
export class PluginManager {
  readonly library: PluginLibrary;
  readonly runs: Runs;
  #known = new Map<string, Known>();
  readonly #logs = new Map<string, PluginLogLine[]>();
  readonly #logRevisions = new Map<string, number>();
  #openForm: PluginsView['openForm'];
  #lastRefresh: Promise<unknown> = Promise.resolve();

  constructor(private readonly ports: ManagerPorts) {
    this.library = new PluginLibrary(ports.machine, ports.dist);
    this.runs = new Runs(join(ports.dist, 'plugins', 'worker.cjs'), {
      ...ports,
      report: (pluginId, report) => this.#receive(pluginId, report),
    });
  }

  view(settings: Settings): PluginsView {
    const plugins = [...this.#known.values()].map(({ row }): PluginRow => {
      const run = this.runs.byPlugin.get(row.id);
      return {
        ...row,
        state: run?.started ? 'running' : row.state,
        surface: run?.surface && quieted(run.surface, settings),
        logRevision: this.#logRevisions.get(row.id) ?? 0,
      };
    });
    // A form goes with its command, as when the plugin stops.
    if (this.#openForm && !this.#hasForm(this.#openForm)) this.#openForm = undefined;
    return { plugins, openForm: this.#openForm };
  }

  logs(pluginId: string): PluginLogLine[] {
    return this.#logs.get(pluginId) ?? [];
  }

  /** Makes a change on disk, then starts and stops plugins to match. One goes at a time. */
  refresh(change?: () => unknown): Promise<void> {
    const refreshed = this.#lastRefresh.then(change).then(() => this.#reconcile());
    this.#lastRefresh = refreshed.catch(() => undefined);
    return refreshed;
  }

  /** The plugin stops first, or its last write would bring its folder back. */
  remove(pluginId: string): Promise<void> {
    return this.refresh(async () => {
      this.library.checkRemovable(pluginId);
      await this.runs.stop(pluginId);
      this.library.remove(pluginId);
      this.#logs.delete(pluginId);
    });
  }

  async pick(pluginId: string, entryId: string): Promise<void> {
    const id = entryId.slice(entryId.indexOf(':') + 1);
    if (entryId.startsWith('item:')) {
      return this.runs.order(pluginId, { method: 'selectMenuItem', args: [id] });
    }
    const command = { pluginId, commandId: id };
    if (this.#hasForm(command)) return this.showForm(command);
    return this.runs.order(pluginId, { method: 'runCommand', args: [id] });
  }

  showForm(form: PluginsView['openForm']): void {
    this.#openForm = form;
    this.ports.changed();
  }

  /** `file` is a plugin's id and the key of an asset that it declares, never a path. */
  async asset(file: string): Promise<ServedFile> {
    const [pluginId = '', ...key] = file.split(':');
    const contents = this.#known.get(pluginId)?.plugin.contents;
    const asset = contents?.assets[key.join(':')];
    if (!contents || !asset?.path) throw new Error('There is no such asset.');
    const bytes = await readFile(join(contents.folder, asset.path));
    return { contentType: asset.contentType, bytes };
  }

  async stopAll(): Promise<void> {
    await this.#lastRefresh;
    await Promise.all([...this.runs.byPlugin.keys()].map((id) => this.runs.stop(id)));
  }

  #hasForm({ pluginId, commandId }: NonNullable<PluginsView['openForm']>): boolean {
    const commands = this.runs.byPlugin.get(pluginId)?.surface?.commands ?? [];
    return commands.some(({ id, form }) => id === commandId && form);
  }

  async #reconcile(): Promise<void> {
    const before = this.#known;
    const plugins = this.library.ids().map((id) => this.library.get(id));
    this.#known = new Map(plugins.map((plugin) => [plugin.id, { plugin, row: rowOf(plugin) }]));

    for (const id of [...this.runs.byPlugin.keys()]) {
      const now = this.#known.get(id);
      const sameCopy = now?.plugin.record.files === before.get(id)?.plugin.record.files;
      if (now?.row.state !== 'starting' || !sameCopy) await this.runs.stop(id);
    }
    for (const { plugin, row } of this.#known.values()) {
      const launch = row.state === 'starting' ? this.#launchOf(plugin) : undefined;
      if (launch) this.#keepRunning(launch);
    }
    this.ports.changed();
  }

  #keepRunning(launch: Launch): void {
    const { id, config } = launch;
    const running = this.runs.byPlugin.get(id)?.launch;
    if (!running) return this.runs.start(launch);
    if (isDeepStrictEqual(running.config, config)) return;
    running.config = config;
    // It fails only when the plugin has just broken, which is reported by itself.
    this.runs.order(id, { method: 'setConfig', args: [config] }).catch(() => undefined);
  }

  #launchOf(plugin: InstalledPlugin): Launch | undefined {
    if (!plugin.contents) return undefined;
    const { manifest, folder, ...contents } = plugin.contents;
    const { id, entry, permissions } = manifest;
    const storagePath = this.library.storagePath(id);
    return { ...contents, id, entry, permissions, config: configOf(plugin), storagePath };
  }

  #receive(pluginId: string, report: Report): void {
    const known = this.#known.get(pluginId);
    if (!known) return;
    if (report.kind === 'react' || report.kind === 'notify')
      this.ports.perform(known.row.name, report);
    if (report.kind === 'log') this.#log(pluginId, report.line);
    if (report.kind === 'broken') this.#markBroken(known, report.reason);
    this.ports.changed();
  }

  #log(pluginId: string, line: PluginLogLine): void {
    this.#logs.set(pluginId, [...this.logs(pluginId), line].slice(-KEPT_LOG_LINES));
    this.#logRevisions.set(pluginId, (this.#logRevisions.get(pluginId) ?? 0) + 1);
  }

  #markBroken(known: Known, reason: string): void {
    const { id } = known.plugin;
    known.row = { ...known.row, state: 'broken', problem: reason };
    this.#log(id, { at: Date.now(), level: 'error', text: reason });
    try {
      this.library.markBroken(known.plugin, reason);
    } catch (error) {
      this.#log(id, { at: Date.now(), level: 'error', text: (error as Error).message });
    }
  }
}
