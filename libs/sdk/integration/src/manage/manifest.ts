import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { type Payload, objectIn } from '@open-pets/client/hook';
import { AGENT_ID_PATTERN } from '@open-pets/protocol';
import { INTERFACE_VERSION } from '../integration.ts';

const MAX_MANIFEST_BYTES = 1024 * 1024;
const AT = '$.openpets.integration';

export interface ManifestProblem {
  /** A JSON path in package.json. */
  path: string;
  message: string;
}

/** What `openpets.integration` in a package.json says. */
export interface Manifest {
  id: string;
  name: string;
  /** Absolute. */
  entry: string;
  version?: string;
}

export type Named = Pick<Manifest, 'id' | 'name'>;

function readPackage(folder: string): Payload {
  const path = join(folder, 'package.json');
  if (statSync(path).size > MAX_MANIFEST_BYTES) throw new Error('It is past the limit of 1 MiB.');
  return objectIn(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))));
}

/** A package.json that cannot be read counts, so that checking it can say why. */
export function isIntegrationFolder(folder: string): boolean {
  try {
    return objectIn(readPackage(folder).openpets).integration !== undefined;
  } catch {
    return existsSync(join(folder, 'package.json'));
  }
}

function isFileInside(folder: string, entry: unknown): boolean {
  if (typeof entry !== 'string' || !existsSync(resolve(folder, entry))) return false;
  const real = realpathSync(resolve(folder, entry));
  return real.startsWith(realpathSync(folder) + sep) && statSync(real).isFile();
}

/** Lists every problem, an id that one of `others` has included, and runs none of the package's code. */
export function checkManifest(
  folder: string,
  others: readonly Named[] = [],
): { problems: ManifestProblem[]; manifest?: Manifest } {
  let fields: Payload;
  try {
    fields = readPackage(folder);
  } catch (error) {
    const message = `package.json cannot be read: ${(error as Error).message}`;
    return { problems: [{ path: '$', message }] };
  }
  const { interfaceVersion, id, name, entry } = objectIn(objectIn(fields.openpets).integration);
  const owner = others.find((other) => other.id === id);
  const rules: [field: string, holds: boolean, message: string][] = [
    [
      'interfaceVersion',
      interfaceVersion === INTERFACE_VERSION,
      `The interface version is ${JSON.stringify(interfaceVersion) ?? 'missing'}, and this OpenPets has version ${INTERFACE_VERSION}.`,
    ],
    [
      'id',
      typeof id === 'string' && AGENT_ID_PATTERN.test(id),
      'An id has 1 to 64 of a-z, 0-9, ".", "-" and "_", and starts with a letter or digit.',
    ],
    ['id', !owner, `This is a duplicate id: "${owner?.id}" already belongs to ${owner?.name}.`],
    [
      'name',
      typeof name === 'string' && /^\P{Cc}{1,80}$/u.test(name),
      'A name is one line of 1 to 80 characters.',
    ],
    ['entry', isFileInside(folder, entry), "The entry must be a file in the package's folder."],
  ];
  const problems = rules
    .filter(([, holds]) => !holds)
    .map(([field, , message]) => ({ path: `${AT}.${field}`, message }));
  if (problems.length > 0) return { problems };

  const version = typeof fields.version === 'string' ? fields.version : undefined;
  const manifest = { id, name, version, entry: resolve(folder, entry as string) } as Manifest;
  return { problems, manifest };
}
