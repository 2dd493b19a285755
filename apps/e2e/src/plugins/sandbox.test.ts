import { readFileSync } from 'node:fs';
import { Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { addCompanion, rowOf, settled, writeCompanion } from './companions.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/plugins/${name}`, import.meta.url));

const FAULTS = {
  'loops around promises': ['for (;;) new Promise(() => { for (;;); });', 'ran for more than 2 s'],
  'loops in promises': ['for (;;) await null;', 'ran for more than 2 s'],
  'loops inside a built-in': [
    'Array.prototype.lastIndexOf.call({ length: 2 ** 50 }, 1);',
    'ran for more than',
  ],
  'eats memory': ['const all = []; for (;;) all.push(new Uint8Array(1e6));', '64 MiB'],
  'eats memory and catches the error': ['try { new Uint8Array(1e8); } catch {}', '64 MiB'],
  recurses: ['const dive = () => [dive()]; dive();', 'stack'],
  throws: ['throw new RangeError("No tea");', 'It threw RangeError: No tea'],
  floods: ['for (;;) ctx.pet.speak("Hi").catch(() => {});', 'more than 60 pet actions'],
  'uses a permission that it lacks': ['await ctx.storage.keys();', '"storage"'],
};

describe('a plugin that misbehaves', () => {
  const sandbox = new Sandbox();
  const run = (pluginId, values) => host.call('plugins.run', { pluginId, commandId: 'go', values });
  const command = (body) =>
    `await ctx.commands.register({ id: 'go', title: 'Go' }, async ({ fault }) => { ${body} });`;
  let host;

  beforeAll(async () => {
    const cases = Object.entries(FAULTS).map(
      ([name, [code]]) => `if (fault === '${name}') { ${code} }`,
    );
    const permissions = ['commands', 'pet:speak'];
    // An error in a command would fail only that command, so the fault happens in a timer.
    const body = `await new Promise(() => setTimeout(async () => { ${cases.join('\n')} }));`;
    await addCompanion(sandbox, { id: 'test.bad', permissions, start: command(body) });
    await addCompanion(sandbox, { id: 'test.good', permissions, start: command('') });
    host = await sandbox.startHost();
  });
  afterAll(() => sandbox.dispose());

  it.each(Object.keys(FAULTS))('is stopped when it %s, and the rest goes on', async (fault) => {
    await host.call('plugins.enable', { pluginId: 'test.bad', approved: [] });
    expect((await settled(host, 'test.bad')).state).toBe('running');

    const reason = FAULTS[fault][1];
    await expect(run('test.bad', { fault })).rejects.toThrow(reason);
    expect(await rowOf(host, 'test.bad')).toMatchObject({
      state: 'broken',
      problem: expect.stringContaining(reason),
    });
    expect((await settled(host, 'test.good')).state).toBe('running');
    expect(await run('test.good')).toEqual({});
  });

  it('does not keep the host from answering meanwhile, and stays stopped after a restart', async () => {
    await host.call('plugins.enable', { pluginId: 'test.bad', approved: [] });
    await settled(host, 'test.bad');
    const order = [];
    const looping = run('test.bad', { fault: 'loops in promises' }).catch(() =>
      order.push('stopped'),
    );
    for (let call = 0; call < 3; call++) order.push((await host.call('hello')).ok);
    await looping;
    expect(order).toEqual([true, true, true, 'stopped']);

    expect(await host.stop()).toMatchObject({ code: 0, stderr: '' });
    host = await sandbox.startHost();
    expect((await rowOf(host, 'test.bad')).state).toBe('broken');
  });
});

it.each([
  ['import "node:fs";', 'node:fs'],
  ['export const nothing = 1;', 'must export register'],
])('gives the reason why the entry %j does not start', async (source, reason) => {
  const sandbox = useSandbox();
  const folder = writeCompanion(sandbox, { id: 'test.entry', start: '' });
  sandbox.write('test.entry/index.js', source);
  await sandbox.openpets(['plugin', 'add', folder, '--yes']);
  expect((await settled(await sandbox.startHost(), 'test.entry')).problem).toContain(reason);
});

it('formats dates and numbers in the sandbox as Node does', async () => {
  const sandbox = useSandbox();
  const formats = `[
    new Date(0).toLocaleTimeString('de', { hour: '2-digit', minute: '2-digit', timeZone: 'UTC' }),
    new Date(0).toLocaleDateString([], { weekday: 'long', timeZone: 'UTC' }),
    new Date(0).toLocaleString('de', { timeZone: 'UTC' }),
    new Date(NaN).toLocaleString(),
    (1234.5).toLocaleString('de'),
    Intl.DateTimeFormat('en', { month: 'long', timeZone: 'UTC' }).format(new Date(0)),
    new Intl.RelativeTimeFormat('en').format(-3, 'minute'),
    new Intl.PluralRules('en').select(1),
  ]`;
  const start = `await ctx.status.set(${formats}.join('|'));`;
  await addCompanion(sandbox, { id: 'test.intl', permissions: ['status'], start });
  expect((await settled(await sandbox.startHost(), 'test.intl')).surface.status.text).toBe(
    '00:00|Thursday|1.1.1970, 00:00:00|Invalid Date|1.234,5|January|3 minutes ago|one',
  );
});

it('loads none of the plugin code until it is needed', async () => {
  const host = await useSandbox().startHost({ env: { NODE_DEBUG: 'module' } });
  await host.call('plugins.pet-event', { event: 'pet:clicked', petId: 'builtin' });
  expect(host.child.output.stderr).not.toContain('manager.cjs');
  await host.call('plugins.list');
  await expect.poll(() => host.child.output.stderr).toContain('manager.cjs');
});

it('shows a plugin its own globals, settings and events, and nothing of Node', async () => {
  const sandbox = useSandbox();
  const pluginId = 'test.watcher';
  await addCompanion(sandbox, {
    id: pluginId,
    permissions: ['events', 'pet:reaction'],
    manifest: { configSchema: { key: { type: 'secret' } } },
    start: `
      console.log(['process', 'require', 'fetch', 'std', 'os', 'bridge', 'guest', 'OpenPetsPlugin'].filter((name) => name in globalThis));
      ctx.config.onChange(({ key }) => console.log(key.length));
      ctx.events.on('session:changed', ({ previous, state, project }) => console.log(previous, state, project));
      ctx.events.on('agent:activity', (event) => console.log(event.kind, event.reaction, event.active, Object.keys(event).length));
      await ctx.pet.react('waving');`,
  });
  const host = await sandbox.startHost();
  await settled(host, pluginId);
  const log = async () =>
    (await host.call('plugins.logs', { pluginId })).lines.map(({ text }) => text);

  await host.call('plugins.configure', { pluginId, values: { key: 'hunter2' } });
  await host.call('pet.say', { message: 'Private words', reaction: 'success' });
  await host.call('session.event', {
    agent: 'claude',
    session: 'a',
    project: 'shop',
    kind: 'prompt',
    at: Date.now(),
  });
  await expect
    .poll(log)
    .toEqual([
      '["OpenPetsPlugin"]',
      '7',
      'say success false 4',
      'null busy shop',
      'react thinking true 4',
    ]);
  expect(JSON.stringify(await rowOf(host, pluginId))).not.toContain('hunter2');
});

describe('stored files', () => {
  const pluginId = 'openpets.focus-timer';
  const storage = `.openpets/plugins/${pluginId}/storage.json`;

  function startWith(sandbox, stored) {
    sandbox.write(`.openpets/plugins/${pluginId}/state.json`, fixture('state-v1.json'));
    sandbox.write(storage, stored);
    return sandbox.startHost();
  }

  it('opens version 1, and loses nothing to a kill', async () => {
    const sandbox = useSandbox();
    const host = await startWith(sandbox, fixture('storage-v1.json'));
    const { config, surface } = await settled(host, pluginId);
    expect(config).toEqual({ focusMinutes: 50, breakMinutes: 5, longBreakMinutes: 15 });
    expect(surface.status.text).toBe('Paused: 12 min left');

    await host.call('plugins.run', { pluginId, commandId: 'toggle' });
    await host.stop('SIGKILL');
    const restarted = await settled(await sandbox.startHost(), pluginId);
    expect(restarted.surface.status.text).toBe('Focus: 12 min left');
  });

  it('opens version 1 with an approved host', async () => {
    const sandbox = useSandbox();
    const id = 'openpets.phone-alerts';
    sandbox.write(`.openpets/plugins/${id}/state.json`, fixture('phone-state-v1.json'));
    sandbox.write(`.openpets/plugins/${id}/storage.json`, fixture('phone-storage-v1.json'));
    expect(await settled(await sandbox.startHost(), id)).toMatchObject({
      hosts: ['127.0.0.1:8080'],
      surface: { status: { text: 'Sends an alert after 7 min of waiting' } },
    });
  });

  it('leaves damaged storage as it is, and says so', async () => {
    const sandbox = useSandbox();
    const host = await startWith(sandbox, '{"version":1,');
    expect((await settled(host, pluginId)).problem).toContain('storage.json cannot be read');
    expect(sandbox.read(storage)).toBe('{"version":1,');
  });
});
