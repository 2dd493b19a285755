import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { type Problem, jsonPath } from '../problems.ts';
import { oneLine } from '../text.ts';

export const KIB = 1024;
export const MIB = KIB * KIB;

const MAX_TOTAL_BYTES = 32 * MIB;
const MAX_NESTING = 128;

function isTooDeep(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** Reads a plugin's files, never from outside its folder, and collects what is wrong with them. */
export class PluginFolder {
  readonly problems: Problem[] = [];
  /** Every file that was read, by its path in the folder. */
  readonly files = new Map<string, Buffer>();
  #totalBytes = 0;

  constructor(readonly root: string) {}

  report(at: readonly PropertyKey[], message: string): undefined {
    this.problems.push({ path: jsonPath(at), message: oneLine(message) });
  }

  /** `at` is the place in the manifest that a problem is reported under. */
  read(file: string, maxBytes: number, at: readonly PropertyKey[]): Buffer | undefined {
    try {
      const real = realpathSync(join(this.root, file));
      const inside = relative(realpathSync(this.root), real);
      if (inside.split(sep)[0] === '..' || isAbsolute(inside)) {
        return this.report(at, `${file} is a link that leaves the plugin’s folder`);
      }
      const stats = statSync(real);
      if (!stats.isFile()) return this.report(at, `${file} is not a file`);
      if (stats.size > maxBytes) {
        const limit = maxBytes < MIB ? `${maxBytes / KIB} KiB` : `${maxBytes / MIB} MiB`;
        return this.report(at, `${file} is larger than ${limit}`);
      }
      this.#totalBytes += stats.size;
      if (this.#totalBytes > MAX_TOTAL_BYTES) {
        return this.report(at, `${file} takes the plugin past ${MAX_TOTAL_BYTES / MIB} MiB in all`);
      }
      const bytes = readFileSync(real);
      this.files.set(file, bytes);
      return bytes;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const reason = code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`;
      return this.report(at, `${file} ${reason}`);
    }
  }

  readText(file: string, maxBytes: number, at: readonly PropertyKey[]): string | undefined {
    const bytes = this.read(file, maxBytes, at);
    try {
      return bytes && new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      return this.report(at, `${file} must be saved as UTF-8`);
    }
  }

  readJson(file: string, maxBytes: number, at: readonly PropertyKey[]): unknown {
    const text = this.readText(file, maxBytes, at);
    if (text === undefined) return undefined;
    try {
      const json: unknown = JSON.parse(text);
      return isTooDeep(json) ? this.report(at, `${file} nests past ${MAX_NESTING} levels`) : json;
    } catch (error) {
      return this.report(at, `${file} is not JSON: ${(error as Error).message}`);
    }
  }
}
