import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import { folderIdentity, isLink, realPath } from './locate.ts';
import { type FileReceipt, Origin, noteOrigin, originAt } from './origins.ts';
import { ownJsonText } from './own-files.ts';
import type { ConfigFile, Located } from './plan.ts';
import { hashOf, readBytes } from './read.ts';

const Stored = Schema.Struct({
  version: Schema.Literal(1),
  /** The file as its agent names it. */
  path: Schema.String,
  /** Where that led, when it was somewhere else. */
  target: Schema.optional(Schema.String),
  /** For a project's file, a name that outlasts the project's. */
  inProject: Schema.optional(Schema.String),
  origins: Schema.Record(Schema.String, Origin),
  wrote: Schema.optional(Schema.Array(Schema.String)),
});
type Stored = typeof Stored.Type;

/** A name for a path that is safe to use as a file name. */
export function pathKey(path: string): string {
  return hashOf(path).slice(0, 16);
}

export function receiptPath(machine: Machine, target: string): string {
  return dataPath(machine, 'receipts', `${pathKey(target)}.json`);
}

/** An empty file here says that we made the folder, and may remove it once it is empty. */
export function folderReceiptPath(machine: Machine, folder: string): string {
  return dataPath(machine, 'receipts', `${pathKey(folder)}.folder`);
}

function nameInProject({ path, project }: ConfigFile): string | undefined {
  const identity = project && folderIdentity(project);
  return identity && `${identity}/${relative(project, path)}`;
}

function readStored(path: string): Stored | undefined {
  const text = readBytes({ path, maxBytes: Infinity })?.toString();
  return Option.getOrUndefined(Schema.decodeUnknownOption(Schema.fromJsonString(Stored))(text));
}

/** A file stays the same one when links to it come and go, and when its project is renamed. */
function isAbout(stored: Stored, { file, target, behindLink }: Located): boolean {
  const earlier = stored.target ?? stored.path;
  if (existsSync(earlier)) {
    return realPath(earlier) === target || (stored.path === file.path && !behindLink);
  }
  return (
    stored.path === file.path || (!!stored.inProject && stored.inProject === nameInProject(file))
  );
}

function findStored(machine: Machine, located: Located): { path: string; stored?: Stored } {
  const usual = receiptPath(machine, located.target);
  const stored = readStored(usual);
  if (stored) return { path: usual, stored };

  const folder = dataPath(machine, 'receipts');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  for (const path of names
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))) {
    const other = readStored(path);
    if (other && isAbout(other, located)) return { path, stored: other };
  }
  return { path: usual };
}

/** A lost or damaged receipt is an empty one: removal still takes out our entries. */
export function readReceipt(machine: Machine, located: Located): FileReceipt {
  const { path, stored } = findStored(machine, located);
  const origins = { ...stored?.origins };
  // A file that the user has moved behind a link is theirs now. Deleting it would break the link.
  if (stored && isLink(located.file.path) && (stored.target ?? stored.path) !== located.target) {
    const isOursWhole = Object.keys(origins).length === 0;
    if (isOursWhole || origins.file?.was === 'absent') origins.file = { was: 'container' };
    if (originAt(origins, [])?.was === 'absent') noteOrigin(origins, [], { was: 'container' });
  }
  return { path, origins, wrote: stored?.wrote ?? [] };
}

export function encodeReceipt(
  { file, target }: Located,
  { origins, wrote }: FileReceipt,
): Buffer | undefined {
  if (Object.keys(origins).length + wrote.length === 0) return undefined;
  const { path } = file;
  const names = {
    path,
    target: target === path ? undefined : target,
    inProject: nameInProject(file),
  };
  const stored: Stored = { version: 1, ...names, origins, wrote };
  return Buffer.from(ownJsonText(stored));
}
