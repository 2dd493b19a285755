import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HostMessage } from '@open-pets/protocol';
import { RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import {
  HEAP_SETTLES_MS,
  type Suite,
  cpuMs,
  median,
  percentile,
  residentMb,
  timed,
} from '../harness.ts';
import { TURN, openPage, sendStep } from '../traffic.ts';

const LINKS = 10;
const SESSIONS = 20;
const ROUNDS = 1_000;
/** After this much work V8 compacts its heap up to minutes later, which would decide a short look. */
const REST_MS = 5 * 60_000;
/** Longer than a frame, so that no event waits for the one before it. */
const GAP_MS = 20;

/** Gives the far machine's relay, which answers on that machine's socket as a host does. */
async function link(host: RunningHost, far: Sandbox, name: string): Promise<RunningHost> {
  await far.openpets(['setup', '--yes']);
  const variables = Object.entries(far.env).map(([key, value]) => `${key}=${value}`);
  await host.call('links.add', { name, command: ['env', '-i', ...variables] });
  const discovery = JSON.parse(far.read('.config/OpenPets/runtime/ipc.json') ?? '{}');
  return new RunningHost(host.child, discovery);
}

const suite: Suite = async (bench) => {
  const host = await bench.sandbox().startHost();
  const relays: RunningHost[] = [];
  while (relays.length < LINKS)
    relays.push(await link(host, bench.sandbox(), `far-${relays.length}`));
  for (const relay of relays) {
    for (let session = 0; session < SESSIONS; session++)
      await sendStep(relay, session, TURN.length - 1);
  }
  await waitFor('every row', async () => (await host.sessions()).length === LINKS * SESSIONS);

  const page = new AbortController();
  let awaited: { id: string; state: string; arrived(): void } | undefined;
  createInterface(Readable.from((await openPage(host, page.signal)).body ?? []))
    .on('error', () => undefined)
    .on('line', (line) => {
      const { view } = JSON.parse(line || '{}') as Extract<HostMessage, { view: unknown }>;
      const row = view?.sessions?.find(({ id }) => id === awaited?.id);
      if (row?.state === awaited?.state) awaited?.arrived();
    });

  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [machine, visit] = [round % LINKS, Math.floor(round / LINKS)];
    // Each machine's first session begins a turn, and ends it at the next visit.
    const turnStart = (1 + Math.floor(visit / 2)) * TURN.length;
    const [step, state] = visit % 2 ? [turnStart + TURN.length - 1, 'done'] : [turnStart, 'busy'];
    const id = `far-${machine}/claude:session-0`;
    const shown = new Promise<void>((arrived) => (awaited = { id, state, arrived }));
    times.push(
      await timed(() => Promise.all([sendStep(relays[machine] as RunningHost, 0, step), shown])),
    );
    await sleep(GAP_MS);
  }
  const load = `${LINKS} links of ${SESSIONS} sessions`;
  bench.report({
    name: `${load}: far event to a page's stream at p99`,
    value: percentile(times, 0.99),
    unit: 'ms',
    budget: 50,
    note: `median ${median(times).toFixed(1)} ms`,
  });

  await sleep(HEAP_SETTLES_MS);
  const pids = [host.discovery.pid, relays[0]?.discovery.pid as number];
  const before = pids.map(cpuMs);
  await sleep(REST_MS);
  const [hostShare = NaN, relayShare = NaN] = pids.map(
    (pid, index) => ((cpuMs(pid) - (before[index] as number)) / REST_MS) * 100,
  );
  const rows = await host.sessions();
  if (rows.filter(({ state }) => state === 'done').length !== LINKS * SESSIONS) {
    throw new Error('A link did not last.');
  }
  bench.report({ name: `${load}: host CPU at rest`, value: hostShare, unit: '%', budget: 0.1 });
  bench.report({ name: `${load}: one relay's CPU at rest`, value: relayShare, unit: '%' });
  bench.report({
    name: `${load}: one relay's memory`,
    value: residentMb(pids[1] as number),
    unit: 'MB',
  });
  page.abort();
  await host.stop();
};

export default suite;
