import { join } from 'node:path';
import { installHooks } from '@open-pets/agents/installed-hooks';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';

const connect = (sandbox, id, ...flags) =>
  sandbox.openpets(['configure', '--agent', id, '--yes', ...flags]);
const remove = (sandbox) => sandbox.openpets(['remove', '--all', '--yes']);

async function row(sandbox, id, scope = 'user') {
  const { stdout } = await sandbox.openpets(['doctor', '--json', '--cwd', sandbox.project]);
  return JSON.parse(stdout).integrations.find((each) => each.id === id && each.scope === scope);
}

describe("hooks in Codex's config.toml", () => {
  const [CONFIG, HOOKS] = ['.codex/config.toml', '.codex/hooks.json'];
  const SECTIONS = '[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = "say"\n';

  test.each([
    ['as sections', SECTIONS],
    ['saved on Windows', `\uFEFF# mine\n${SECTIONS}`.replaceAll('\n', '\r\n')],
    ['as lists', '[hooks]\nStop = [{ hooks = [{ type = "command", command = "say" }] }]\n'],
  ])('%s get ours beside them, and come back whole', async (_case, config) => {
    const sandbox = useSandbox();
    sandbox.write(CONFIG, config);
    await connect(sandbox, 'codex', '--with-mcp');
    expect(sandbox.read(HOOKS)).toBeUndefined();
    expect(sandbox.read(CONFIG).match(/--openpets-managed/g)).toHaveLength(10);
    const { status, findings } = await row(sandbox, 'codex');
    expect(status).toBe('installed');
    expect(JSON.stringify(findings)).toContain('skips 10 of our 10 hooks');
    await remove(sandbox);
    expect(sandbox.read(CONFIG)).toBe(config);
  });

  test('that come later draw ours after them, with the pet', async () => {
    const sandbox = useSandbox();
    await connect(sandbox, 'codex', '--pet', 'builtin');
    sandbox.write(CONFIG, SECTIONS);
    expect(await row(sandbox, 'codex')).toMatchObject({ status: 'needs-update', pet: 'builtin' });
    await connect(sandbox, 'codex');
    expect(sandbox.read(HOOKS)).toBeUndefined();
    expect((await row(sandbox, 'codex')).status).toBe('installed');
  });

  test("leave the first release's lines alone, until --force", async () => {
    const sandbox = useSandbox();
    await connect(sandbox, 'codex');
    const first = sandbox
      .read(HOOKS)
      .replace(/\{ \(.*?\|\| (.*) --agent-pid \$PPID(.*); \}/g, '$1$2');
    sandbox.write(HOOKS, first);
    sandbox.write(CONFIG, SECTIONS);
    await connect(sandbox, 'codex');
    expect([sandbox.read(HOOKS), sandbox.read(CONFIG)]).toEqual([first, SECTIONS]);
    expect(JSON.stringify(await row(sandbox, 'codex'))).toContain('--force');
    await connect(sandbox, 'codex', '--force');
    expect(sandbox.read(HOOKS)).toBeUndefined();
  });
});

test.each([
  ['claude', '.claude/settings.json'],
  ['codex', '.codex/hooks.json'],
])("%s keeps the user's hooks whose flags only look like ours", async (id, file) => {
  const sandbox = useSandbox();
  const hooks = ['-by-me', '=no', '.sh'].map((rest) => ({
    type: 'command',
    command: `mine --openpets-managed${rest}`,
  }));
  const before = JSON.stringify({ hooks: { Stop: [{ hooks }] } });
  sandbox.write(file, before);
  await connect(sandbox, id, '--global');
  expect(JSON.stringify(await row(sandbox, id))).not.toMatch(/of our 1[1-9] hooks/);
  await remove(sandbox);
  expect(sandbox.read(file)).toBe(before);
});

test.each([
  ['has no Node on the PATH', 'node "$HOME/.openpets/runtime/claude-hook.cjs" --openpets-managed'],
  [
    'has too old a Node',
    'node "$HOME/.openpets/runtime/claude-hook.cjs" --openpets-managed',
    'old',
  ],
  ['has lost its script', '/bin/sh /gone/runtime/claude-hook.cjs --openpets-managed'],
  ["is someone else's", '/bin/sh --openpets-managed-by-me'],
])(
  "the user's Claude hook reports when the project's %s",
  async (_case, line, bin = '/nowhere') => {
    const sandbox = useSandbox();
    sandbox.write('old/node', '#!/bin/sh\necho v18.20.4\n', 0o755);
    const { Stop } = await installHooks(sandbox, 'claude');
    const hooks = { Stop: [{ hooks: [{ command: `${line} --project-local` }] }] };
    sandbox.write(join(sandbox.project, '.claude/settings.local.json'), JSON.stringify({ hooks }));
    const host = await sandbox.startHost();
    const input = JSON.stringify({
      hook_event_name: 'Stop',
      session_id: 's',
      cwd: sandbox.project,
    });
    await sandbox.run('/bin/sh', ['-c', Stop], { input, env: { PATH: sandbox.path(bin) } });
    await expect.poll(() => host.sessions()).toMatchObject([{ agent: 'claude', state: 'done' }]);
  },
);

test.each([
  ['gemini', 'user', '.gemini/settings.json', '{"hooksConfig":{"disabled":["openpets"]}}'],
  ['gemini', 'user', '.gemini/settings.json', '{"hooksConfig":{"enabled":false}}'],
  ['copilot', 'user', '.copilot/settings.json', '{"disableAllHooks":true}'],
  ['copilot', 'user', '.copilot/hooks/openpets.json', '{"disableAllHooks":true}'],
  ['codex', 'user', '.codex/config.toml', '[features]\nhooks = false\n'],
  ['claude', 'project', '.claude/settings.json', '{"disableAllHooks":true}'],
])('%s (%s) is turned off by %s holding %s', async (id, scope, file, text) => {
  const sandbox = useSandbox();
  sandbox.write(file, text);
  await connect(sandbox, id, ...(scope === 'project' ? ['--cwd', sandbox.project] : []));
  expect(await row(sandbox, id, scope)).toMatchObject({
    status: 'disabled',
    reason: expect.stringContaining(sandbox.path(file)),
  });
});
