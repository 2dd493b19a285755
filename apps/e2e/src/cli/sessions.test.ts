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

test('a session is renamed, muted, seen and dismissed by its label', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const event = { agent: 'codex', project: 'shop', at: Date.now() };
  await host.call('session.event', { ...event, session: 'a', kind: 'done' });
  await host.call('session.event', { ...event, session: 'b', kind: 'prompt', branch: 'cart' });
  const json = async (...args) => JSON.parse((await sandbox.openpets([...args, '--json'])).stdout);

  expect(await json('rename', 'shop · cart', '購入')).toEqual({
    ok: true,
    id: 'codex:b',
    label: '購入',
  });
  expect(await json('mute', '購入')).toMatchObject({ ok: true, muted: true });
  expect((await sandbox.openpets(['sessions'])).stdout).toMatch(
    /SESSION +NOTES.*\ndone +Codex +shop +no jump .*\nbusy: thinking +Codex +購入 +muted, no jump /,
  );
  await json('mute', 'b', '--off');
  await json('rename', 'b', '');
  await json('seen', 'shop');
  expect(await host.sessions()).toMatchObject([
    { label: 'shop · cart', muted: false },
    { label: 'shop', state: 'idle' },
  ]);

  await json('dismiss', 'codex:a');
  expect(await sandbox.openpets(['dismiss', 'nobody'])).toMatchObject({ code: 1 });
  expect(await sandbox.openpets(['dismiss', ''])).toMatchObject({ code: 2 });
  expect(await sandbox.openpets(['focus', ''])).toMatchObject({ code: 2 });
  expect(await sandbox.openpets(['rename', 'b', 'x'.repeat(81)])).toMatchObject({ code: 2 });
  expect(await host.sessions()).toMatchObject([{ id: 'codex:b', label: 'shop · cart' }]);
});

test('quiet lasts for the time given, and can be set before the host starts', async () => {
  const sandbox = useSandbox();
  for (const wrong of ['30', '0m', '169h', 'soon']) {
    expect(await sandbox.openpets(['quiet', wrong]), wrong).toMatchObject({ code: 2 });
  }
  const before = Date.now();
  const { quietUntil } = JSON.parse((await sandbox.openpets(['quiet', '1h30m', '--json'])).stdout);
  expect(quietUntil - 90 * 60_000).toBeGreaterThanOrEqual(before);
  expect(quietUntil - 90 * 60_000).toBeLessThanOrEqual(Date.now());

  const host = await sandbox.startHost();
  expect(await host.call('settings.update')).toMatchObject({ doNotDisturb: true, quietUntil });
  await sandbox.openpets(['quiet', 'off']);
  expect(await host.call('settings.update')).toMatchObject({ doNotDisturb: false, quietUntil: 0 });
});
