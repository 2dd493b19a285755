import { type FSWatcher, readFileSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type Payload, harmless, objectIn } from '@open-pets/client/in-process';

/**
 * Tells of a session's manifest now, and each time that Cline rewrites it. Its `status` is `pending`
 * for exactly as long as a request for approval is open. Returns the way to stop.
 */
export function watchManifest(file: string, onChange: (manifest: Payload) => void): () => void {
  // A file that is caught half written is read again at the next change.
  const read = harmless(() => onChange(objectIn(JSON.parse(readFileSync(file, 'utf8')))));
  let watcher: FSWatcher | undefined;
  harmless(() => {
    watcher = watch(dirname(file), { persistent: false }, (_change, name) => {
      if (!name || name.startsWith(basename(file))) read();
    }).on('error', () => watcher?.close());
  })();
  read();
  return () => watcher?.close();
}
