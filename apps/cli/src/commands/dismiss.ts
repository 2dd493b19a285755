import { defineCommand, withExamples } from '../define-command.ts';
import type { Output } from '../output.ts';
import { dismiss } from '../session-actions.ts';
import { actOnSession, withSession } from '../session-argument.ts';

export default defineCommand('dismiss', (command) =>
  withSession(withExamples(command, 'openpets dismiss shop')).action(
    (name: string, output: Output) => actOnSession(name, output, dismiss),
  ),
);
