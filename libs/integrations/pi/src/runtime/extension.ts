import { createReporter } from '@open-pets/client';
import { harmless, inBackground } from '@open-pets/client/in-process';
import { type PiApi, registerCommand } from '@open-pets/pi-runtime';
import { BUILT_IN_PET_ID } from '@open-pets/protocol';
import { watchSession } from './mapping.ts';

/** Pi runs this anew for each session, and does not start if it throws. */
export default harmless((pi: PiApi) => {
  const later = inBackground();
  const wave = (): void => later((client) => client.react('waving'));
  // Asking for this pet gives whichever is the default, where the wave and `/openpets` show too.
  watchSession(pi, createReporter({ agent: 'pi', pet: BUILT_IN_PET_ID }), wave);
  registerCommand(pi, 'Pi');
});
