import { useSandbox } from '@open-pets/testing/vitest';
import { expect, test } from 'vitest';

test('sessions tells each detail, and the context where an agent gives it', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  let at = Date.now();
  const send = (session, change) =>
    host.call('session.event', { agent: 'codex', session, at: ++at, ...change });
  const listed = async () => (await sandbox.openpets(['sessions'])).stdout.split('\n');

  await send('a', { kind: 'prompt' });
  await send('a', { kind: 'done', detail: 'background' });
  expect((await listed())[0]).not.toContain('CONTEXT');

  await send('b', { kind: 'wait', need: 'approval', detail: 'plan', context: 41.6 });
  await send('c', { kind: 'progress', detail: 'retrying', context: 0 });
  expect(await listed()).toEqual([
    expect.stringMatching(/FOR +CONTEXT +ID$/),
    expect.stringMatching(/^needs you: plan awaits review .* 42% +codex:b$/),
    expect.stringMatching(/^done: task still running .*s +codex:a$/),
    expect.stringMatching(/^busy: retrying .* 0% +codex:c$/),
    '',
  ]);
});

test('the dismissed row of an MCP client can be restored, and an unknown one cannot', async () => {
  const host = await useSandbox().startHost();
  const { leaseId } = await host.call('lease.acquire', { agent: { id: 'zed' } });
  await host.call('pet.react', { reaction: 'waving', leaseId });
  const [{ id }] = await host.sessions();

  await host.call('sessions.dismiss', { id });
  expect(await host.sessions()).toEqual([]);
  await host.call('sessions.restore', { id });
  expect(await host.sessions()).toMatchObject([{ id }]);
  await expect(host.call('sessions.restore', { id: 'zed:gone' })).rejects.toThrow('no such');
});
