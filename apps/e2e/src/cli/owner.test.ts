import { chownSync, readdirSync } from 'node:fs';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';

describe.runIf(process.geteuid?.() === 0)("as root in another user's home", () => {
  function useTheirHome() {
    const sandbox = useSandbox();
    chownSync(sandbox.home, 12_345, 12_345);
    return sandbox;
  }

  test.each([
    ['start', '--headless', '--detach'],
    ['open'],
    ['setup', '--yes'],
    ['doctor'],
    ['install', '--import'],
    ['pets', 'default', 'bolt'],
    ['plugin', 'enable', 'openpets.focus-timer', '--yes'],
    ['remote', 'enable', '--bind', '127.0.0.1', '--port', '37645', '--yes'],
  ])('%s is refused, and writes nothing', async (...args) => {
    const sandbox = useTheirHome();
    const result = await sandbox.openpets(args);
    await sandbox.openpets(['stop']);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('without sudo') });
    expect(readdirSync(sandbox.home)).toEqual([]);
  });

  test('help still shows, and a refusal keeps to --json', async () => {
    const sandbox = useTheirHome();
    expect((await sandbox.openpets(['start', '--help'])).code).toBe(0);
    const { stdout } = await sandbox.openpets(['pets', 'import', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false });
  });
});
