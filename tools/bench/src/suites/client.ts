import { createClient } from '@open-pets/client';
import type { Suite } from '../harness.ts';
import { latency } from '../latency.ts';

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  await sandbox.startHost();
  const client = createClient({ env: sandbox.env });

  const calls = {
    status: () => client.call('status', {}),
    react: () => client.react('working'),
    say: () => client.say('The tests pass now'),
    'acquire and release a lease': async () =>
      client.releaseLease((await client.acquireLease()).leaseId),
  };
  for (const [name, call] of Object.entries(calls)) {
    bench.report({ name: `Client library: ${name}`, ...(await latency(call)) });
  }
};

export default suite;
