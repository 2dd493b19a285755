import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SPEECH_POOLS } from '@open-pets/agent-events';
import { record } from '@open-pets/agents';
import { installHooks } from '@open-pets/agents/installed-hooks';
import { DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { MARKER, filesWithMarker, plantMarker, tapSocket } from '../privacy/marker.ts';
import { recording } from '../replay/replay.ts';

const HOOK = join(DIST, 'runtime', 'claude-hook.cjs');
const SILENT = { code: 0, signal: null, stdout: '', stderr: '' };

const event = (name, fields = {}) => ({
  hook_event_name: name,
  session_id: 'one',
  prompt_id: 'turn',
  cwd: '/work/shop',
  ...fields,
});
const bash = (command) => ({ tool_name: 'Bash', tool_input: { command }, tool_use_id: 'call' });

async function setUp() {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const hook = (payload, env = {}, args = []) =>
    sandbox.run(process.execPath, [HOOK, '--openpets-managed', ...args], {
      input: typeof payload === 'string' ? payload : JSON.stringify(payload),
      env,
    });
  const states = async () =>
    (await host.sessions()).map((row) =>
      [row.agent, row.state, row.activity].filter(Boolean).join(' '),
    );
  return { sandbox, host, hook, states };
}

/** Stands in for Claude Code's process. */
function fakeClaude(sandbox) {
  const { process: child } = sandbox.spawn('sleep', ['300']);
  return {
    env: { CLAUDE_PID: String(child.pid) },
    kill: () => child.kill('SIGKILL'),
  };
}

it('gives each event its reaction, and speaks only for a request or an error', async () => {
  const { host, hook } = await setUp();
  const shown = await record(host);
  const tool = (name) => ({ tool_name: name, tool_use_id: 'call' });
  const table = [
    ['UserPromptSubmit', {}, 'thinking'],
    ['PreToolUse', tool('Edit'), 'editing'],
    ['PreToolUse', bash('ls'), 'thinking'],
    ['PreToolUse', tool('Write'), 'editing'],
    ['PreToolUse', tool('Read'), 'thinking'],
    ['PreToolUse', tool('MultiEdit'), 'editing'],
    ['Notification', { notification_type: 'idle_prompt' }, 'editing'],
    ['NeverHeardOf', {}, 'editing'],
    ['PreToolUse', bash('npm test'), 'testing'],
    ['PermissionRequest', bash('npm test'), 'waiting'],
    ['Stop', {}, 'success'],
    ['StopFailure', { prompt_id: 'next' }, 'error'],
  ];

  for (const [name, fields, reaction] of table) {
    expect(await hook(event(name, fields))).toEqual(SILENT);
    await expect.poll(() => shown.reactions.at(-1), { message: name }).toBe(reaction);
  }
  const changes = table.map((row) => row[2]).filter((each, at, all) => each !== all[at - 1]);
  expect(shown.reactions).toEqual(['idle', ...changes]);
  expect(shown.bubbles).toEqual(['Approval needed', expect.toBeOneOf(SPEECH_POOLS.error)]);
});

it('sends no text of any recorded payload, and none is stored', async () => {
  const { sandbox, host, hook } = await setUp();
  const tap = await tapSocket(sandbox, host);
  const names = [
    'edit-write',
    'test-fail',
    'ask-user-question',
    'subagent-background',
    'api-error-interactive',
  ];
  const payloads = names
    .flatMap((name) => recording(`claude/${name}`))
    .flatMap((line) => line.hook ?? []);
  const kinds = new Map(
    payloads.map((payload) => [`${payload.hook_event_name} ${payload.tool_name}`, payload]),
  );
  kinds.delete('Notification undefined');

  for (const payload of kinds.values()) {
    expect(await hook(plantMarker(payload, ['hook_event_name', 'session_id']), tap.env)).toEqual(
      SILENT,
    );
  }
  await expect.poll(() => tap.requests.length).toBe(kinds.size);
  await expect
    .poll(() => sandbox.read('.openpets/sessions.jsonl'))
    .toContain('"project":"project"');
  expect(tap.requests.join()).not.toMatch(new RegExp(`${MARKER}|/home/dev`));
  expect(filesWithMarker(sandbox)).toEqual([]);
});

it('ends an open approval, with its session, when Claude Code is killed', async () => {
  const { sandbox, hook, states } = await setUp();
  const claude = fakeClaude(sandbox);
  expect(await hook(event('PermissionRequest', bash('ls')), claude.env)).toEqual(SILENT);
  await expect.poll(states).toEqual(['claude waiting']);
  claude.kill();
  await expect.poll(states).toEqual([]);
});

it('takes a notification for a request that it has missed', async () => {
  const { hook, states } = await setUp();
  await hook(event('Notification', { notification_type: 'permission_prompt' }));
  await expect.poll(states).toEqual(['claude waiting']);
});

describe('bad input', () => {
  it.each([
    '',
    'not json',
    'null',
    '[]',
    '{"hook_event_name":"Stop"}',
    JSON.stringify(event('Novel')),
  ])('passes over %j in silence', async (input) => {
    const { hook, states } = await setUp();
    expect(await hook(input)).toEqual(SILENT);
    expect(await states()).toEqual([]);
  });

  it('classifies a 10 MB payload, and drops one past 32 MiB', async () => {
    const { hook, states } = await setUp();
    const write = (megabytes) => ({
      tool_name: 'Write',
      tool_input: { content: 'x'.repeat(megabytes * 2 ** 20) },
    });
    expect(await hook(event('PreToolUse', { ...write(33), session_id: 'two' }))).toEqual(SILENT);
    expect(await hook(event('PreToolUse', write(10)))).toEqual(SILENT);
    await expect.poll(states).toEqual(['claude busy editing']);
  });

  it('logs the kind of fault when asked to, and none of the input', async () => {
    const { hook } = await setUp();
    const logged = await hook('/home/me/secret.txt', { OPENPETS_DEBUG: '1' });
    expect(logged).toEqual({ ...SILENT, stderr: 'openpets: SyntaxError\n' });
  });

  it('exits although its input never ends', async () => {
    expect(await useSandbox().spawn(process.execPath, [HOOK]).finished).toEqual(SILENT);
    const sandbox = useSandbox();
    const { Stop: installed } = await installHooks(sandbox, 'claude');
    for (const shell of ['sh', 'bash']) {
      expect(
        await sandbox.spawn(shell, ['-c', installed], { env: { SHLVL: '1' } }).finished,
      ).toEqual(SILENT);
    }
  });

  it('is silent with the host frozen, killed and deleted', async () => {
    const { sandbox, host, hook } = await setUp();
    host.child.process.kill('SIGSTOP');
    expect(await hook(event('Stop'))).toEqual(SILENT);
    await host.stop('SIGKILL');
    expect(await hook(event('Stop'))).toEqual(SILENT);
    rmSync(join(sandbox.root, 'run'), { recursive: true });
    rmSync(sandbox.home, { recursive: true });
    expect(await hook(event('Stop'))).toEqual(SILENT);
  });
});

it('is also reached through `openpets hook`, whatever its arguments', async () => {
  const { sandbox, states } = await setUp();
  const input = JSON.stringify(event('UserPromptSubmit'));
  expect(await sandbox.openpets(['hook', '--openpets-managed', '--novel'], { input })).toEqual(
    SILENT,
  );
  await expect.poll(states).toEqual(['claude busy thinking']);
});

it('leaves a project that has its own hook to that one', async () => {
  const { sandbox, hook, states } = await setUp();
  const command = 'node hook.cjs --openpets-managed --project-local';
  sandbox.write(join(sandbox.project, '.claude/settings.local.json'), JSON.stringify({ command }));
  const env = { CLAUDE_PROJECT_DIR: sandbox.project };

  await hook(event('UserPromptSubmit', { session_id: 'from-user-hook' }), env);
  await hook(event('Stop'), env, ['--project-local']);
  await expect.poll(states).toEqual(['claude done']);
});

describe('run by another agent', () => {
  const fromCopilot = (name, fields) =>
    event(name, { timestamp: new Date().toISOString(), ...fields });
  const env = { COPILOT_CLI: '1' };

  it('labels Cursor and Copilot, and takes no auto-approved call for a wait', async () => {
    const { hook, states } = await setUp();
    await hook({
      hook_event_name: 'stop',
      status: 'completed',
      cursor_version: '3',
      conversation_id: 'c',
    });
    await hook(fromCopilot('PreToolUse', bash('pytest')), env);
    await hook(fromCopilot('PermissionRequest', bash('pytest')), env);
    await expect.poll(states).toEqual(['cursor done', 'copilot busy testing']);
  });

  it("stands down for Copilot's own hook, but not in a Claude Code that Copilot started", async () => {
    const { sandbox, hook, states } = await setUp();
    sandbox.write('.copilot/hooks/openpets.json', '{"bash":"node hook.cjs --openpets-managed"}');
    await hook(fromCopilot('UserPromptSubmit'), env);
    await hook(event('Stop'), { ...env, ...fakeClaude(sandbox).env });
    await expect.poll(states).toEqual(['claude done']);
  });
});
