import { defineCommand, withExamples } from '../define-command.ts';
import type { Output } from '../output.ts';
import { rename } from '../session-actions.ts';
import { actOnSession, parseName, withSession } from '../session-argument.ts';

export default defineCommand('rename', (command) =>
  withSession(withExamples(command, 'openpets rename shop "checkout bug"'))
    .argument('<name>', "its new name; '' gives it back the one that it had", parseName)
    .action((name: string, newName: string, output: Output) =>
      actOnSession(name, output, (client, row) => rename(client, row, newName)),
    ),
);
