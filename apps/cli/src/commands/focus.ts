import { defineCommand, printJson, withExamples } from '../define-command.ts';
import { jump } from '../watch/jump.ts';

export default defineCommand('focus', (command) =>
  withExamples(command, 'openpets focus', 'openpets focus my-project')
    .argument('[id]', 'a session’s id, its start, or its project (default: who has waited longest)')
    .option('--json', 'print the outcome as JSON')
    .action(async (id: string | undefined, { json }: { json?: boolean }) => {
      const result = await jump(id);
      // Over SSH, or on Wayland, switching tmux is all that a jump can do.
      const ok = result.focused || result.switched;
      if (json) printJson({ ok, ...result });
      else if (ok) console.log(result.message);
      else console.error(`openpets: ${result.message}`);
      if (!ok) process.exitCode = 1;
    }),
);
