import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type PluginPackage,
  acceptValues,
  describeProblems,
  effectiveConfig,
  readPackage,
} from '@open-pets/plugin-sdk/host';
import type { PluginValues } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { type PluginRecord, pluginPath, recordFile, recordedIds } from './record.ts';

const UNTOUCHED: PluginRecord = { enabled: false, approved: [], config: {} };

export interface InstalledPlugin {
  id: string;
  bundled: boolean;
  record: PluginRecord;
  /** Absent when it cannot be read, and then `record.broken` says why. */
  contents?: Omit<PluginPackage, 'files'> & { folder: string };
}

/** The plugins on disk: those that ship with the product, and the copies that the user added. */
export class PluginLibrary {
  readonly #bundledFolder: string;

  constructor(
    private readonly machine: Machine,
    dist: string,
  ) {
    this.#bundledFolder = join(dist, 'plugins', 'bundled');
  }

  ids(): string[] {
    return [...new Set([...readdirSync(this.#bundledFolder), ...recordedIds(this.machine)])];
  }

  isBundled(id: string): boolean {
    return readdirSync(this.#bundledFolder).includes(id);
  }

  /** A plugin that cannot be read comes back broken. Only an unknown id throws. */
  get(id: string): InstalledPlugin {
    if (!this.ids().includes(id)) {
      throw new Error(
        `There is no plugin ${JSON.stringify(id)}. "openpets plugin list" shows them all.`,
      );
    }
    const bundled = this.isBundled(id);
    let record = UNTOUCHED;
    try {
      record = this.#record(id);
      return { id, bundled, record, contents: this.#contents(id, record) };
    } catch (error) {
      return { id, bundled, record: { ...record, broken: (error as Error).message } };
    }
  }

  storagePath(id: string): string {
    return pluginPath(this.machine, id, 'storage.json');
  }

  /** Installs a copy, approved and enabled. An update keeps the settings and the stored data. */
  install({ manifest: { id, permissions }, files }: PluginPackage): void {
    const { config } = this.#record(id);
    const home = pluginPath(this.machine, id);
    const copy = `files-${randomBytes(4).toString('hex')}`;
    for (const [file, bytes] of files) {
      const path = join(home, copy, file);
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, bytes, { mode: 0o600, flush: true });
    }
    // One atomic write switches from the old copy to the new one.
    this.#save(id, { enabled: true, approved: permissions, config, files: copy });
    for (const name of readdirSync(home)) {
      if (name.startsWith('files-') && name !== copy) rmSync(join(home, name), { recursive: true });
    }
  }

  /** `approved` is what the user has just been shown, and adds to what they approved before. */
  enable(id: string, approved: readonly string[]): void {
    const { record, manifest } = this.#readable(id);
    const granted = [...record.approved, ...approved];
    const missing = manifest.permissions.filter((name) => !granted.includes(name));
    if (missing.length > 0)
      throw new Error(`${manifest.name} needs your approval for ${missing.join(', ')}.`);
    this.#save(id, { ...record, enabled: true, approved: manifest.permissions, broken: undefined });
  }

  disable(id: string): void {
    this.get(id);
    this.#save(id, { ...this.#record(id), enabled: false, broken: undefined });
  }

  /** Does nothing when the copy that broke has been replaced or removed meanwhile. */
  markBroken({ id, record: { files } }: InstalledPlugin, reason: string): void {
    const record = this.#record(id);
    if (record.files === files) this.#save(id, { ...record, broken: reason });
  }

  configure(id: string, values: PluginValues): void {
    const { record, manifest } = this.#readable(id);
    const fields = manifest.configSchema;
    const changed = fields.filter((field) => field.id in values);
    const accepted = acceptValues(changed, values);
    // An emptied setting is kept as null, or a sound that was turned off would get its default.
    const kept = changed.map(({ id }) => [id, accepted[id] ?? null]);
    this.#save(id, { ...record, config: { ...record.config, ...Object.fromEntries(kept) } });
  }

  /** Throws unless `remove` would work. */
  checkRemovable(id: string): void {
    if (this.get(id).bundled) {
      throw new Error(`${id} ships with OpenPets. "openpets plugin disable ${id}" turns it off.`);
    }
  }

  remove(id: string): void {
    this.checkRemovable(id);
    rmSync(pluginPath(this.machine, id), { recursive: true });
  }

  #record(id: string): PluginRecord {
    return Effect.runSync(recordFile(this.machine, id).read) ?? UNTOUCHED;
  }

  #save(id: string, record: PluginRecord): void {
    Effect.runSync(recordFile(this.machine, id).write(record));
  }

  #contents(id: string, record: PluginRecord): InstalledPlugin['contents'] {
    const folder = record.files
      ? pluginPath(this.machine, id, record.files)
      : join(this.#bundledFolder, id);
    const read = readPackage(folder);
    if (read.problems || read.value.manifest.id !== id) {
      const why = read.problems ? describeProblems(read.problems) : 'its id has changed';
      throw new Error(`Its files are damaged (${why}). Add it again, or remove it.`);
    }
    const { files, ...contents } = read.value;
    return { ...contents, folder };
  }

  #readable(id: string): Pick<InstalledPlugin, 'record'> & Pick<PluginPackage, 'manifest'> {
    const { record, contents } = this.get(id);
    if (!contents) throw new Error(record.broken);
    return { record, manifest: contents.manifest };
  }
}

export function configOf({ contents, record }: InstalledPlugin): PluginValues {
  return effectiveConfig(contents?.manifest.configSchema ?? [], record.config);
}
