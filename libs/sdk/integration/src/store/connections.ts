import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Schema from 'effect/Schema';
import type { Bundle, Installation } from '../launch.ts';
import { copyBundle, deleteBundle } from './bundles.ts';
import { readStored, writeStored } from './stored.ts';

/** A bundle's name is one path segment, so that nothing outside our folder is ever deleted. */
export const BUNDLE_NAME = /^\w[\w.-]*$/;

const Connection = Schema.Struct({
  version: Schema.Literal(1),
  id: Schema.String,
  scope: Schema.Literals(['user', 'project']),
  /** The project, or at user scope the agent's config folder. */
  folder: Schema.String,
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

export type ConnectionKey = Pick<Connection, 'id' | 'scope' | 'folder'>;

function fileOf(machine: Machine, { id, scope, folder }: ConnectionKey): string {
  const hash = createHash('sha256').update(`${scope}\0${folder}`).digest('hex').slice(0, 16);
  return dataPath(machine, 'connections', `${id}-${hash}.json`);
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

function bundlesInUse(machine: Machine): Map<string, Bundle> {
  const bundles = listConnections(machine).flatMap((connection) => connection.bundles);
  return new Map(bundles.map((bundle) => [bundle.file, bundle]));
}

/** Stores a connection, or without one forgets it. Then deletes the bundles that it alone used. */
export function setConnection(
  installation: Installation,
  key: ConnectionKey,
  connection: Connection | undefined,
): void {
  const { machine } = installation;
  const before = readConnection(machine, key);
  if (connection) writeStored(fileOf(machine, key), connection);
  else rmSync(fileOf(machine, key), { force: true });

  const inUse = bundlesInUse(machine);
  for (const bundle of before?.bundles ?? []) {
    if (!inUse.has(bundle.file)) deleteBundle(installation, bundle);
  }
}

/** Brings every bundle in use up to this installation's build. No agent's config is touched. */
export function refreshBundles(installation: Installation): void {
  for (const bundle of bundlesInUse(installation.machine).values()) {
    copyBundle(installation, bundle);
  }
}
