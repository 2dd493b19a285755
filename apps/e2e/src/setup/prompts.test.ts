import { mkdirSync, symlinkSync } from 'node:fs';
import { CLI, waitFor } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';

const ZED = '.config/zed/settings.json';

/** Runs the command on a terminal of its own, typing each answer once its question shows. */
async function atTerminal(sandbox, args, ...dialogue) {
  const line = `stty cols 200 rows 50; "$NODE" "$CLI" ${args}`;
  const env = { NODE: process.execPath, CLI };
  const child = sandbox.spawn('script', ['-qec', line, '/dev/null'], { env });
  for (const [question, keys] of dialogue) {
    await waitFor(question, () => child.output.stdout.includes(question));
    child.process.stdin.write(keys);
  }
  return child.finished;
}

// The options of `script` are those of util-linux.
describe.skipIf(process.platform !== 'linux' || lacks('script'))('at a terminal', () => {
  test('Enter alone is a no', async () => {
    const sandbox = useSandbox();
    const { code } = await atTerminal(sandbox, 'configure --agent zed', ['Apply', '\r']);
    expect([code, sandbox.read(ZED)]).toEqual([1, undefined]);
  });

  test("a yes typed at a preview that names a link's target writes through it", async () => {
    const sandbox = useSandbox();
    const target = sandbox.write('dotfiles/zed.json', '{}');
    mkdirSync(sandbox.path('.config/zed'), { recursive: true });
    symlinkSync(target, sandbox.path(ZED));
    const { stdout } = await atTerminal(sandbox, 'configure --agent zed', ['Apply', 'y']);
    expect(stdout.split('Apply')[0]).toContain(target);
    expect(stdout.split('Apply')[0]).toContain('Zed (user scope): create 1 file, edit 1 file.');
    expect(sandbox.read(target)).toContain('openpets');
  });

  test('setup connects only the agents that stay ticked', async () => {
    const sandbox = useSandbox();
    sandbox.write('.claude/settings.json', '{}');
    sandbox.write(ZED, '{}');
    await atTerminal(sandbox, 'setup', ['Which agents', ' \r'], ['Apply', 'y'], ['Start', 'n']);
    expect(sandbox.read('.claude/settings.json')).toBe('{}');
    expect(sandbox.read(ZED)).toContain('openpets');
  });
});
