// A script stands where Electron's binary would: this is about how `start` treats any shell.
import { join } from 'node:path';
import { isAlive } from '@open-pets/protocol/processes';
import { DIST, waitFor } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';

async function startWith(script) {
  const sandbox = useSandbox();
  const binary = sandbox.path('shell');
  if (script) sandbox.write(binary, `#!/bin/sh\n${script}\n`, 0o755);
  const env = {
    DISPLAY: 'none',
    BROWSER: 'true',
    OPENPETS_ELECTRON: binary,
    ELECTRON_RUN_AS_NODE: '1',
  };
  return { sandbox, host: await sandbox.startHost({ env }, []) };
}

it.each([
  [undefined, /shell could not be run \(ENOENT\), so the pet opens in your browser/],
  ['exit 0', /Electron ended \(exit code 0\), so/],
  ['echo "[1:FATAL:main.cc:3] No sandbox. More." >&2; exit 1', /Electron ended \(No sandbox\), so/],
])('falls back to the browser, and says why: %s', async (script, reason) => {
  const { host } = await startWith(script);
  await expect.poll(() => host.child.output.stdout).toContain('Pet: http://127.0.0.1');
  expect(host.child.output.stdout).toMatch(reason);
});

it('runs the shell as an app until the host stops', async () => {
  const { sandbox, host } = await startWith(
    'echo "$$ $1 [$ELECTRON_RUN_AS_NODE]" > ~/ran; exec sleep 600',
  );
  const [pid, ...rest] = (await waitFor('the shell', () => sandbox.read('ran'))).split(' ');
  expect(rest.join(' ')).toBe(`${join(DIST, 'desktop')} []\n`);

  await sandbox.openpets(['stop']);
  expect((await host.child.finished).stdout).not.toContain('browser');
  await expect.poll(() => isAlive(Number(pid))).toBe(false);
});
