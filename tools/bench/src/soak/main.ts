// A million events, ten thousand sessions, and pages that come, go and stop reading.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type RunningHost, Sandbox, waitFor } from '@open-pets/testing';
import { openPage, openReadingPage, sendStep } from '../traffic.ts';

const ROUNDS = 10;
const SESSIONS_PER_ROUND = 1_000;
const EVENTS_PER_SESSION = 100;
const AT_ONCE = 50;

/** Long enough for ended sessions and idle connections to be dropped. */
const SETTLE_MS = 9_000;

/** How far each measure may rise after the first two rounds, which warm the host up. */
const ALLOWED_GROWTH = { heapMb: 2, residentMb: 20, handles: 2, timers: 3 };

type Sample = Record<keyof typeof ALLOWED_GROWTH, number>;

async function sample({ child }: RunningHost): Promise<Sample> {
  child.output.stdout = '';
  child.process.kill('SIGUSR2');
  const line = await waitFor('a sample', () => /^sample (.*)\n/m.exec(child.output.stdout)?.[1]);
  return JSON.parse(line) as Sample;
}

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

async function soak(sandbox: Sandbox): Promise<string[]> {
  const probe = fileURLToPath(new URL('probe.cjs', import.meta.url));
  const host = await sandbox.startHost({
    env: { NODE_OPTIONS: `--expose-gc --require "${probe}"` },
  });
  const stalled = new AbortController();
  const stalledPage = await openPage(host, stalled.signal);

  const samples: Sample[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await runRound(host, round);
    await sleep(SETTLE_MS);
    const taken = await sample(host);
    samples.push(taken);
    const measures = Object.entries(taken).map(
      ([name, value]) => `${name} ${Number(value.toFixed(1))}`,
    );
    console.log(
      `${(round + 1) * SESSIONS_PER_ROUND * EVENTS_PER_SESSION} events: ${measures.join(', ')}`,
    );
  }
  await stalledPage.body?.cancel();

  const [warm, last] = [samples[1], samples.at(-1)] as [Sample, Sample];
  const grown = (Object.keys(ALLOWED_GROWTH) as (keyof Sample)[])
    .filter((name) => last[name] - warm[name] > ALLOWED_GROWTH[name])
    .map((name) => `${name} grew from ${warm[name]} to ${last[name]}`);
  const left = (await host.sessions()).length;
  return [...grown, ...(left > 0 ? [`${left} sessions were left behind`] : [])];
}

const sandbox = new Sandbox();
try {
  const faults = await soak(sandbox);
  console.log(faults.join('\n') || 'Memory, handles and timers stayed flat.');
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  await sandbox.dispose();
}
