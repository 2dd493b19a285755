import { CLI, waitFor } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';

const LOGIN_ENTRY = '.config/autostart/openpets-companion.desktop';

function useHome() {
  const sandbox = useSandbox();
  sandbox.write('.config/zed/settings.json', '{}');
  onTestFinished(async () => void (await sandbox.openpets(['stop'])));
  return sandbox;
}

/** Goes through `setup` on a terminal, which is gone afterwards, and answers its last questions. */
async function setUp(sandbox, answers) {
  const env = { NODE: process.execPath, CLI };
  const line = 'stty cols 200 rows 50; "$NODE" "$CLI" setup';
  const child = sandbox.spawn('script', ['-qec', line, '/dev/null'], { env });
  for (const [question, keys] of Object.entries({ 'Which agents': '\r', Apply: 'y', ...answers })) {
    await waitFor(question, () => child.output.stdout.includes(question));
    child.process.stdin.write(keys);
  }
  return child.finished;
}

const isRunning = async (sandbox) =>
  JSON.parse((await sandbox.openpets(['status', '--json'])).stdout).appRunning;

describe.skipIf(process.platform !== 'linux' || lacks('script'))('the end of setup', () => {
  test('starts OpenPets, now and at login, on a yes', async () => {
    const sandbox = useHome();
    expect((await setUp(sandbox, { 'Start OpenPets now': 'y', 'log in': 'y' })).code).toBe(0);
    expect(await isRunning(sandbox)).toBe(true);
    expect(sandbox.read(LOGIN_ENTRY)).toContain(CLI);
  });

  test('asks only about login where OpenPets runs, and takes Enter as a no', async () => {
    const sandbox = useHome();
    await sandbox.startHost();
    expect((await setUp(sandbox, { 'log in': '\r' })).stdout).not.toContain('Start OpenPets now');
    expect(sandbox.read(LOGIN_ENTRY)).toBeUndefined();
  });

  test.each([
    ['a no', (sandbox) => setUp(sandbox, { 'Start OpenPets now': 'n' })],
    ['--yes', (sandbox) => sandbox.openpets(['setup', '--yes'])],
  ])('starts nothing after %s, and says how to', async (_name, run) => {
    const sandbox = useHome();
    expect((await run(sandbox)).stdout).toContain('openpets start --detach');
    expect(await isRunning(sandbox)).toBe(false);
  });
});

test.skipIf(process.platform !== 'linux').each(['running', 'stopped'])(
  '`remove --all` ends the start at login, with the host %s, once that is agreed to',
  async (state) => {
    const sandbox = useSandbox();
    let host = await sandbox.startHost();
    await host.call('settings.update', { startAtLogin: true });
    if (state === 'stopped') await host.stop();

    expect((await sandbox.openpets(['remove', '--all', '--dry-run'])).stdout).toContain(
      LOGIN_ENTRY,
    );
    expect((await sandbox.openpets(['remove', '--all'])).stderr).toContain('--yes');
    expect(sandbox.read(LOGIN_ENTRY)).toContain(CLI);
    expect((await sandbox.openpets(['remove', '--all', '--yes'])).stdout).toContain(
      'no longer starts',
    );
    expect(sandbox.read(LOGIN_ENTRY)).toBeUndefined();

    if (state === 'stopped') host = await sandbox.startHost();
    expect(await host.call('settings.update', {})).toMatchObject({ startAtLogin: false });
  },
);
