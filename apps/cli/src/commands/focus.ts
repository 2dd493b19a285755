import { createClient } from '@open-pets/client';
import { UsageError, defineCommand, withExamples } from '../define-command.ts';
import { printJson } from '../output.ts';
import { jump } from '../session-actions.ts';
import { parseSession } from '../session-argument.ts';

export default defineCommand('focus', (command) =>
  withExamples(command, 'openpets focus', 'openpets focus --next', 'openpets focus my-project')
    .argument(
      '[session]',
      'a session’s label, project or id (default: who has waited longest)',
      parseSession,
    )
    .option('--next', 'go round all the sessions that need you')
    .option('--json', 'print the outcome as JSON')
    .action(async (id: string | undefined, { next, json }: { next?: boolean; json?: boolean }) => {
      if (next && id !== undefined) throw new UsageError('Name a session or use --next, not both.');
      const result = await jump(createClient({ localOnly: true }), { id, next });
      // Over SSH, or on some Wayland desktops, selecting the pane is all that a jump can do.
      const ok = result.focused || result.switched;
      if (json) printJson({ ok, ...result });
      else if (ok) console.log(result.message);
      else console.error(`openpets: ${result.message}`);
      if (!ok) process.exitCode = 1;
    }),
);
