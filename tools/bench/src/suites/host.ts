import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, type Sandbox } from '@open-pets/testing';
import {
  type Bench,
  HEAP_SETTLES_MS,
  type Suite,
  bareNodeMb,
  cpuMs,
  median,
  nodeStartups,
  percentile,
  residentMb,
  timed,
} from '../harness.ts';
import { TURN, eventAt, openReadingPage, sendStep } from '../traffic.ts';

const REST_MS = 60_000;
const SESSIONS = 200;
const LOAD_SECONDS = 30;
const MISSED_EVENTS = 700;

/** The host prints its first line once its socket and pages are served. */
export async function readyMs(sandbox: Sandbox): Promise<number> {
  const start = performance.now();
  const host = sandbox.spawn(process.execPath, [CLI, 'start', '--headless']);
  await once(host.process.stdout, 'data');
  const elapsed = performance.now() - start;
  host.process.kill();
  await host.finished;
  return elapsed;
}

async function atRest(bench: Bench): Promise<void> {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  const page = new AbortController();
  await openReadingPage(host, page.signal);
  for (let session = 0; session < 6; session++) await sendStep(host, session, TURN.length - 1);
  await sleep(HEAP_SETTLES_MS);

  const { pid } = host.discovery;
  const before = cpuMs(pid);
  await sleep(REST_MS);
  const share = ((cpuMs(pid) - before) / REST_MS) * 100;
  const [mb, bareMb] = [residentMb(pid), await bareNodeMb(sandbox)];
  const note = `${mb.toFixed(1)} MB against ${bareMb.toFixed(1)}`;
  bench.report({
    name: 'Host memory at rest, six sessions and a page',
    value: mb / bareMb,
    unit: '×',
    budget: 2.2,
    note,
  });
  bench.report({
    name: 'Host CPU at rest, six sessions and a page',
    value: share,
    unit: '%',
    budget: 0.1,
  });
  page.abort();
}

/** Sends on a fixed schedule, whether or not earlier replies have come, as real agents do. */
async function underLoad(bench: Bench): Promise<void> {
  const host = await bench.sandbox().startHost();
  const page = new AbortController();
  await openReadingPage(host, page.signal);
  const total = LOAD_SECONDS * 1000;
  const replyMs: number[] = [];
  let halfwayMb = 0;

  const start = performance.now();
  const replies: Promise<unknown>[] = [];
  for (let sent = 0; sent < total; sent++) {
    if (performance.now() < start + sent) await sleep(1);
    if (sent === total / 2) halfwayMb = residentMb(host.discovery.pid);
    const reply = timed(() => sendStep(host, sent % SESSIONS, Math.floor(sent / SESSIONS)));
    replies.push(
      reply.then(
        (ms) => replyMs.push(ms),
        () => undefined,
      ),
    );
  }
  await Promise.all(replies);

  const done = (await host.sessions()).filter(({ state }) => state === 'done');
  const lost = total - replyMs.length + SESSIONS - done.length;
  const load = `${SESSIONS} sessions, 1,000 events a second`;
  const note = `median ${median(replyMs).toFixed(2)} ms`;
  const grownMb = residentMb(host.discovery.pid) - halfwayMb;
  bench.report({
    name: `${load}: reply at p99`,
    value: percentile(replyMs, 0.99),
    unit: 'ms',
    budget: 10,
    note,
  });
  bench.report({ name: `${load}: lost`, value: lost, unit: '', budget: 0 });
  bench.report({
    name: `${load}: growth in the second half`,
    value: grownMb,
    unit: 'MB',
    note: `from ${halfwayMb.toFixed(0)} MB`,
  });
  page.abort();
}

/** The usual start for someone whose agents worked while OpenPets was stopped. */
async function withMissedEvents(bench: Bench): Promise<void> {
  const sandbox = bench.sandbox();
  const lineOf = (_: unknown, sent: number): string =>
    JSON.stringify({ version: 1, event: eventAt(sent % 6, Math.floor(sent / 6)) });
  const start = (): Promise<number> => {
    rmSync(sandbox.path('.openpets/sessions.jsonl'), { force: true });
    const lines = Array.from({ length: MISSED_EVENTS }, lineOf);
    for (let session = 0; session < 6; session++) {
      const own = lines.filter((_, sent) => sent % 6 === session);
      sandbox.write(`.openpets/events/${session}.jsonl`, own.join('\n'));
    }
    return readyMs(sandbox);
  };
  const ready = await nodeStartups(sandbox, start, 15);
  const sessions = await (await sandbox.startHost()).sessions();
  if (sessions.length !== 6) throw new Error('The missed events were not applied.');
  bench.report({ name: `Host ready, with ${MISSED_EVENTS} missed events`, ...ready, budget: 10 });
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const ready = await nodeStartups(sandbox, () => readyMs(sandbox), 15);
  bench.report({ name: 'Host ready', ...ready, budget: 10 });
  await withMissedEvents(bench);
  await underLoad(bench);
  await atRest(bench);
};

export default suite;
