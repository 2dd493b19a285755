// Each installed line, run as its caller runs it. Windows' lines are planned for that system, with
// this one's paths, and run by PowerShell for Linux and by the bash that Git Bash is a build of.
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import type * as Path from 'node:path';
import { join } from 'node:path';
import { installHooks, sampleInput, sampleOf } from '@open-pets/agents/installed-hooks';
import { installShells } from '@open-pets/agents/shells';
import { createContext } from '@open-pets/integration-sdk';
import { isAlive, processStat } from '@open-pets/protocol/processes';
import { builtInIntegrations } from '@open-pets/registry';
import { DIST } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import * as Effect from 'effect/Effect';
import { expect, onTestFinished, test, vi } from 'vitest';

vi.mock('node:path', async (original) => {
  const path = await original<typeof Path>();
  return { ...path, win32: path.posix };
});

const SHELLS = await installShells();
const PWSH = join(SHELLS, '../powershell/pwsh');
const DOTNET = {
  DOTNET_ROOT: join(SHELLS, '../lib/dotnet'),
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
};
const SILENT = { code: 0, stdout: '', stderr: '' };

const powershell = (line) => [PWSH, '-NoProfile', '-Command', line];
const CALLERS = {
  sh: (line) => ['sh', '-c', line],
  bash: (line) => ['bash', '-c', line],
  zsh: (line) => [join(SHELLS, 'zsh'), '-c', line],
  fish: (line) => ['fish', '-c', line],
  'a here-document': (line, input) => [
    'sh',
    '-c',
    `${line} <<'CURSOR_HOOK_EOF'\n${input}\nCURSOR_HOOK_EOF`,
  ],
  PowerShell: powershell,
  'a PowerShell pipeline': (line) =>
    powershell(`Get-Content input.json -Raw | & { $input | ${line} }`),
};
/** These hand over the payload inside the command, and nothing on standard input. */
const WRAPPERS = ['a here-document', 'a PowerShell pipeline'];

async function connected(id, platform, scope = 'user') {
  const sandbox = useSandbox(`Zoë's "own" $HOME`);
  const bin = sandbox.path('own bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  symlinkSync(PWSH, join(bin, 'powershell'));
  const env = { ...sandbox.env, ...DOTNET, PATH: [bin, SHELLS, sandbox.env.PATH].join(':') };
  const integration = builtInIntegrations.find((each) => each.id === id);
  const machine = { platform, home: sandbox.home, env };
  const context = {
    ...createContext({ machine, product: DIST }, integration, { scope, project: sandbox.project }),
    node: join(bin, 'node'),
    pet: 'builtin',
  };
  const plan = await Effect.runPromise(integration.plan(context, 'connect'));
  await Effect.runPromise(integration.apply(context, plan, { followSymlinks: false }));

  const { file, event } = sampleOf(id);
  const path = scope === 'user' ? file : join(sandbox.project, '.claude/settings.local.json');
  const [entry] = JSON.parse(sandbox.read(path)).hooks[event];
  const line = entry.powershell ?? entry.bash ?? entry.command ?? entry.hooks[0].command;
  function run(caller, input = sampleInput(id, 'one')) {
    sandbox.write(join(sandbox.project, 'input.json'), input);
    const [program, ...args] = CALLERS[caller](line, input);
    const options = { env, cwd: sandbox.project };
    return sandbox.run(program, args, {
      ...options,
      input: WRAPPERS.includes(caller) ? '' : input,
    });
  }
  return { sandbox, integration, context, bin, run };
}

test.each([
  ['claude', 'linux', 'user', 'zsh'],
  ['codex', 'linux', 'user', 'zsh'],
  ['claude', 'linux', 'user', 'a here-document'],
  ['cursor', 'linux', 'user', 'a here-document'],
  ['cursor', 'win32', 'user', 'a PowerShell pipeline'],
  ['claude', 'win32', 'user', 'bash'],
  ['claude', 'win32', 'user', 'PowerShell'],
  ['claude', 'win32', 'user', 'a PowerShell pipeline'],
  ['claude', 'win32', 'project', 'bash'],
  ['claude', 'win32', 'project', 'PowerShell'],
  ['codex', 'win32', 'user', 'PowerShell'],
  ['gemini', 'win32', 'user', 'PowerShell'],
  ['copilot', 'win32', 'user', 'PowerShell'],
  ['grok', 'win32', 'user', 'PowerShell'],
  ['codebuddy', 'linux', 'user', lacks('fish') ? 'zsh' : 'fish'],
])(
  "%s's line for %s (%s) delivers through %s, and never fails",
  async (id, platform, scope, caller) => {
    const { sandbox, integration, context, bin, run } = await connected(id, platform, scope);
    const found = await Effect.runPromise(integration.detect(context));
    expect(found).toMatchObject({ status: 'installed', pet: 'builtin' });

    const host = await sandbox.startHost();
    expect(await run(caller)).toMatchObject(SILENT);
    await expect.poll(() => host.sessions()).toMatchObject([{ agent: id, activity: 'testing' }]);
    await host.stop();

    rmSync(sandbox.path('.openpets'), { recursive: true });
    expect(await run(caller)).toMatchObject(SILENT);
    rmSync(bin, { recursive: true });
    expect(await run(caller)).toMatchObject(SILENT);
  },
);

test.each(['codex', 'gemini', 'copilot'])(
  "%s's PowerShell line names the agent's process",
  async (id) => {
    const { sandbox, run } = await connected(id, 'win32');
    const script = `require('node:fs').writeFileSync('pid', process.argv[process.argv.indexOf('--agent-pid') + 1])`;
    sandbox.write(`.openpets/runtime/${id}-hook.cjs`, script);
    await run('PowerShell');
    expect(sandbox.read(join(sandbox.project, 'pid'))).toBe(String(process.pid));
  },
);

test('under zsh, the gate starts Node only for the events that the follower asks for', async () => {
  const { sandbox, run } = await connected('gemini', 'linux');
  const transcript_path = sandbox.write('.gemini/chats/session-one.jsonl', '');
  const start = { hook_event_name: 'SessionStart', session_id: 'one', transcript_path };
  await run('zsh', JSON.stringify(start));
  const folder = sandbox.path('.openpets/followers');
  const claim = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.claim')),
  );
  const follower = parseInt(sandbox.read(claim));
  onTestFinished(() => void (isAlive(follower) && process.kill(follower)));

  const script = `require('node:fs').writeFileSync('started', 'yes')`;
  const startsNode = async (nodeHooks) => {
    sandbox.write(claim, `${process.pid} ${processStat(process.pid).startedAt} ${nodeHooks} -\n`);
    sandbox.write('.openpets/runtime/gemini-hook.cjs', script);
    expect(await run('zsh')).toMatchObject(SILENT);
    return sandbox.read(join(sandbox.project, 'started')) === 'yes';
  };
  expect(await startsNode('SessionStart')).toBe(false);
  expect(await startsNode('SessionStart,BeforeTool')).toBe(true);
});

test.each([
  ['cursor', 'linux'],
  ['cursor', 'win32'],
  ['claude', 'win32'],
  ['codex', 'win32'],
])("doctor --deep runs %s's line for %s as the agent does", async (id, platform) => {
  const { sandbox, integration, context } = await connected(id, platform);
  await sandbox.startHost();
  const probed = async () => {
    const found = await Effect.runPromise(integration.detect(context));
    const findings = await Effect.runPromise(integration.doctor({ ...context, deep: true }, found));
    return findings.findLast(({ message }) => message.startsWith('Hooks'))?.message;
  };
  expect(await probed()).toBe('Hooks: Ran, and reached the host.');
});

const now = () => new Date().toISOString();
const event = (hook_event_name, more = {}) =>
  JSON.stringify({ hook_event_name, session_id: 'one', cwd: '/work/shop', ...more });

test("VS Code's sessions are live through Copilot's hook, and Claude's then stands down", async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const send = (line, input) => sandbox.run('sh', ['-c', line], { input });
  const claude = await installHooks(sandbox, 'claude');
  await send(claude.UserPromptSubmit, event('UserPromptSubmit', { timestamp: now() }));
  await expect.poll(() => host.sessions()).toMatchObject([{ agent: 'vscode', state: 'busy' }]);

  const copilot = await installHooks(sandbox, 'copilot');
  await send(claude.Stop, event('Stop', { timestamp: now(), session_id: 'other' }));
  const tool = { tool_name: 'run_in_terminal', tool_input: { command: 'npm test' } };
  await send(copilot.preToolUse, event('PreToolUse', { timestamp: now(), ...tool }));
  await expect
    .poll(() => host.sessions())
    .toMatchObject([{ agent: 'vscode', activity: 'testing' }]);
});

test.each([
  [
    'grok',
    { GROK_HOOK_EVENT: 'notification' },
    'Notification',
    { hookEventName: 'notification', notificationType: 'permission_prompt', timestamp: now() },
    'waiting',
  ],
  ['devin', { DEVIN_PROJECT_DIR: '/work/shop' }, 'Stop', {}, 'done'],
  [
    'claude',
    { GROK_HOOK_EVENT: 'stop', DEVIN_PROJECT_DIR: '/work/shop', CLAUDE_PID: String(process.pid) },
    'Stop',
    {},
    'done',
  ],
])(
  "Claude's hook lists a session of %s under that name",
  async (agent, env, name, fields, state) => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const line = (await installHooks(sandbox, 'claude'))[name];
    await sandbox.run('sh', ['-c', line], { input: event(name, fields), env });
    await expect.poll(() => host.sessions()).toMatchObject([{ agent, state }]);
  },
);
