import {
  chownSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';
import { installClaudeCommand } from '../../test/claude-command.ts';

const ZED = '.config/zed/settings.json';
const THEIRS = { command: 'docker', args: ['run', '-e', 'DB_PW=plum'], env: { TEAM: 'plum' } };
const claudeState = (openpets) => JSON.stringify({ mcpServers: { openpets } });

function moveAndLinkBack(sandbox, file) {
  const target = sandbox.path(`dotfiles/${basename(file)}`);
  mkdirSync(sandbox.path('dotfiles'), { recursive: true });
  renameSync(sandbox.path(file), target);
  symlinkSync(target, sandbox.path(file));
  return target;
}

test("no output shows a value of the user's, from a neighbour or from a server that we replace", async () => {
  const sandbox = useSandbox();
  installClaudeCommand(sandbox);
  const stop = [{ hooks: [{ type: 'command', command: 'curl -u bob:plum; mysql -pplum' }] }];
  sandbox.write('.claude/settings.json', JSON.stringify({ hooks: { Stop: stop } }, null, 2));
  sandbox.write('.claude/CLAUDE.md', 'The staging login is plum\n');
  sandbox.write('.claude.json', claudeState(THEIRS));
  sandbox.write(ZED, '{\n  "hook": "https://chat.test/bot/plum"\n  // "env": { "A": "plum" }\n}');

  for (const args of [
    ['configure', 'claude', '--global', '--force'],
    ['setup', '--diff'],
    ['remove', '--all', '--diff'],
  ]) {
    const { code, stdout, stderr } = await sandbox.openpets([...args, '--yes']);
    expect(code).toBe(0);
    expect(stdout).toContain('--agent');
    expect(stdout + stderr).not.toContain('plum');
  }
  expect(sandbox.read('.claude.json')).toBe(claudeState(THEIRS));
});

describe("a step through the agent's command", () => {
  test('is refused when its entry has changed since the preview, but not for the rest of the file', async () => {
    const sandbox = useSandbox();
    installClaudeCommand(sandbox);
    const path = sandbox.write('.claude.json', claudeState(THEIRS));
    const host = await sandbox.startHost();
    const preview = () =>
      host.call('integrations.preview', { id: 'claude', action: 'connect', force: true });

    const stale = await preview();
    expect(stale.steps.at(-1)).toMatchObject({ kind: 'command', path });
    const edited = claudeState({ ...THEIRS, env: { TEAM: 'new' } });
    sandbox.write(path, edited);
    await expect(host.call('integrations.apply', { planId: stale.planId })).rejects.toThrow(
      `${path}: The file changed`,
    );
    expect([sandbox.read(path), sandbox.read('.claude/settings.json')]).toEqual([
      edited,
      undefined,
    ]);

    const { planId } = await preview();
    const restarted = edited.replace('{', '{"numStartups":2,');
    sandbox.write(path, restarted);
    expect((await host.call('integrations.apply', { planId })).card.status).toBe('installed');
    const backups = readdirSync(sandbox.path('.openpets/backups'));
    expect(backups.map((name) => sandbox.read(`.openpets/backups/${name}`))).toEqual([restarted]);
  });

  test('names the link to its file, and needs consent to write through it', async () => {
    const sandbox = useSandbox();
    installClaudeCommand(sandbox);
    sandbox.write('.claude.json', '{}');
    const target = moveAndLinkBack(sandbox, '.claude.json');
    const { code, stdout, stderr } = await sandbox.openpets(['configure', 'claude', '-gy']);
    expect(stdout).toContain(`It rewrites ${sandbox.path('.claude.json')}`);
    expect(stdout).toContain(`The file that is written is ${target}`);
    expect([code, sandbox.read(target)]).toEqual([1, '{}']);
    expect(stderr).toContain('--follow-symlinks');
  });
});

test.each([
  ['zed', ZED, '{\n  "context_servers": { "openpets": { "command": "theirs" } }\n}\n'],
  ['cursor', '.cursor/hooks.json', '{\n  "version": 1,\n  "hooks": { "stop": [] }\n}\n'],
])(
  'what %s had comes back after its file has moved to a dotfiles folder',
  async (id, file, text) => {
    const sandbox = useSandbox();
    sandbox.write(file, text);
    await sandbox.openpets(['configure', id, '-gy', '--force']);
    expect(sandbox.read(file)).toContain('.openpets');
    const target = moveAndLinkBack(sandbox, file);
    await sandbox.openpets(['remove', id, '-gy', '--follow-symlinks']);
    expect(sandbox.read(target)).toBe(text);
  },
);

test('a hard-linked config stays one file, and the output says so', async () => {
  const sandbox = useSandbox();
  linkSync(sandbox.write(ZED, '{}'), sandbox.path('twin.json'));
  expect((await sandbox.openpets(['configure', 'zed', '-y'])).stdout).toContain('is hard-linked');
  expect(sandbox.read('twin.json')).toContain('openpets');
  await sandbox.openpets(['remove', 'zed', '-y']);
  expect([sandbox.read('twin.json'), statSync(sandbox.path(ZED)).nlink]).toEqual(['{}', 2]);
});

test("Codex's config.toml keeps its BOM, line breaks and mode, and a server that we replace", async () => {
  const sandbox = useSandbox();
  const text =
    '\uFEFF# mine\r\n[mcp_servers.openpets]\r\nurl = "https://pets.test"\r\nhttp_headers = { A = "b" }\r\n\r\n[tui]\r\nx = 1';
  const path = sandbox.write('.codex/config.toml', text, 0o640);
  await sandbox.openpets(['configure', 'codex', '-y', '--with-mcp', '--force']);
  expect(sandbox.read(path)).toMatch(
    /^\uFEFF[^]*\r\n\[mcp_servers.openpets\]\r\ncommand = .*\r\nargs = .*$/,
  );
  await sandbox.openpets(['remove', 'codex', '-y']);
  expect([sandbox.read(path), statSync(path).mode & 0o777]).toEqual([text, 0o640]);
});

describe.runIf(process.geteuid?.() === 0)('as root', () => {
  const USER = 12_345;

  test.each([
    ['configure', 'gemini', '-y'],
    ['setup', '-y'],
    ['remove', '--all', '-y'],
    ['doctor'],
  ])("%s is refused in another user's home", async (...args) => {
    const sandbox = useSandbox();
    chownSync(sandbox.home, USER, USER);
    const result = await sandbox.openpets(args);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('without sudo') });
    expect(readdirSync(sandbox.home)).toEqual([]);
  });

  test("what is made in another user's project is theirs", async () => {
    const sandbox = useSandbox();
    chownSync(sandbox.project, USER, USER);
    await sandbox.openpets(['configure', 'cursor', '--yes']);
    const owners = ['.cursor', '.cursor/mcp.json'].map(
      (name) => statSync(join(sandbox.project, name)).uid,
    );
    expect(owners).toEqual([USER, USER]);
  });
});
