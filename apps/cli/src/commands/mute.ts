import { defineCommand, withExamples } from '../define-command.ts';
import type { Output } from '../output.ts';
import { setMuted } from '../session-actions.ts';
import { actOnSession, withSession } from '../session-argument.ts';

export default defineCommand('mute', (command) =>
  withSession(withExamples(command, 'openpets mute shop', 'openpets mute shop --off'))
    .option('--off', 'let it alert again')
    .action((name: string, options: Output & { off?: boolean }) =>
      actOnSession(name, options, (client, row) => setMuted(client, row, !options.off)),
    ),
);
