import { defineCommand, withExamples } from '../define-command.ts';
import type { Output } from '../output.ts';
import { markSeen } from '../session-actions.ts';
import { actOnSession, withSession } from '../session-argument.ts';

export default defineCommand('seen', (command) =>
  withSession(withExamples(command, 'openpets seen shop')).action((name: string, output: Output) =>
    actOnSession(name, output, markSeen),
  ),
);
