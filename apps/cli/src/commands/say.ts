import { createClient } from '@open-pets/client';
import { REACTIONS, type Reaction } from '@open-pets/protocol';
import { Option } from 'commander';
import { defineCommand, withExamples } from '../define-command.ts';
import { printJson } from '../output.ts';

export default defineCommand('say', (command) =>
  withExamples(command, 'openpets say "Deploy finished" --reaction success')
    .argument(
      '<message...>',
      'one line of up to 140 characters, with no code, link, path or secret',
    )
    .addOption(new Option('--reaction <reaction>', 'react as well').choices(REACTIONS))
    .option('--json', "print the host's answer")
    .action(
      async (words: string[], { reaction, json }: { reaction?: Reaction; json?: boolean }) => {
        const shown = await createClient().say(words.join(' '), { reaction });
        if (json) printJson(shown);
      },
    ),
);
