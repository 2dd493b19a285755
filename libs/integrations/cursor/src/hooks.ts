import { type Bundle, type JsonFile, type Part, commandHooks } from '@open-pets/integration-sdk';
import { cursorTable } from './runtime/mapping.ts';

export const HOOK_BUNDLE: Bundle = { file: 'cursor-hook.cjs' };

const TIMEOUT_SECONDS = 5;

export function hooks(file: JsonFile): Part {
  return commandHooks({
    file,
    shape: 'flat',
    bundle: HOOK_BUNDLE,
    events: cursorTable.events,
    entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
    windowsShell: 'powershell-pipeline',
    wrap: (line, input, shell) =>
      shell === 'posix'
        ? `${line} <<'CURSOR_HOOK_EOF'\n${input}\nCURSOR_HOOK_EOF`
        : `'${input}' | & { $input | ${line} }`,
    requires: { version: 1 },
  });
}
