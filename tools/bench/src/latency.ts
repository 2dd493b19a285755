import { type Figure, median, percentile, timed } from './harness.ts';

/** The median time of a call that is made again and again. */
export async function latency(
  call: (round: number) => unknown,
  rounds = 1_000,
): Promise<Pick<Figure, 'value' | 'unit' | 'note'>> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => call(round)));
  return { value: median(times), unit: 'ms', note: `p99 ${percentile(times, 0.99).toFixed(2)} ms` };
}
