import {
  type Context,
  type Flag,
  type HooksPart,
  type Integration,
  type JsonFile,
  MCP_NAME,
  type Part,
  type PartContext,
  defineHookAgent,
  isHomeFolder,
  joinOn,
  mcpEntry,
  optional,
  without,
} from '@open-pets/integration-sdk';
import { COMMAND_MODES } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { rules } from './rules.ts';
import { cursorTable } from './runtime/mapping.ts';

const MAX_CONFIG_BYTES = 256 * 1024;

const RULES_FLAGS: Flag[] = [
  {
    name: 'with-rules',
    description: 'also write the project rule that tells Cursor about the pet',
  },
  { name: 'rules-only', description: 'write that rule and nothing else' },
  { name: 'remove-rules', description: 'take that rule out and change nothing else' },
].map((flag) => ({ ...flag, scope: 'project', group: 'rules' }));

/** In the home folder, a project's `.cursor` is the user's own, and so gets the user's setup. */
function isPersonal({ machine, scope, project }: Context): boolean {
  return scope === 'user' || isHomeFolder(machine, project);
}

function configFile(context: Context, name: string): JsonFile {
  const { machine, project } = context;
  const inProject = !isPersonal(context);
  return {
    path: joinOn(machine, inProject ? project : machine.home, '.cursor', name),
    project: inProject ? project : undefined,
    syntax: 'json',
    maxBytes: MAX_CONFIG_BYTES,
  };
}

function server(context: Context): Part {
  return mcpEntry({
    file: configFile(context, 'mcp.json'),
    entry: (command, args) => ({ type: 'stdio', command, args }),
    homeVariable: isPersonal(context) ? undefined : '${userHome}',
  });
}

/** Hooks are personal: Cursor runs those of every source, so a project's would report twice. */
function parts(context: PartContext, hooks: HooksPart): Part[] {
  const { scope, flags } = context;
  const ownHooks = isPersonal(context) ? [hooks()] : [];
  if (scope === 'user') return [server(context), ...ownHooks];
  if (flags['remove-rules']) return [without(rules(context))];
  if (flags['rules-only']) return [rules(context)];
  return [server(context), ...ownHooks, optional(!!flags['with-rules'], rules(context))];
}

const defined = defineHookAgent({
  id: 'cursor',
  name: 'Cursor',
  summary: 'Shows each chat at work and when it ends, and lets Cursor speak.',
  scopes: ['project', 'user'],
  modes: COMMAND_MODES,
  flags: RULES_FLAGS,
  folder: ({ machine }) => joinOn(machine, machine.home, '.cursor'),
  hooks: (context) => ({
    file: configFile(context, 'hooks.json'),
    shape: 'flat',
    requires: { version: 1 },
    events: cursorTable.events,
    entry: (command) => ({ command, timeout: 5 }),
    passesPid: false,
    windowsShell: 'powershell-pipeline',
    wrap: (line, input, shell) =>
      shell === 'posix'
        ? `${line} <<'CURSOR_HOOK_EOF'\n${input}\nCURSOR_HOOK_EOF`
        : `'${input}' | & { $input | ${line} }`,
  }),
  parts,
  afterConnecting: undefined,
  runtime: {
    through: 'hooks',
    mcpClient: /^cursor\b/i,
    reports: ['busy', 'done', 'failed', 'interrupted'],
    limits:
      'No event says that it waits for approval, and a tool is reported only once it has run.',
  },
});

export const cursor: Integration = {
  ...defined,
  // A project that has only the rule is complete as it is: its server may be the global one.
  detect: Effect.fnUntraced(function* (context) {
    const found = yield* defined.detect(context);
    if (context.scope === 'user' || found.status !== 'needs-update') return found;
    const entry = yield* context.files.readJson(configFile(context, 'mcp.json'), (json) =>
      json.get(['mcpServers', MCP_NAME]),
    );
    return entry ? found : yield* defined.detect({ ...context, flags: { 'rules-only': true } });
  }),
};
