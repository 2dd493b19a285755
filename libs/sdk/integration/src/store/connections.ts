import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { folderIdentity } from '@open-pets/config';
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
  /** What a project is known by once it has been renamed. */
  identity: Schema.optional(Schema.String),
  /** The variables that move the agent's folder, as they were. */
  variables: Schema.optional(Schema.Record(Schema.String, Schema.String)),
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

/** A project that was renamed is looked for beside its old name. */
export function presentFolder({ folder, identity }: Connection): string {
  const parent = dirname(folder);
  if (!identity || existsSync(folder) || !existsSync(parent)) return folder;
  const siblings = readdirSync(parent, { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  const paths = siblings.map(({ name }) => join(parent, name));
  return paths.find((path) => folderIdentity(path) === identity) ?? folder;
}

/** Whether a record is of this setup, also when its project has been moved since. */
export function isRecordOf(record: Connection, key: ConnectionKey): boolean {
  const { id, scope, flags, folder, identity } = record;
  if (!isDeepStrictEqual([id, scope, flags], [key.id, key.scope, key.flags])) return false;
  return folder === key.folder || (!!identity && identity === folderIdentity(key.folder));
}

export function readConnection(machine: Machine, key: ConnectionKey): Connection | undefined {
  return listConnections(machine).find((record) => isRecordOf(record, key));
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
  const others = listConnections(machine).filter(
    (record) => ![key, ...gone].some((each) => isRecordOf(record, each)),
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
  const earlier = readConnection(machine, key);
  if (connection) writeStored(fileOf(machine, connection), connection);
  if (earlier && earlier.folder !== connection?.folder)
    rmSync(fileOf(machine, earlier), { force: true });
  for (const bundle of freed) deleteBundle(installation, bundle);
}

/** Brings every bundle in use up to this installation's build. No agent's config is touched. */
export function refreshBundles(installation: Installation): void {
  const inUse = listConnections(installation.machine).flatMap(({ bundles }) => bundles);
  for (const bundle of distinctBundles(inUse)) copyBundle(installation, bundle);
}
