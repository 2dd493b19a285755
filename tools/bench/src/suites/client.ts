import { createClient } from '@open-pets/client';
import type { Suite } from '../harness.ts';
import { latency } from '../latency.ts';
import { fillSessions } from '../traffic.ts';

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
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
  for (const count of [1, 200]) {
    await fillSessions(host, count);
    const listing = await latency(client.sessions);
    bench.report({ name: `Client library: sessions, ${count} in the list`, ...listing });
  }
};

export default suite;
