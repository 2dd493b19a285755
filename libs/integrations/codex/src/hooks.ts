import {
  type JsonFile,
  type Part,
  type PartContext,
  commandHooks,
  joinOn,
} from '@open-pets/integration-sdk';

export const HOOK_BUNDLE = { file: 'codex-hook.cjs' };

/** These neither delay Codex nor put a status line in the output of `codex exec`. */
const ASYNC_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'SubagentStart',
  'SubagentStop',
];

/** `codex exec` may exit after one of these, and takes unfinished async hooks with it. */
const AWAITED_EVENTS = ['Stop', 'Interrupt', 'SessionEnd'];

export const EVENTS = [...ASYNC_EVENTS, ...AWAITED_EVENTS];

/** Codex warns at every start about a longer one on `Interrupt` or `SessionEnd`. */
const TIMEOUT_SECONDS = 3;

export function hooksFile({ machine, folder }: PartContext): JsonFile {
  return { path: joinOn(machine, folder, 'hooks.json'), syntax: 'json' };
}

/** Any change to these entries makes every user trust them again. */
export function hooks(context: PartContext): Part {
  return commandHooks({
    file: hooksFile(context),
    shape: 'nested',
    bundle: HOOK_BUNDLE,
    events: EVENTS,
    entry: (command, event) => ({
      type: 'command',
      command,
      timeout: TIMEOUT_SECONDS,
      ...(ASYNC_EVENTS.includes(event) && { async: true }),
    }),
    passesPid: true,
    hasFollower: true,
    keepsFirstLines: true,
    windowsShell: 'cmd',
  });
}
