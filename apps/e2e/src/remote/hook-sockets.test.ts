import { join } from 'node:path';
import { DIST, pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';

const HOOK = join(DIST, 'runtime', 'claude-hook.cjs');
const SILENT = { code: 0, signal: null, stdout: '', stderr: '' };

// Too long for a pipe to hold, so part of it arrives while the hook is reading.
const prompt = 'x'.repeat(2_000_000);
const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 'one', prompt });

describe.each(['local', 'remote'])('a %s hook', (mode) => {
  it.each([
    ['warns of every deprecation', ['--pending-deprecation']],
    ['has no raw handles', ['--import', 'data:text/javascript,delete process.binding']],
  ])('reports silently on a Node that %s', async (_, flags) => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const env = mode === 'remote' ? (await pairWith(host)).env : {};
    expect(await sandbox.run(process.execPath, [...flags, HOOK], { input, env })).toEqual(SILENT);
    await expect
      .poll(() => host.sessions())
      .toMatchObject([{ agent: mode === 'remote' ? 'remote' : 'claude', state: 'busy' }]);
  });
});
