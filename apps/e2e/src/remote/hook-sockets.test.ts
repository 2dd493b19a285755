import { join } from 'node:path';
import { DIST, pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';

const HOOK = join(DIST, 'runtime', 'claude-hook.cjs');
const SILENT = { code: 0, signal: null, stdout: '', stderr: '' };

// Too long for a pipe to hold, so part of it arrives while the hook is reading.
const LONG = 'x'.repeat(2_000_000);

const preload = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

/** Stops the hook for longer than its deadline once it has its input, as a busy machine can. */
const STALL = `
  const { parse } = JSON;
  JSON.parse = (text) => {
    if (text.includes('hook_event_name')) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    }
    return parse(text);
  };`;

describe.each(['local', 'remote'])('a %s hook', (mode) => {
  it.each([
    ['warns of every deprecation', ['--pending-deprecation'], LONG],
    ['stalls', preload(STALL), 'Hello'],
    ['stalls over a long input', preload(STALL), LONG],
  ])('reports silently on a Node that %s', async (_, flags, prompt) => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const env = mode === 'remote' ? (await pairWith(host)).env : {};
    const input = JSON.stringify({
      hook_event_name: 'UserPromptSubmit',
      session_id: 'one',
      prompt,
    });
    expect(
      await sandbox.run(process.execPath, [...flags, HOOK, '--openpets-managed'], { input, env }),
    ).toEqual(SILENT);
    await expect.poll(() => host.sessions()).toMatchObject([{ agent: 'claude', state: 'busy' }]);
  });
});
