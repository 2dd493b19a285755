// The real agents may run only with no network, so they are measured by a process of their own.
import { fileURLToPath } from 'node:url';
import { INVENTORY_VARIABLE, installAll, offline } from '@open-pets/agents/offline';
import type { Figure, Suite } from '../harness.ts';

const MEASURE = fileURLToPath(new URL('../real-agents/main.ts', import.meta.url));

const suite: Suite = async (bench) => {
  const env = { [INVENTORY_VARIABLE]: JSON.stringify(await installAll()) };
  const command = offline(process.execPath, [...process.execArgv, MEASURE]);
  const { code, stdout, stderr } = await bench.sandbox().run(...command, { env });
  for (const line of stdout.split('\n').filter(Boolean)) bench.report(JSON.parse(line) as Figure);
  if (code !== 0) throw new Error(stderr);
};

export default suite;
