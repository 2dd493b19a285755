import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';
import { type Bundle, type Installation, distinctBundles } from '../launch.ts';
import { copyBundle, deleteBundle } from './bundles.ts';
import { readStored, recordPath, writeStored } from './stored.ts';

/** A bundle's name is one path segment, so that nothing outside our folder is ever deleted. */
const BUNDLE_NAME = /^\w[\w.-]*$/;

const Connection = Schema.Struct({
  version: Schema.Literal(1),
  id: Schema.String,
  scope: Schema.Literals(['user', 'project']),
  /** The project, or at user scope the agent's config folder. */
  folder: Schema.String,
  /** The flags that say which setup of the agent this is. */
  flags: Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Boolean])),
  bundles: Schema.Array(
    Schema.Struct({
      file: Schema.String.check(Schema.isPattern(BUNDLE_NAME)),
      source: Schema.optional(Schema.String),
    }),
  ),
});

/**
 * One place where an agent was connected. These records say which bundles are still in use, and
 * where `remove --all` has to look. Status never comes from them, but from the agent's own files.
 */
export type Connection = typeof Connection.Type;

export type ConnectionKey = Pick<Connection, 'id' | 'scope' | 'folder' | 'flags'>;

function fileOf(machine: Machine, { id, scope, folder, flags }: ConnectionKey): string {
  return recordPath(machine, 'connections', id, [scope, folder, flags]);
}

export function readConnection(machine: Machine, key: ConnectionKey): Connection | undefined {
  return readStored(fileOf(machine, key), Connection);
}

export function listConnections(machine: Machine): Connection[] {
  const folder = dataPath(machine, 'connections');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => readStored(join(folder, name), Connection) ?? []);
}

/** The bundles that nothing would use, were this connection to become `next` and `gone` to go. */
export function bundlesFreedBy(
  machine: Machine,
  key: ConnectionKey,
  next: Connection | undefined,
  gone: readonly ConnectionKey[] = [],
): Bundle[] {
  const leaving = [key, ...gone].map((each) => fileOf(machine, each));
  const others = listConnections(machine).filter(
    (each) => !leaving.includes(fileOf(machine, each)),
  );
  const inUse = [...others, ...(next ? [next] : [])].flatMap(({ bundles }) => bundles);
  const held = distinctBundles(readConnection(machine, key)?.bundles ?? []);
  return held.filter(({ file }) => !inUse.some((bundle) => bundle.file === file));
}

/** Stores a connection, or without one forgets it. Then deletes the bundles that it alone used. */
export function setConnection(
  installation: Installation,
  key: ConnectionKey,
  connection: Connection | undefined,
): void {
  const { machine } = installation;
  const freed = bundlesFreedBy(machine, key, connection);
  if (!connection) rmSync(fileOf(machine, key), { force: true });
  else writeStored(fileOf(machine, key), connection);
  for (const bundle of freed) deleteBundle(installation, bundle);
}

/** Brings every bundle in use up to this installation's build. No agent's config is touched. */
export function refreshBundles(installation: Installation): void {
  const inUse = listConnections(installation.machine).flatMap(({ bundles }) => bundles);
  for (const bundle of distinctBundles(inUse)) copyBundle(installation, bundle);
}
