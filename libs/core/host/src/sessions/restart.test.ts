// The controlled clock starts at 0, so what happened before a start has a negative time.
import { readFileSync, readdirSync } from 'node:fs';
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
