// A script stands where Electron's binary would: this is about how `start` treats any shell.
import { join } from 'node:path';
import { isAlive } from '@open-pets/protocol/processes';
import { DIST, waitFor } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';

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

describe('start --detach', () => {
  function useDetaching() {
    const sandbox = useSandbox();
    onTestFinished(async () => void (await sandbox.openpets(['stop'])));
    return {
      sandbox,
      detach: (flags = [], env = {}) => sandbox.openpets(['start', '--detach', ...flags], { env }),
    };
  }

  it('returns once the host is up, apart from the terminal, and a second one finds it', async () => {
    const { sandbox, detach } = useDetaching();
    const first = await detach(['--headless']);
    expect(first).toMatchObject({ code: 0, stderr: '' });
    expect(first.stdout).toMatch(/^OpenPets is running. Run "openpets stop".*\nPet: http:\S+\n$/);
    expect((await sandbox.openpets(['status'])).code).toBe(0);
    const { pid } = JSON.parse(sandbox.read('../run/openpets/ipc.json'));
    // It leads a process group, so the terminal's Ctrl+C and hang-up do not reach it.
    expect(process.kill(-pid, 0)).toBe(true);

    const second = await detach(['--headless']);
    expect(second.stdout).toMatch(/^OpenPets is already running.\nPet: http:\S+\n$/);
    await sandbox.openpets(['stop']);
    await expect.poll(() => isAlive(pid)).toBe(false);
  });

  it('passes on why the pet opens in the browser, and plays the demo', async () => {
    const { sandbox, detach } = useDetaching();
    const env = { DISPLAY: 'none', BROWSER: 'true', OPENPETS_ELECTRON: sandbox.path('absent') };
    expect((await detach(['--demo'], env)).stdout).toMatch(/could not be run.*browser.\nPet: /);
    await expect
      .poll(async () => (await sandbox.openpets(['sessions'])).stdout)
      .toContain('demo-shop');
  });

  it('fails with the host’s own reason', async () => {
    const { sandbox, detach } = useDetaching();
    const env = { OPENPETS_DISCOVERY_FILE: join(sandbox.write('file', ''), 'ipc.json') };
    const { code, stderr } = await sandbox.openpets(['start', '--headless'], { env });
    expect(code).toBe(1);
    expect(await detach(['--headless'], env)).toMatchObject({ code, stderr, stdout: '' });
  });
});
