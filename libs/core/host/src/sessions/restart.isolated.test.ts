// The controlled clock starts at 0, so what happened before a start has a negative time.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, vi } from 'vitest';
import { useCore } from '../../test/core.ts';

const MINUTE = 60_000;
const MISSED = '.openpets/missed/latest.jsonl';

const computer = vi.hoisted(() => ({ uptimeSeconds: 86_400 }));
vi.mock('node:os', async (real) => ({ ...(await real()), uptime: () => computer.uptimeSeconds }));

const line = (session, kind, at, fields = {}) =>
  `\n${JSON.stringify({ version: 1, event: { agent: 'codex', session, kind, at, ...fields } })}`;
const rows = async (core) => (await core.call('sessions.list')).sessions;
const states = async (core) => (await rows(core)).map(({ id, state }) => `${id} ${state}`);

it('opens missed events of version 1, past a line that was cut short, and deletes them', async () => {
  const sandbox = useSandbox();
  sandbox.write(MISSED, readFileSync(new URL('../../fixtures/missed-v1.jsonl', import.meta.url)));
  const core = await useCore(sandbox);
  expect(await rows(core)).toMatchObject([{ project: 'shop', state: 'waiting', since: -50_000 }]);
  expect(core.alerts).toEqual([]);
  expect(readdirSync(sandbox.path('.openpets/missed'))).toEqual([]);
});

it('puts a request that a slow hook wrote last back in its place', async () => {
  const sandbox = useSandbox();
  sandbox.write(
    MISSED,
    line('slow', 'prompt', -9_000) +
      line('slow', 'done', -5_000) +
      line('slow', 'wait', -8_000, { need: 'approval' }),
  );
  expect(await states(await useCore(sandbox))).toEqual(['codex:slow done']);
});

it('does not show old work as live', async () => {
  const sandbox = useSandbox();
  sandbox.write(
    MISSED,
    line('old', 'prompt', -121 * MINUTE, { pid: process.pid }) +
      line('silent', 'prompt', -6 * MINUTE) +
      line('died', 'prompt', -MINUTE, { pid: 2 ** 31 - 1 }) +
      line('live', 'prompt', -MINUTE),
  );
  expect(await states(await useCore(sandbox))).toEqual(['codex:live busy', 'codex:silent stale']);
});

it('adds no session from before the computer started', async ({ onTestFinished }) => {
  computer.uptimeSeconds = 90;
  onTestFinished(() => void (computer.uptimeSeconds = 86_400));
  const sandbox = useSandbox();
  sandbox.write(MISSED, line('before', 'done', -2 * MINUTE) + line('after', 'done', -MINUTE));
  expect(await states(await useCore(sandbox))).toEqual(['codex:after done']);
});

it('ends a known wait however long ago it was answered, and takes no step back', async () => {
  const first = await useCore();
  const asks = { agent: 'codex', need: 'approval', pid: process.pid };
  await first.event('answered', 'wait', { ...asks, at: -300 * MINUTE });
  await first.event('asks', 'wait', asks);
  first.sandbox.write(
    MISSED,
    line('answered', 'done', -299 * MINUTE) + line('asks', 'done', -9 * MINUTE),
  );
  expect(await states(await useCore(first.sandbox))).toEqual([
    'codex:asks waiting',
    'codex:answered done',
  ]);
});

it('takes the events of every session, past files that cannot be read', async () => {
  const sandbox = useSandbox();
  for (const name of ['a.jsonl', 'taken-a.jsonl'])
    mkdirSync(sandbox.path(`.openpets/events/${name}/x`), { recursive: true });
  sandbox.write(
    '.openpets/events/b.jsonl',
    line('asks', 'wait', -300 * MINUTE, { need: 'approval', pid: process.pid }),
  );
  const core = await useCore(sandbox);
  expect(await states(core)).toEqual(['codex:asks waiting']);

  sandbox.write('.openpets/events/c.jsonl', line('later', 'prompt', 0));
  await core.pass(4_000);
  expect(await states(core)).toEqual(['codex:asks waiting', 'codex:later busy']);
});

it('keeps no session busy or waiting through a restart of the computer', async ({
  onTestFinished,
}) => {
  const first = await useCore();
  await first.setClock(-10 * MINUTE);
  await first.event('asks', 'wait', { need: 'approval' });
  await first.event('works', 'prompt');
  await first.event('finished', 'done');
  computer.uptimeSeconds = 90;
  onTestFinished(() => void (computer.uptimeSeconds = 86_400));
  expect(await states(await useCore(first.sandbox))).toEqual(['claude:finished done']);
});

it.each([
  ['a clean stop', (core) => core.stop()],
  ['a few seconds', (core) => core.pass(4_000)],
])('logs a wait that the disk had no room for, after %s', async (_, then) => {
  const first = await useCore();
  const log = first.sandbox.path('.openpets/sessions.jsonl');
  mkdirSync(log, { recursive: true });
  await first.event('asks', 'wait', { need: 'approval' });
  expect(first.view().problems).toHaveLength(1);
  rmSync(log, { recursive: true });
  writeFileSync(log, '');
  await then(first);
  expect(await states(await useCore(first.sandbox))).toEqual(['claude:asks waiting']);
});

it('gives each session the pool pet that it had', async () => {
  const first = await useCore();
  await first.call('settings.update', { petPoolEnabled: true, petPool: first.petIds });
  for (const session of ['a', 'b', 'c']) await first.event(session, 'prompt');
  await first.event('a', 'end');

  const second = await useCore(first.sandbox);
  await second.event('d', 'prompt');
  const [one, two, three] = first.petIds;
  expect((await rows(second)).map(({ id, petId }) => `${id} ${petId}`).sort()).toEqual([
    `claude:b ${two}`,
    `claude:c ${three}`,
    `claude:d ${one}`,
  ]);
});
