// Runs each soak, or those whose names are given, and fails if anything grows or is left behind.
import { Sandbox } from '@open-pets/testing';
import { flood } from './flood.ts';
import type { Sample, Soak } from './watched-host.ts';
import { workdays } from './workdays.ts';

async function faultsOf(soak: Soak): Promise<string[]> {
  const sandboxes: Sandbox[] = [];
  const samples: Sample[] = [];
  function newSandbox(): Sandbox {
    const created = new Sandbox();
    sandboxes.push(created);
    return created;
  }
  function onSample(sample: Sample): void {
    const measures = Object.entries(sample).map(([name, value]) => `${name} ${+value.toFixed(1)}`);
    console.log(`  Round ${samples.push(sample)}: ${measures.join(', ')}`);
  }

  try {
    const leftBehind = await soak.run(newSandbox, onSample);
    const [warm, last] = [samples[1], samples.at(-1)] as [Sample, Sample];
    const grown = Object.entries(soak.allowedGrowth)
      .filter(([name, allowed]) => !(Number(last[name]) - Number(warm[name]) <= allowed))
      .map(([name]) => `${name} grew from ${warm[name]} to ${last[name]}`);
    return [...grown, ...leftBehind];
  } finally {
    await Promise.all(sandboxes.map((each) => each.dispose()));
  }
}

const names = process.argv.slice(2);
for (const [name, soak] of Object.entries({ flood, workdays })) {
  if (names.length > 0 && !names.includes(name)) continue;
  console.log(soak.title);
  const faults = await faultsOf(soak);
  console.log(faults.join('\n') || 'Nothing grew, and nothing was left behind.');
  if (faults.length > 0) process.exitCode = 1;
}
