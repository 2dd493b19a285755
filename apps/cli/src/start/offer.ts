import { createClient } from '@open-pets/client';
import { confirm } from '../setup/prompts.ts';
import { startDetached } from './detach.ts';

export const HOW_TO_START =
  'Run "openpets start --detach" to see the pet, then give an agent a prompt.';

/** Asks whether to start OpenPets now, unless it runs, and then whether to start it at login. */
export async function offerToStart(isRunning: boolean): Promise<void> {
  if (!isRunning) {
    if (!(await confirm('Start OpenPets now, in the background?')))
      return console.log(HOW_TO_START);
    if ((await startDetached()) !== 0) throw new Error('OpenPets could not be started.');
  }
  const client = createClient({ localOnly: true });
  // The existing OpenPets app may be the one that runs, and it has no such method.
  const settings = await client.call('settings.update', {}).catch(() => undefined);
  if (settings?.startAtLogin === false && (await confirm('Start OpenPets whenever you log in?'))) {
    await client.call('settings.update', { startAtLogin: true });
    console.log('OpenPets will start when you log in. Its Settings can turn that off again.');
  }
}
