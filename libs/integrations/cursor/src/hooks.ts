import { type Bundle, type JsonFile, type Part, commandHooks } from '@open-pets/integration-sdk';

export const HOOK_BUNDLE: Bundle = { file: 'cursor-hook.cjs' };

const TIMEOUT_SECONDS = 5;

/** Observers only. Cursor takes what a permission hook prints as a decision, so we register none. */
const EVENTS = [
  'sessionStart',
  'beforeSubmitPrompt',
  'afterAgentThought',
  'afterFileEdit',
  'afterShellExecution',
  'postToolUse',
  'postToolUseFailure',
  'stop',
  'sessionEnd',
];

export function hooks(file: JsonFile): Part {
  return commandHooks({
    file,
    shape: 'flat',
    bundle: HOOK_BUNDLE,
    events: EVENTS,
    entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
    windowsShell: 'powershell',
    requires: { version: 1 },
  });
}
