import { reportRun } from '@open-pets/client/command-run';
import { defineCommand, ownsHome, withExamples } from '../define-command.ts';
import { endLike, outcomeOf, runChild } from '../run/child.ts';
import { parseName } from '../session-argument.ts';

export default defineCommand('run', (command) =>
  withExamples(command, 'openpets run -- make test', 'openpets run --label deploy -- ./deploy.sh')
    .usage('[--label <name>] -- <command> [arguments...]')
    .argument('<command>', 'the program to run; it is never sent to OpenPets')
    .argument('[arguments...]')
    .option('--label <name>', "the row's name (default: the folder's)", parseName)
    .passThroughOptions()
    .action(async (program: string, args: string[], { label }: { label?: string }) => {
      const running = runChild(program, args);
      // What root leaves in another user's home, that user's host could not read.
      const finish = reportRun({ command: [program, ...args], label, mayKeep: ownsHome() });
      const ending = await running;
      await finish(outcomeOf(ending));
      endLike(ending);
    }),
);
