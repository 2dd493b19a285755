// Usage: killed-run apply|recover HOME STEP. Works on the scenario, and dies by SIGKILL at STEP.
import * as Effect from 'effect/Effect';
import { applyPlan, recover } from '../src/index.ts';
import { Disk } from '../src/transaction/disk.ts';
import { planScenario, watchedDisk } from './scenario.ts';

const [action, home = '', fatalStep] = process.argv.slice(2);
const machine = { platform: process.platform, home, env: {} };
const disk = watchedDisk((step) => {
  if (step === Number(fatalStep)) process.kill(process.pid, 'SIGKILL');
});
const work: Effect.Effect<unknown, unknown> =
  action === 'apply'
    ? applyPlan(machine, { steps: planScenario(home), notices: [] })
    : recover(machine);
void Effect.runPromise(Effect.provideService(work, Disk, disk));
