import { createClient } from '@open-pets/client';
import { defineCommand, withExamples } from '../define-command.ts';
import { printJson } from '../output.ts';

export default defineCommand('status', (command) =>
  withExamples(command, 'openpets status')
    .option('--json', 'accepted for scripts: the output is always JSON')
    .action(async () => {
      const status = await createClient().status();
      printJson(status);
      if (!status.ok) process.exitCode = 1;
    }),
);
