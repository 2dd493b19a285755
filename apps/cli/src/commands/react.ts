import { createClient } from '@open-pets/client';
import { REACTIONS, type Reaction } from '@open-pets/protocol';
import { Argument } from 'commander';
import { defineCommand, withExamples } from '../define-command.ts';
import { type Output, printJson } from '../output.ts';

export default defineCommand('react', (command) =>
  withExamples(command, 'openpets react celebrating')
    .addArgument(new Argument('<reaction>', 'what the default pet does').choices(REACTIONS))
    .option('--json', "print the host's answer")
    .action(async (reaction: Reaction, { json }: Output) => {
      const shown = await createClient().react(reaction);
      if (json) printJson(shown);
    }),
);
