import { fileURLToPath } from 'node:url';
import { type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';

/** Long enough for ended sessions and idle connections to be dropped. */
export const SETTLE_MS = 9_000;

/** How far each of the host's measures may rise once it is warm. */
export const HOST_GROWTH = { heapMb: 2, residentMb: 20, handles: 2, timers: 3 };

export type Sample = Record<string, number>;

export interface Soak {
  title: string;
  /** How far each measure may rise after the first two rounds, which warm everything up. */
  allowedGrowth: Sample;
  /** Hands over a sample after each round. Resolves to what it found left behind, in words. */
  run(sandbox: () => Sandbox, onSample: (sample: Sample) => void): Promise<string[]>;
}

export function startWatchedHost(sandbox: Sandbox): Promise<RunningHost> {
  const probe = fileURLToPath(new URL('probe.cjs', import.meta.url));
  return sandbox.startHost({ env: { NODE_OPTIONS: `--expose-gc --require "${probe}"` } });
}

export async function sampleHost({ child }: RunningHost): Promise<Sample> {
  child.output.stdout = '';
  child.process.kill('SIGUSR2');
  const line = await waitFor('a sample', () => /^sample (.*)\n/m.exec(child.output.stdout)?.[1]);
  return JSON.parse(line) as Sample;
}
