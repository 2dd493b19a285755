import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Refusable, requestFailed } from '@open-pets/host';
import {
  type Manifest,
  type PluginPackage,
  acceptValues,
  describeProblems,
  effectiveConfig,
  hostsOf,
  readPackage,
} from '@open-pets/plugin-sdk/host';
import type { PluginValues } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { approvalsFor, checkApproved } from './approvals.ts';
import { attempt } from './attempt.ts';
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
export interface PluginLibrary {
  /** A plugin that cannot be read comes back broken. */
  all: Refusable<InstalledPlugin[]>;
  /** Installs a copy of a folder, turned on. An update keeps it on or off, and keeps its data. */
  add(folder: string, approved: readonly string[]): Refusable<void>;
  /** `approved` is what the user has just been shown, and adds to what they approved before. */
  enable(id: string, approved: readonly string[]): Refusable<void>;
  disable(id: string): Refusable<void>;
  configure(id: string, values: PluginValues): Refusable<void>;
  /** Does nothing when the copy that broke has been replaced or removed meanwhile. */
  markBroken(plugin: InstalledPlugin, reason: string): Refusable<void>;
  /** Runs `stop` first, because a plugin that still runs could write its folder again. */
  remove(id: string, stop: Effect.Effect<void>): Refusable<void>;
}

/**
 * A bundled plugin that was approved may start to keep data of its own. That shows nothing and reads
 * nothing of the user's, so an upgrade does not stop the plugin to ask.
 */
function withStorageApproved(record: PluginRecord): PluginRecord {
  const { approved } = record;
  return approved.length > 0
    ? { ...record, approved: [...new Set([...approved, 'storage'])] }
    : record;
}

/**
 * Merges new settings into the saved ones. If the change leaves none of the plugin's old hosts, its
 * secrets are cleared, so that one server's token is never sent to another.
 */
function configAfter(manifest: Manifest, saved: PluginValues, entered: PluginValues): PluginValues {
  const before = hostsOf(manifest, saved);
  const after = hostsOf(manifest, { ...saved, ...entered });
  const hasMoved = before.length > 0 && !before.some((host) => after.includes(host));
  const forgotten = manifest.configSchema.filter(({ type }) => hasMoved && type === 'secret');
  return { ...saved, ...Object.fromEntries(forgotten.map(({ id }) => [id, null])), ...entered };
}

function writeFiles(folder: string, files: PluginPackage['files']): void {
  for (const [file, bytes] of files) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, bytes, { mode: 0o600, flush: true });
  }
}

function removeOtherCopies(home: string, kept: string): void {
  for (const name of readdirSync(home)) {
    if (name.startsWith('files-') && name !== kept) rmSync(join(home, name), { recursive: true });
  }
}

/** `locale` gives the one to read the plugins in. Without one they follow the system. */
export function pluginLibrary(
  machine: Machine,
  dist: string,
  locale: () => string | undefined,
): PluginLibrary {
  const bundledFolder = join(dist, 'plugins', 'bundled');
  const isBundled = (id: string): boolean => readdirSync(bundledFolder).includes(id);
  const ids = attempt(() => [...new Set([...readdirSync(bundledFolder), ...recordedIds(machine)])]);
  const readRecord = (id: string) =>
    Effect.map(recordFile(machine, id).read, (record = UNTOUCHED) =>
      isBundled(id) ? withStorageApproved(record) : record,
    );
  const save = (id: string, record: PluginRecord) => recordFile(machine, id).write(record);

  const readContents = Effect.fnUntraced(function* (id: string, record: PluginRecord) {
    const folder = record.files ? pluginPath(machine, id, record.files) : join(bundledFolder, id);
    const read = yield* attempt(() => readPackage(folder, locale()));
    if (read.problems || read.value.manifest.id !== id) {
      const why = read.problems ? describeProblems(read.problems) : 'its id has changed';
      return yield* requestFailed(`Its files are damaged (${why}). Add it again, or remove it.`);
    }
    const { files, ...contents } = read.value;
    return { ...contents, folder };
  });

  function inspect(id: string): Effect.Effect<InstalledPlugin> {
    const bundled = isBundled(id);
    const asBroken = (record: PluginRecord) =>
      Effect.catch(({ message }: Error) =>
        Effect.succeed({ id, bundled, record: { ...record, broken: message } }),
      );
    return readRecord(id).pipe(
      Effect.flatMap((record) =>
        readContents(id, record).pipe(
          Effect.map((contents) => ({ id, bundled, record, contents })),
          asBroken(record),
        ),
      ),
      asBroken(UNTOUCHED),
    );
  }

  /** An id names a folder, so every id from a caller passes this first. */
  const checkKnown = Effect.fnUntraced(function* (id: string) {
    if ((yield* ids).includes(id)) return;
    return yield* requestFailed(
      `There is no plugin ${JSON.stringify(id)}. "openpets plugin list" shows them all.`,
    );
  });

  const readIntact = Effect.fnUntraced(function* (id: string) {
    yield* checkKnown(id);
    const record = yield* readRecord(id);
    return { record, manifest: (yield* readContents(id, record)).manifest };
  });

  return {
    all: Effect.flatMap(ids, (all) => Effect.forEach(all, inspect)),

    add: Effect.fnUntraced(function* (folder, approved) {
      const read = yield* attempt(() => readPackage(folder));
      if (read.problems)
        return yield* requestFailed(
          `${folder} is not a valid plugin: ${describeProblems(read.problems)}`,
        );
      const { manifest, files } = read.value;
      const { id, name } = manifest;
      if (isBundled(id))
        return yield* requestFailed(
          `${id} is the id of a plugin that ships with OpenPets. Give yours another.`,
        );
      yield* checkApproved(name, approvalsFor(manifest, {}), approved);

      const old = (yield* recordFile(machine, id).read) ?? { ...UNTOUCHED, enabled: true };
      const { enabled, config } = old;
      const kept = approvalsFor(manifest, config).filter(
        (each) => approved.includes(each) || old.approved.includes(each),
      );
      const copy = `files-${randomBytes(4).toString('hex')}`;
      yield* attempt(() => writeFiles(pluginPath(machine, id, copy), files));
      // One atomic write switches from the old copy to the new one.
      yield* save(id, { enabled, approved: kept, config, files: copy });
      yield* attempt(() => removeOtherCopies(pluginPath(machine, id), copy));
    }),

    enable: Effect.fnUntraced(function* (id, approved) {
      const { record, manifest } = yield* readIntact(id);
      const needed = approvalsFor(manifest, record.config);
      yield* checkApproved(manifest.name, needed, [...record.approved, ...approved]);
      yield* save(id, { ...record, enabled: true, approved: needed, broken: undefined });
    }),

    disable: Effect.fnUntraced(function* (id) {
      yield* checkKnown(id);
      yield* save(id, { ...(yield* readRecord(id)), enabled: false, broken: undefined });
    }),

    configure: Effect.fnUntraced(function* (id, values) {
      const { record, manifest } = yield* readIntact(id);
      const changed = manifest.configSchema.filter((field) => field.id in values);
      const accepted = yield* attempt(() => acceptValues(changed, values));
      // An emptied setting is kept as null, or a sound that was turned off would get its default.
      const entered = Object.fromEntries(changed.map(({ id }) => [id, accepted[id] ?? null]));
      yield* save(id, { ...record, config: configAfter(manifest, record.config, entered) });
    }),

    markBroken: Effect.fnUntraced(function* ({ id, record: { files } }, reason) {
      const record = yield* readRecord(id);
      if (record.files === files) yield* save(id, { ...record, broken: reason });
    }),

    remove: Effect.fnUntraced(function* (id, stop) {
      yield* checkKnown(id);
      if (isBundled(id))
        return yield* requestFailed(
          `${id} ships with OpenPets. "openpets plugin disable ${id}" turns it off.`,
        );
      yield* stop;
      yield* attempt(() => rmSync(pluginPath(machine, id), { recursive: true }));
    }),
  };
}

export function hostsAskedBy({ contents, record }: InstalledPlugin): string[] {
  return contents ? hostsOf(contents.manifest, record.config) : [];
}

export function configOf({ contents, record }: InstalledPlugin): PluginValues {
  return effectiveConfig(contents?.manifest.configSchema ?? [], record.config);
}
