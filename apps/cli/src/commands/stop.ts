import { setTimeout as sleep } from 'node:timers/promises';
import { type ClientError, createClient } from '@open-pets/client';
import { defineCommand, withExamples } from '../define-command.ts';

const PATIENCE_MS = 10_000;
const POLL_MS = 25;

const isGone = (error: ClientError): boolean => error.code === 'unavailable';

async function stop(): Promise<void> {
  const client = createClient({ localOnly: true });
  // A link's relay takes the socket over whenever there is no host.
  const hasNoHost = (): Promise<boolean> =>
    client.call('hello', {}).then(({ relay }) => relay === true, isGone);
  const asked = await client.call('host.stop', {}).catch(async (error: ClientError) => {
    if (isGone(error) || (error.code === 'unknown_method' && (await hasNoHost()))) return undefined;
    throw new Error(`${error.message} Quit it from its tray menu, or end its process.`);
  });
  if (!asked) {
    console.log('OpenPets is not running.');
    return;
  }

  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
    if (await hasNoHost()) {
      console.log('OpenPets has stopped.');
      return;
    }
  }
  throw new Error(`OpenPets is still running. End process ${asked.pid} to stop it.`);
}

export default defineCommand('stop', (command) =>
  withExamples(command, 'openpets stop').action(stop),
);
