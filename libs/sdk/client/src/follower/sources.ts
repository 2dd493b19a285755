// Watches the files of some sources, and reads what is new in them. It has no timer of its own.
import { type FSWatcher, type Stats, existsSync, readdirSync, statSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Reader, Source } from './mapping.ts';
import { RewrittenFile, Tail } from './tail.ts';

/** Past these, an early subagent's source and the file that changed longest ago are let go. */
const MAX_SOURCES = 64;
const MAX_FILES_OF_SOURCE = 32;

type Listener = Pick<Reader, 'record' | 'replaced' | 'removed'>;

interface Found {
  source: Source;
  path: string;
  stats: Stats;
}

function includes({ files }: Source, name: string): boolean {
  return files.startsWith('*') ? name.endsWith(files.slice(1)) : name === files;
}

function filesOf(source: Source): Found[] {
  const isListed = source.files.startsWith('*') && existsSync(source.folder);
  const found = (isListed ? readdirSync(source.folder) : [source.files])
    .filter((name) => includes(source, name))
    .flatMap((name) => {
      const path = join(source.folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ source, path, stats }] : [];
    });
  return found.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs).slice(-MAX_FILES_OF_SOURCE);
}

function nearestExisting(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder
    ? folder
    : nearestExisting(dirname(folder));
}

export class Sources {
  #sources: Source[] = [];
  readonly #files = new Map<string, { source: Source; file?: Tail | RewrittenFile }>();
  readonly #watchers = new Map<string, FSWatcher>();

  /** Records from before `since` are old. `wake` is called whenever there may be something to read. */
  constructor(
    private readonly since: number,
    private readonly wake: () => void,
  ) {}

  add(source: Source): void {
    const isSame = ({ folder, files }: Source): boolean =>
      folder === source.folder && files === source.files;
    if (this.#sources.some(isSame)) return;
    if (this.#sources.push(source) > MAX_SOURCES) this.#sources.splice(MAX_SOURCES / 2, 1);
    if (source.wasSeen) this.#files.set(join(source.folder, source.files), { source });
    this.wake();
  }

  /** Notes how long each file is now. The function that it returns reads that far, and no further. */
  measure(): (listener: Listener) => void {
    // The watches come first, so that nothing can be written unseen between the look and the watch.
    this.#watchAll();
    const found = this.#sources.flatMap(filesOf);
    return (listener) => {
      for (const each of found) this.#read(each, listener);
      for (const [path, { source }] of this.#files) {
        if (found.some((each) => each.path === path)) continue;
        this.#files.delete(path);
        listener.removed?.(source.name);
      }
    };
  }

  #read({ source, path, stats }: Found, listener: Listener): void {
    let file = this.#files.get(path)?.file;
    const wasReplaced = file?.isReplaced(stats) ?? false;
    let isOld = !file || wasReplaced;
    if (wasReplaced) listener.replaced?.(source.name);
    if (!file || wasReplaced) {
      file = source.isRewritten ? new RewrittenFile(path) : new Tail(path, stats.ino);
      this.#files.set(path, { source, file });
      this.wake();
    }

    try {
      file.read(stats, (record, isFirst) => {
        isOld &&= wasReplaced || !(Date.parse(String(record.timestamp)) >= this.since);
        listener.record(record, { source: source.name, isFirst, isOld });
      });
    } catch (error) {
      // It was deleted since it was measured, which the next look shows.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }

  /** Files are watched as well as folders, because macOS does not tell a folder of a write to an open file. */
  #watchAll(): void {
    const folders = this.#sources.map(({ folder }) => nearestExisting(folder));
    const wanted = new Map<string, string>();
    for (const path of [...folders, ...this.#files.keys()]) {
      const inode = statSync(path, { throwIfNoEntry: false })?.ino;
      if (inode !== undefined) wanted.set(`${inode} ${path}`, path);
    }
    for (const [key, watcher] of this.#watchers) {
      if (!wanted.has(key) && this.#watchers.delete(key)) watcher.close();
    }
    for (const [key, path] of wanted) if (!this.#watchers.has(key)) this.#watch(key, path);
  }

  #watch(key: string, path: string): void {
    // Other sessions write to the same folders, and are no reason to wake up.
    const matters = (name: string | null): boolean =>
      !name ||
      path.endsWith(name) ||
      this.#sources.some((source) =>
        source.folder === path
          ? includes(source, name)
          : source.folder.startsWith(join(path, name)),
      );
    try {
      const watcher = watch(path, (_change, name) => matters(name) && this.wake());
      this.#watchers.set(key, watcher.on('error', this.wake));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      this.wake();
    }
  }
}
