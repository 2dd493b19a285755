import { createClient } from '@open-pets/client';
import { defineCommand, withExamples } from '../define-command.ts';
import { showRunning } from '../start/show.ts';

interface Options {
  pet?: boolean;
  resetPosition?: boolean;
  print?: boolean;
}

export default defineCommand('open', (command) =>
  withExamples(command, 'openpets open', 'openpets open --pet --print')
    .option('--pet', 'open the pet instead')
    .option('--print', 'only print the address, which works once')
    .option('--reset-position', 'bring the desktop pets back to their corner')
    .action(async ({ pet, print, resetPosition }: Options) => {
      const client = createClient({ localOnly: true });
      const page = pet ? 'pet' : 'control-center';
      if (resetPosition) await client.call('host.reset-position', {});
      else if (print) console.log((await client.call('host.ticket', { page })).url);
      else await showRunning(client, page);
    }),
);
