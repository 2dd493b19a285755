import { setTimeout as sleep } from 'node:timers/promises';
import type { PluginsView } from '@open-pets/protocol';
import { type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import { type Bench, HEAP_SETTLES_MS, type Suite, cpuMs, median, residentMb } from '../harness.ts';
import { readyMs } from './host.ts';

const PLUGINS = 8;
const ROUNDS = 21;
const MEMORY_ROUNDS = 5;
const SETTLE_MS = 3000;
const REST_MS = 15_000;
const TEMPLATES = ['reminder', 'tamagotchi', 'ambient', 'blank'];

async function plugin(sandbox: Sandbox, ...args: string[]): Promise<void> {
  const { code, stderr } = await sandbox.openpets(['plugin', ...args]);
  if (code !== 0) throw new Error(stderr);
}

/** Adds plugins made from the templates, and turns them off. */
async function install(sandbox: Sandbox): Promise<string[]> {
  const ids = Array.from({ length: PLUGINS }, (_, index) => `bench.p${index}`);
  for (const [index, id] of ids.entries()) {
    const template = TEMPLATES[index % TEMPLATES.length] as string;
    await plugin(sandbox, 'new', id, '--id', id, '--dir', id, '--template', template);
    await plugin(sandbox, 'add', id, '--yes');
    await plugin(sandbox, 'disable', id);
  }
  return ids;
}

async function settledMb(host: RunningHost): Promise<number> {
  await sleep(SETTLE_MS);
  return residentMb(host.discovery.pid);
}

async function turnOn(host: RunningHost, pluginId: string): Promise<void> {
  await host.call('plugins.enable', { pluginId, approved: [] });
  await waitFor(`${pluginId} to run`, async () => {
    const { plugins } = await host.call<PluginsView>('plugins.list');
    return plugins.find(({ id }) => id === pluginId)?.state === 'running';
  });
}

async function noneEnabled(bench: Bench, installed: Sandbox): Promise<void> {
  const empty = bench.sandbox();
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ratios.push((await readyMs(installed)) / (await readyMs(empty)));
  }
  const name = `${PLUGINS} plugins, none enabled`;
  bench.report({
    name: `${name}: host ready, as a ratio to none at all`,
    value: median(ratios),
    unit: '×',
    budget: 1.05,
  });

  const addedMb: number[] = [];
  for (let round = 0; round < MEMORY_ROUNDS; round++) {
    const hosts = [await installed.startHost(), await empty.startHost()];
    const [withMb = NaN, withoutMb = NaN] = await Promise.all(hosts.map(settledMb));
    addedMb.push(withMb - withoutMb);
    await Promise.all(hosts.map((host) => host.stop()));
  }
  bench.report({ name: `${name}: added memory`, value: median(addedMb), unit: 'MB', budget: 1 });
}

async function running(
  bench: Bench,
  host: RunningHost,
  [first = '', ...rest]: string[],
): Promise<void> {
  const noneMb = await settledMb(host);
  await turnOn(host, first);
  const oneMb = await settledMb(host);
  for (const id of rest) await turnOn(host, id);
  const eachMb = ((await settledMb(host)) - oneMb) / rest.length;
  bench.report({ name: 'The first running plugin', value: oneMb - noneMb, unit: 'MB' });
  bench.report({ name: 'Each further running plugin', value: eachMb, unit: 'MB', budget: 10 });

  await sleep(HEAP_SETTLES_MS);
  const before = cpuMs(host.discovery.pid);
  await sleep(REST_MS);
  const share = ((cpuMs(host.discovery.pid) - before) / REST_MS) * 100;
  bench.report({ name: `Host CPU at rest, ${PLUGINS} plugins running`, value: share, unit: '%' });
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const ids = await install(sandbox);
  await noneEnabled(bench, sandbox);
  const host = await sandbox.startHost();
  await running(bench, host, ids);
};

export default suite;
