import { defineCommand, withExamples } from '../define-command.ts';
import { loadBundle } from '../dist.ts';

const showHelp = defineCommand('hook', (command) =>
  withExamples(command, 'openpets hook --openpets-managed < event.json')
    .option('--openpets-managed', 'marks the entry as ours in a settings file')
    .option('--project-local', "this is the project's own hook, so the user's one stands down")
    .option('--pet <id>', 'show the session on this pet'),
);

/** A hook must never fail, so its arguments are not checked. The bundle reads them itself. */
export default function hook(args: string[]): unknown {
  const wantsHelp = args.includes('--help') || args.includes('-h');
  return wantsHelp ? showHelp(args) : loadBundle('runtime/claude-hook.cjs');
}

hook.definition = showHelp.definition;
