import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningHost } from '@open-pets/testing';
import { openPage, openReadingPage, sendStep } from '../traffic.ts';
import { HOST_GROWTH, SETTLE_MS, type Soak, sampleHost, startWatchedHost } from './watched-host.ts';

const ROUNDS = 10;
const SESSIONS_PER_ROUND = 1_000;
const EVENTS_PER_SESSION = 100;
const AT_ONCE = 50;

async function liveOneSession(host: RunningHost, session: number): Promise<void> {
  const page = new AbortController();
  if (session % 20 === 0) await openReadingPage(host, page.signal);
  const lease = await host.call<object>('lease.acquire');
  for (let step = 0; step < EVENTS_PER_SESSION - 1; step++) await sendStep(host, session, step);
  await sendStep(host, session, EVENTS_PER_SESSION - 1, { kind: 'end' });
  await host.call('lease.release', lease);
  page.abort();
}

async function runRound(host: RunningHost, round: number): Promise<void> {
  let next = round * SESSIONS_PER_ROUND;
  const end = next + SESSIONS_PER_ROUND;
  const worker = async (): Promise<void> => {
    while (next < end) await liveOneSession(host, next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

export const flood: Soak = {
  title: 'A million events, ten thousand sessions, and pages that come, go and stop reading',
  allowedGrowth: HOST_GROWTH,
  async run(sandbox, onSample) {
    const host = await startWatchedHost(sandbox());
    const stalledPage = await openPage(host, new AbortController().signal);
    for (let round = 0; round < ROUNDS; round++) {
      await runRound(host, round);
      await sleep(SETTLE_MS);
      onSample(await sampleHost(host));
    }
    await stalledPage.body?.cancel();
    const left = (await host.sessions()).length;
    return left > 0 ? [`${left} sessions were left behind`] : [];
  },
};
