// Runs before every test file, so that no code under test can find the real home folder, nor
// anything of the file that the same process ran before.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';

const KEPT = /^(PATH|CI|LANG|TMPDIR|TEMP|SystemRoot|ComSpec|PATHEXT|VITEST.*|OPENPETS_TEST_.*)$/i;

for (const name of Object.keys(process.env)) {
  if (!KEPT.test(name)) Reflect.deleteProperty(process.env, name);
}

vi.resetModules();

const home = mkdtempSync(join(tmpdir(), 'openpets-home-'));
Object.assign(process.env, { HOME: home, USERPROFILE: home });
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true, force: true });
});
