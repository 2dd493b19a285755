import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { PetError, messageOf, refuse } from '../errors.ts';
import { MAX_BYTES, MAX_ZIP_ENTRIES, checkSize } from '../limits.ts';
import { MANIFEST_NAMES } from './manifest.ts';
import type { PackSource } from './pack.ts';

const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** The zip reader itself refuses names that escape, and entries longer than they claim to be. */
function explain(error: unknown): never {
  if (error instanceof PetError) throw error;
  const escaping = /^(?:invalid relative|absolute) path: (.*)/s.exec(messageOf(error));
  return refuse(
    escaping
      ? `the zip entry ${escaping[1]} leads outside the pack.`
      : `it is not a valid zip file (${messageOf(error)}).`,
  );
}

/** Checks every entry, wanted or not, and returns the files by path. */
async function listFiles(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > MAX_ZIP_ENTRIES) {
    refuse(`the zip has ${zip.entryCount} entries, over the limit of ${MAX_ZIP_ENTRIES}.`);
  }
  const files = new Map<string, Entry>();
  const seen = new Set<string>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const path = posix.normalize(entry.fileName);
    if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK) {
      refuse(`the zip entry ${path} is a symbolic link. Put the real file in the pack.`);
    }
    if (entry.isEncrypted()) refuse(`${path} is encrypted. Zip the pack with no password.`);
    if (seen.has(path.toLowerCase())) refuse(`the zip holds ${path} twice.`);
    seen.add(path.toLowerCase());
    unpacked += entry.uncompressedSize;
    checkSize(`unpacked, ${path}`, entry.uncompressedSize, MAX_BYTES.file);
    checkSize(`unpacked as far as ${path}, the zip`, unpacked, MAX_BYTES.unpacked);
    if (!path.endsWith('/') && !path.startsWith('__MACOSX/')) files.set(path, entry);
  }
  return files;
}

/** The folder of the manifest that is nearest to the top. */
function findRoot(paths: string[]): string {
  const depthOf = (path: string): number => path.split('/').length;
  const manifests = paths.filter((path) =>
    MANIFEST_NAMES.some((name) => name === posix.basename(path)),
  );
  const nearest = Math.min(...manifests.map(depthOf));
  const [root = '.', ...others] = new Set(
    manifests.filter((path) => depthOf(path) === nearest).map((path) => posix.dirname(path)),
  );
  if (others.length > 0) {
    refuse(
      `the zip holds several pets (${root}, ${others[0]}). Unpack it and install each folder.`,
    );
  }
  return root;
}

async function unpack(zip: ZipFile, entry: Entry, limit: number): Promise<Buffer> {
  checkSize(entry.fileName, entry.uncompressedSize, limit);
  const damaged = `the zip entry ${entry.fileName} is damaged`;
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch((error: unknown) => refuse(`${damaged} (${messageOf(error)}).`));
  if (crc32(bytes) !== entry.crc32) refuse(`${damaged}. Download it again.`);
  return bytes;
}

/** Nothing is written under a name that the zip chose: wanted entries are read into memory. */
export async function zipSource(bytes: Buffer, name: string): Promise<PackSource> {
  checkSize('the zip', bytes.length, MAX_BYTES.zip);
  const zip = await fromBufferPromise(bytes).catch(explain);
  const entries = await listFiles(zip).catch(explain);
  const paths = [...entries.keys()];
  const root = findRoot(paths);
  return {
    name: root === '.' ? name : posix.basename(root),
    files: paths.filter((path) => posix.dirname(path) === root).map((path) => posix.basename(path)),
    read: async (path, limit) => {
      const entry = entries.get(posix.join(root, path));
      return entry && unpack(zip, entry, limit);
    },
  };
}
