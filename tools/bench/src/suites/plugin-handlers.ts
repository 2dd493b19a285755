// How long each in-process plugin keeps its agent waiting, as built and with the host running.
import { fileURLToPath } from 'node:url';
import { type Suite, median, percentile } from '../harness.ts';
import type { HandlerTimes } from '../plugin-turns.ts';

const TURNS = fileURLToPath(new URL('../plugin-turns.ts', import.meta.url));
const BUDGET_MS = 0.1;

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  await sandbox.startHost();

  for (const agent of ['opencode', 'pi', 'openclaw', 'dsh', 'kilo', 'omp', 'cline']) {
    const args = ['--import', import.meta.resolve('tsx'), TURNS, agent];
    // With this set, a handler that gives up on an error says so, and is not taken for a fast one.
    const env = { OPENPETS_DEBUG: '1' };
    const { stdout, stderr } = await sandbox.run(process.execPath, args, { env });
    if (stderr) throw new Error(`${agent}: ${stderr}`);

    const { name, times } = (JSON.parse(stdout) as HandlerTimes[]).reduce((a, b) =>
      median(a.times) > median(b.times) ? a : b,
    );
    bench.report({
      name: `Slowest handler in ${agent}`,
      value: median(times),
      unit: 'ms',
      budget: BUDGET_MS,
      note: `${name}; p99 ${percentile(times, 0.99).toFixed(3)} ms`,
    });
  }
};

export default suite;
