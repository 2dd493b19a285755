// On Windows a rename fails while another program, such as a virus scanner, has the file open.
import { renameSync } from 'node:fs';

const IN_USE = ['EPERM', 'EBUSY'];
const PAUSES_MS = [10, 20, 40, 80, 160, 320];

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Runs work that ends in a rename. On Windows it tries for about 0.6 s while the file is in use. */
export function retryWhileInUse(work: () => void, platform = process.platform): void {
  for (const pause of platform === 'win32' ? PAUSES_MS : []) {
    try {
      return work();
    } catch (error) {
      if (!IN_USE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      sleep(pause);
    }
  }
  work();
}

export function renameWithRetry(from: string, to: string): void {
  retryWhileInUse(() => renameSync(from, to));
}
