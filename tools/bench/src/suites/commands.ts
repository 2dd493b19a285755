import { CLI } from '@open-pets/testing';
import { type Suite, nodeStartups } from '../harness.ts';
import { fillSessions } from '../traffic.ts';

const BUDGETED = [
  ['status'],
  ['sessions'],
  ['sessions', '--json'],
  ['sessions', '--short'],
  ['react', 'waving'],
  ['say', 'Hello'],
];
const OTHERS = [['--help'], ['open', '--print']];

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();

  async function measure(args: string[], suffix: string, budget?: number): Promise<void> {
    const figure = await nodeStartups(sandbox, { argv: [process.execPath, CLI, ...args] });
    bench.report({ name: `openpets ${args.join(' ')}${suffix}`, ...figure, budget });
  }

  for (const args of OTHERS) await measure(args, '');
  for (const count of [1, 200]) {
    await fillSessions(host, count);
    for (const args of BUDGETED)
      await measure(args, `, ${count} session${count > 1 ? 's' : ''}`, 2);
  }
};

export default suite;
