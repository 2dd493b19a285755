import { waitFor } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { procfs } from './procfs.ts';
import { processesByPs } from './read.ts';
import { lineage } from './table.ts';

it.skipIf(lacks('script', 'ps'))(
  'finds the same ancestors and terminal in /proc as through ps',
  async () => {
    const terminal = useSandbox().spawn('script', [
      '-qc',
      'echo $$ $(tty); read line',
      '/dev/null',
    ]);
    const [pid, tty] = (await waitFor('a terminal', () => terminal.output.stdout))
      .trim()
      .split(' ');
    for (const table of [procfs, await processesByPs()]) {
      expect(lineage(Number(pid), table).slice(0, 3)).toMatchObject([
        { name: 'sh', tty },
        { name: 'script', pid: terminal.process.pid },
        { pid: process.pid },
      ]);
    }
  },
);

it('ends a walk up the parents at the first process, and in a loop of reused pids', () => {
  const walk = (parentOf) => lineage(4, { get: (pid) => ({ pid, parent: parentOf(pid) }) });
  expect(walk((pid) => pid - 1).map(({ pid }) => pid)).toEqual([4, 3, 2]);
  expect(walk((pid) => pid)).toHaveLength(64);
});
