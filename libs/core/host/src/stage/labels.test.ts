import { expect, it } from 'vitest';
import { useCore } from '../../test/core.ts';

const inPane = (number) => ({ tmux: { pane: `%${number}`, serverPid: 2, socketName: 'default' } });
const labels = (core) =>
  Object.fromEntries(core.view().sessions.map(({ id, label }) => [id.split(':')[1], label]));

async function withFourInOneRepo() {
  const core = await useCore();
  const shop = { project: 'shop', branch: 'main' };
  await core.event('a', 'start', { ...shop, terminal: inPane(1) });
  await core.event('b', 'start', { ...shop, terminal: inPane(2), agent: 'codex' });
  await core.event('c', 'start', { ...shop, terminal: inPane(3), branch: 'fix-login' });
  await core.event('d', 'start', shop);
  return core;
}

const FOUR = { a: 'shop', b: 'shop · pane 2', c: 'shop · fix-login', d: 'shop · 2' };

it('tells sessions of one project apart by as little as it takes', async () => {
  const core = await withFourInOneRepo();
  expect(labels(core)).toEqual(FOUR);

  await core.event('e', 'start', { project: 'shop', branch: 'fix-login', terminal: inPane(5) });
  await core.event('f', 'start');
  expect(labels(core)).toEqual({ ...FOUR, e: 'shop · fix-login · pane 5', f: 'claude' });
});

it('keeps a label when its neighbours go, its branch changes, or the host restarts', async () => {
  const core = await withFourInOneRepo();
  await core.event('a', 'end');
  await core.event('c', 'prompt', { branch: 'other' });
  await core.call('sessions.dismiss', { id: 'claude:d' });
  await core.event('d', 'prompt');
  const { a, ...rest } = FOUR;
  expect(labels(core)).toEqual(rest);

  await core.stop();
  const next = await useCore(core.sandbox);
  expect(labels(next)).toEqual(rest);
  await next.event('g', 'start', { project: 'shop', branch: 'main' });
  expect(labels(next)).toEqual({ ...rest, g: a });
});

it("takes the user's latest name, from the agent or from a rename", async () => {
  const core = await withFourInOneRepo();
  const rename = (id, name) => core.call('sessions.rename', { id: `claude:${id}`, name });
  await core.event('a', 'prompt', { name: 'checkout' });
  expect(labels(core).a).toBe('checkout');

  expect(await rename('a', ' pay\u001bments ')).toEqual({ label: 'pay\ufffdments' });
  await core.event('a', 'progress', { name: 'checkout' });
  expect(labels(core).a).toBe('pay\ufffdments');
  await core.event('a', 'progress', { name: 'refunds' });
  expect(labels(core).a).toBe('refunds');

  expect(await rename('c', 'refunds')).toEqual({ label: 'refunds · fix-login' });
  expect(await rename('c', '')).toEqual({ label: 'shop' });
  await expect(rename('nobody', 'x')).rejects.toThrow('no such session');
});

it('renames the row of an MCP client too', async () => {
  const core = await useCore();
  const { leaseId } = await core.call('lease.acquire', { agent: { id: 'zed', project: 'shop' } });
  await core.call('pet.react', { reaction: 'waving', leaseId });
  const [{ id, label }] = core.view().sessions;
  expect(label).toBe('shop');
  await core.call('sessions.rename', { id, name: 'editor' });
  expect(core.view().sessions).toMatchObject([{ id, label: 'editor' }]);
});

it('shows no project, branch, place or name while project names are hidden', async () => {
  const core = await withFourInOneRepo();
  await core.call('sessions.rename', { id: 'claude:d', name: 'merger' });
  await core.call('settings.update', { hideProjectNames: true });
  expect(labels(core)).toEqual({ a: 'claude', b: 'codex', c: 'claude · 2', d: 'claude · 3' });
  expect(JSON.stringify(core.view())).not.toMatch(/shop|fix-login|pane|merger/);

  await core.call('settings.update', { hideProjectNames: false });
  expect(labels(core)).toEqual({ ...FOUR, d: 'merger' });
});
