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
  'react waving',
  'say Hello',
];
const READING = ['--help', 'open --print', 'remote list', 'plugin list'];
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
  for (const command of READING) await measure(command, '');
  await host.stop();
  await changing(bench);
};

export default suite;
