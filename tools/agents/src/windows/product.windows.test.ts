// The built product on Windows' own Node, under Wine. The tests share one home and one host.
import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, DIST } from '@open-pets/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Wine, onWindows } from './wine.ts';

const FILE_BASED_AGENTS =
  'claude codex gemini copilot opencode cursor zed vscode windsurf claude-desktop'.split(' ');

const wine = new Wine(process.env.OPENPETS_TEST_WINDOWS_NODE);
const SILENT = { code: 0, stdout: '', stderr: '' };

/** Starts a process that stands in for an agent, and prints its Windows pid. */
const START_IDLE_PROCESS = `
const options = { detached: true, stdio: 'ignore' };
const child = child_process.spawn(process.execPath, ['--eval', 'setInterval(() => {}, 1000)'], options);
child.unref();
process.stdout.write(String(child.pid));`;

const hookOf = (agent) => onWindows(join(wine.home, `.openpets/runtime/${agent}-hook.cjs`));

async function succeeds(...args) {
  const { code, stdout, stderr } = await wine.openpets(args);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const json = async (...args) => JSON.parse(await succeeds(...args, '--json'));
const stateOf = async (agent) => (await json('sessions')).find((row) => row.agent === agent)?.state;
const reaches = (agent, state) =>
  expect.poll(() => stateOf(agent), { timeout: 20_000 }).toBe(state);

/** The files in the home folder that mention us, apart from those in our own folders. */
const filesNamingUs = () =>
  readdirSync(wine.home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !/\/(\.openpets|AppData\/\w+\/OpenPets[^/]*)\//i.test(path))
    .filter((path) => /open-?pets/i.test(readFileSync(path, 'utf8')));

beforeAll(async () => {
  await wine.boot();
  await succeeds('start', '--headless', '--detach');
}, 240_000);
afterAll(() => wine.dispose());

it('runs the host on Windows’ Node', async () => {
  expect((await wine.node(['--print', 'process.platform'])).stdout).toBe('win32\n');
  expect(await json('status')).toMatchObject({ ok: true, appRunning: true });
});

it('connects every file-based agent, and removes them all', async () => {
  const settings = '{\r\n\t"theme": "dark"\r\n}\r\n';
  const settingsFile = wine.write('.claude/settings.json', settings);
  for (const id of FILE_BASED_AGENTS) {
    const before = filesNamingUs().length;
    await succeeds('configure', id, '--global', '--yes');
    expect(filesNamingUs().length, id).toBeGreaterThan(before);
  }
  await succeeds('remove', '--all', '--yes');
  expect(filesNamingUs()).toEqual([]);
  expect(readFileSync(settingsFile, 'utf8')).toBe(settings);
});

it('connects and removes an agent although each rename fails at first', async () => {
  const busyRenames = onWindows(join(import.meta.dirname, 'busy-renames.cjs'));
  const openpets = (...args) => wine.node(['--require', busyRenames, onWindows(CLI), ...args]);
  const settingsFile = wine.write('.gemini/settings.json', '{}\n');

  expect(await openpets('configure', 'gemini', '--yes')).toMatchObject({ code: 0, stderr: '' });
  expect(filesNamingUs()).toEqual([settingsFile]);
  expect(await openpets('remove', 'gemini', '--yes')).toMatchObject({ code: 0, stderr: '' });
  expect(readFileSync(settingsFile, 'utf8')).toBe('{}\n');
});

it('lists a session from a hook', async () => {
  const event = { hook_event_name: 'PermissionRequest', session_id: randomUUID() };
  const input = JSON.stringify({ ...event, cwd: onWindows(wine.project), tool_name: 'Bash' });
  expect(await wine.openpets(['hook'], { input })).toEqual(SILENT);
  await reaches('claude', 'waiting');
  expect(await json('sessions')).toMatchObject([{ project: 'shop', need: 'approval' }]);

  await wine.openpets(['hook'], {
    input: JSON.stringify({ ...event, hook_event_name: 'SessionEnd' }),
  });
  await reaches('claude', undefined);
});

it('reports a Copilot session through hooks that give no pid', async () => {
  await succeeds('configure', 'copilot', '--yes');
  const session = { sessionId: randomUUID(), cwd: onWindows(wine.project) };
  async function send(event, fields) {
    const input = JSON.stringify({ ...session, timestamp: Date.now(), ...fields });
    expect(await wine.node([hookOf('copilot'), '--event', event], { input })).toEqual(SILENT);
  }

  await send('userPromptSubmitted');
  await send('notification', { notification_type: 'permission_prompt' });
  await reaches('copilot', 'waiting');
  await send('sessionEnd');
  await reaches('copilot', undefined);
});

it('follows a Claude Code session, which leaves when its agent is killed', async () => {
  await succeeds('configure', 'claude', '--global', '--yes');
  const pid = (await wine.node(['--eval', START_IDLE_PROCESS])).stdout;
  const sessionId = randomUUID();
  const transcript = wine.write(`.claude/projects/shop/${sessionId}.jsonl`, '');
  function setStatus(status) {
    const content = { sessionId, status, statusUpdatedAt: Date.now() };
    wine.write(`.claude/sessions/${pid}.json`, JSON.stringify(content));
  }

  setStatus('busy');
  const input = JSON.stringify({
    hook_event_name: 'UserPromptSubmit',
    session_id: sessionId,
    transcript_path: onWindows(transcript),
    cwd: onWindows(wine.project),
  });
  expect(await wine.node([hookOf('claude')], { input, env: { CLAUDE_PID: pid } })).toEqual(SILENT);
  await reaches('claude', 'busy');

  // No hook runs from here on, so only a follower can report this.
  setStatus('waiting');
  await reaches('claude', 'waiting');
  await wine.node(['--eval', `process.kill(${pid})`]);
  await reaches('claude', undefined);
});

it('serves MCP, and reaches the host through it', async () => {
  const clientInfo = { name: 'test', version: '1' };
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo };
  const input = [
    { id: 1, method: 'initialize', params },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'openpets_status', arguments: {} } },
  ]
    .map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    .join('');
  const { stdout } = await wine.openpets(['mcp'], { input, replies: 2 });
  const { result } = JSON.parse(stdout.split('\n')[1]);
  expect(result.structuredContent).toMatchObject({ ok: true, appRunning: true });
});

it('installs a pet, makes it the default and removes it', async () => {
  const folder = join(wine.root, 'comet');
  cpSync(join(DIST, '../apps/host/pets/bolt'), folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, 'pet.json'), 'utf8'));
  writeFileSync(join(folder, 'pet.json'), JSON.stringify({ ...manifest, id: 'comet' }));

  await succeeds('install', onWindows(folder));
  await succeeds('pets', 'default', 'comet');
  expect(await succeeds('status')).toContain('"comet"');
  await succeeds('pets', 'remove', 'comet');
  expect(await succeeds('pets')).not.toContain('comet');
});

it('makes a plugin and runs it', async () => {
  await succeeds('plugin', 'new', 'tea', '--template', 'reminder');
  await succeeds('plugin', 'add', 'tea', '--yes');
  await expect.poll(() => succeeds('plugin', 'list'), { timeout: 15_000 }).toMatch(/tea.*running/i);
});

it('runs a program or a batch file as a session, with its streams and exit code', async () => {
  const program = `
    process.stdout.write(fs.readFileSync(0, 'utf8') + process.argv.slice(1).join('|'));
    process.exit(3)`;
  const args = ['a b', '"&', '%PATH%'];
  expect(await wine.openpets(['run', 'node', '-e', program, ...args], { input: 'in:' })).toEqual({
    code: 3,
    stdout: `in:${args.join('|')}`,
    stderr: '',
  });
  await reaches('run', 'failed');
  await succeeds('seen', 'run:');

  writeFileSync(join(wine.project, 'build.cmd'), '@echo built %1\r\n');
  expect(await succeeds('run', '--', 'build', 'all')).toMatch(/^built "?all/);
  await reaches('run', 'done');
});

it('stops the host', async () => {
  await succeeds('stop');
  expect((await wine.openpets(['status'])).code).toBe(1);
});
