// The commands that no other suite covers.
import { freePort, pairWith } from '@open-pets/testing';
import {
  BARE_NODE,
  type Bench,
  type Suite,
  asRatio,
  nodeStartups,
  openpets,
  wallMs,
} from '../harness.ts';
import { fillSessions } from '../traffic.ts';

const BUDGETED = [
  'status',
  'sessions',
  'sessions --json',
  'sessions --short',
  'sessions --format {label}',
  'sessions --tmux',
  'react waving',
  'say Hello',
];
const READING = ['--help', 'open --print', 'remote list', 'plugin list', 'completion bash'];
const ON_A_SESSION = ['rename session-0 renamed', 'mute session-0', 'seen session-9'];
/** What `run` may add to its command, in Node start-ups. */
const RUN_BUDGET = 2.5;
const ROUNDS = 9;

type Step = [name: string, ...args: string[]];

/** Commands that change something, in an order that can be gone through again and again. */
function lifeCycle(round: number, port: number, clientId: string): Step[] {
  const id = `bench.p${round}`;
  return [
    ['plugin new', id, '--id', id, '--dir', id],
    ['plugin validate', id],
    ['plugin add', id, '--yes'],
    ['plugin disable', id],
    ['plugin enable', id],
    ['plugin remove', id],
    ['remote enable', '--bind', '127.0.0.1', '--port', String(port), '--yes'],
    ['remote pair', `client-${round}`],
    ['remote rotate', clientId],
    ['remote revoke', clientId],
    ['remote disable'],
    ['stop'],
  ];
}

async function changing(bench: Bench): Promise<void> {
  const sandbox = bench.sandbox();
  const port = await freePort();
  const bare: number[] = [];
  const times = new Map<string, number[]>();
  for (let round = 0; round < ROUNDS; round++) {
    const host = await sandbox.startHost();
    const { clientId } = (await pairWith(host)).pairing;
    for (const [name, ...args] of lifeCycle(round, port, clientId)) {
      bare.push(wallMs(sandbox, BARE_NODE));
      const ms = wallMs(sandbox, openpets(...name.split(' '), ...args));
      times.set(name, [...(times.get(name) ?? []), ms]);
    }
    await host.child.finished;
  }
  for (const [name, taken] of times) {
    bench.report({ name: `openpets ${name}`, ...asRatio(taken, bare) });
  }
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();

  async function measure(command: string, suffix: string, budget?: number): Promise<void> {
    const figure = await nodeStartups(sandbox, openpets(...command.split(' ')));
    bench.report({ name: `openpets ${command}${suffix}`, ...figure, budget });
  }

  for (const count of [1, 200]) {
    await fillSessions(host, count);
    const suffix = `, ${count} session${count > 1 ? 's' : ''}`;
    for (const command of BUDGETED) await measure(command, suffix, 2);
  }
  for (const command of [...READING, ...ON_A_SESSION, 'quiet 30m']) await measure(command, '');

  const dismissal = await nodeStartups(sandbox, async () => {
    await host.call('sessions.restore', { id: 'claude:session-0' });
    return wallMs(sandbox, openpets('dismiss', 'session-0'));
  });
  bench.report({ name: 'openpets dismiss session-0', ...dismissal });
  const tab = openpets('completion', 'bash', '--line', 'openpets rename ');
  bench.report({ name: 'A Tab that offers 200 labels', ...(await nodeStartups(sandbox, tab)) });

  // `true` takes no time to speak of, so all that is measured is added by `run`.
  await measure('run -- true', '', RUN_BUDGET);
  await host.stop();
  await measure('run -- true', ', host stopped', RUN_BUDGET);
  await changing(bench);
};

export default suite;
