import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installStandIn } from '../test/stand-in.ts';
import { claude } from './index.ts';

describe('before Claude Code is installed', () => conformance(claude, { test, expect }));
describe('with Claude Code', () =>
  conformance(claude, { test, expect, prepare: installStandIn, agentFiles: /\.claude\.json$/ }));

function useTrial(version, options) {
  const trial = new Trial(claude, options);
  onTestFinished(() => trial.dispose());
  if (version) installStandIn(trial, version);
  const read = (path) => readFileSync(join(trial.home, path), 'utf8');
  return Object.assign(trial, {
    read,
    json: (path = '.claude/settings.json') => JSON.parse(read(path)),
  });
}

describe('hooks', () => {
  test.each([
    ['2.1.358', 16, []],
    ['2.1.334', 15, ['Interrupt']],
    ['2.1.100', 14, ['Interrupt', 'PostToolBatch']],
    ['2.1.50', 11, ['StopFailure', 'Elicitation']],
    ['nonsense', 14, ['Interrupt', 'PostToolBatch']],
  ])('version %s gets %i events', async (version, count, absent) => {
    const trial = useTrial(version);
    await trial.run('connect');
    const events = Object.keys(trial.json().hooks);
    expect(events).toHaveLength(count);
    expect(events.filter((event) => absent.includes(event))).toEqual([]);
  });

  test.each([
    ['user', '.claude/settings.json', 3],
    ['project', '../project/.claude/settings.local.json', 10],
  ])('at %s scope each is a marked command with a short timeout', async (scope, path, timeout) => {
    const trial = useTrial('2.1.358', { scope, pet: 'inky' });
    await trial.run('connect');
    const { hooks } = trial.json(path);
    const command = expect.stringMatching(/ --openpets-managed .*--pet inky /);
    const hook = { type: 'command', command, timeout };
    for (const event of ['UserPromptSubmit', 'PreToolUse', 'PermissionRequest', 'Notification']) {
      expect(hooks[event]).toEqual([{ hooks: [{ ...hook, async: true, asyncRewake: false }] }]);
    }
    expect([hooks.Stop, hooks.StopFailure]).toEqual([[{ hooks: [hook] }], [{ hooks: [hook] }]]);
  });

  test('only the last event of a turn is awaited', async () => {
    const trial = useTrial('2.1.358');
    await trial.run('connect');
    const awaited = Object.entries(trial.json().hooks).filter(([, [{ hooks }]]) => !hooks[0].async);
    expect(awaited.map(([event]) => event)).toEqual(['Stop', 'StopFailure']);
  });

  test('they follow an upgrade and a downgrade, but not a version that is merely unknown', async () => {
    const trial = useTrial('2.1.334');
    await trial.run('connect');
    installStandIn(trial, '2.1.358');
    expect((await trial.detect()).status).toBe('needs-update');
    await trial.run('connect');
    rmSync(join(trial.bin, 'claude'));
    expect((await trial.detect()).status).toBe('installed');
    installStandIn(trial, '2.1.334');
    await trial.run('connect');
    expect(trial.json().hooks).not.toHaveProperty('Interrupt');
  });

  test("a project's hook names no personal path", async () => {
    const trial = useTrial(undefined, { scope: 'project', pet: 'inky' });
    await trial.run('connect');
    expect(
      trial.json('../project/.claude/settings.local.json').hooks.Stop[0].hooks[0].command,
    ).toBe(
      '{ ( openpets_hook=Stop; . ~/.openpets/followers/gate.sh ) >/dev/null 2>&1 || node "$HOME/.openpets/runtime/claude-hook.cjs" --openpets-managed --project-local --pet inky >/dev/null 2>&1 || true; }',
    );
  });
});

describe('the MCP server', () => {
  test('is skipped without the command, and wanted once that is installed', async () => {
    const trial = useTrial();
    expect((await trial.run('connect')).notices[0]).toContain('claude was not found');
    installStandIn(trial, '2.1.100');
    expect(await trial.detect()).toMatchObject({
      status: 'needs-update',
      reason: expect.stringContaining('MCP'),
    });
  });

  test("replaces the existing OpenPets' entry, and someone else's only with force", async () => {
    const trial = useTrial('2.1.358');
    const seed = (openpets) =>
      trial.write(join(trial.home, '.claude.json'), JSON.stringify({ mcpServers: { openpets } }));
    seed({ command: 'python', args: ['pets.py'] });
    await expect(trial.run('connect')).rejects.toThrow("someone else's");
    seed({ command: 'npx', args: ['-y', '@open-pets/mcp'], env: { A: '1' } });
    await trial.run('connect');
    expect(trial.json('.claude.json').mcpServers.openpets).toMatchObject({
      args: [expect.stringContaining('mcp.cjs'), '--agent', 'claude'],
      env: { A: '1' },
    });
  });

  test.each([
    ['user', 'user', 'home'],
    ['project', 'local', 'project'],
  ])(
    "at %s scope is added to Claude Code's %s scope, with the pet",
    async (scope, theirs, folder) => {
      const trial = useTrial('2.1.358', { scope, pet: 'inky' });
      const { run } = (await trial.plan('connect')).steps.at(-1);
      const server = expect.stringContaining('"--pet","inky"]');
      expect(run.args).toEqual(['mcp', 'add-json', 'openpets', server, '--scope', theirs]);
      expect(run.cwd).toBe(trial[folder]);
    },
  );

  test('has a command to paste, also when Claude Code is not found', async () => {
    const trial = useTrial();
    const { entry } = await trial.detect();
    installStandIn(trial);
    execFileSync('/bin/sh', ['-c', entry], { env: trial.context().machine.env });
    const commands = (await trial.plan('connect')).steps.filter(({ kind }) => kind === 'command');
    expect(commands).toEqual([]);
  });

  test.each(['exit 1', 'exit 0'])(
    'a command that only does "%s" rolls the files back',
    async (script) => {
      const trial = useTrial();
      trial.write(join(trial.bin, 'claude'), `#!/bin/sh\n${script}\n`, 0o755);
      await expect(trial.run('connect')).rejects.toMatchObject({ _tag: 'CommandFailed' });
      expect(existsSync(join(trial.home, '.claude'))).toBe(false);
    },
  );

  test('keeps its bundle when the command has gone before removal', async () => {
    const trial = useTrial('2.1.358');
    await trial.run('connect');
    rmSync(join(trial.bin, 'claude'));
    expect((await trial.run('remove')).notices[0]).toContain('Skipped');
    expect(existsSync(join(trial.home, '.openpets/runtime/mcp.cjs'))).toBe(true);
    expect(existsSync(join(trial.home, '.openpets/runtime/claude-hook.cjs'))).toBe(false);
  });
});

describe("someone else's server, replaced by force", () => {
  const THEIRS = { type: 'http', url: 'https://pets.test/mcp', headers: { 'X-Team': 'blue' } };

  async function useForced(scope) {
    const trial = useTrial('2.1.358', { scope });
    const holding = (mcpServers) =>
      scope === 'user' ? { mcpServers } : { projects: { [trial.project]: { mcpServers } } };
    const seed = (servers) =>
      trial.write(join(trial.home, '.claude.json'), JSON.stringify(holding(servers)));
    seed({ openpets: THEIRS });
    await trial.run('connect', { force: true });
    expect((await trial.detect()).status).toBe('installed');
    return { trial, holding, seed };
  }

  test.each(['user', 'project'])('comes back at %s scope, after an update too', async (scope) => {
    const { trial, holding } = await useForced(scope);
    await trial.run('connect', { pet: 'inky' });
    await trial.run('remove');
    expect(trial.json('.claude.json')).toEqual(holding({ openpets: THEIRS }));
    expect(Object.keys(trial.snapshot()).join()).not.toContain('displaced');
  });

  test('comes back after a removal that failed', async () => {
    const { trial, holding } = await useForced('user');
    trial.write(join(trial.bin, 'claude'), '#!/bin/sh\nexit 1\n');
    await expect(trial.run('remove')).rejects.toMatchObject({ _tag: 'CommandFailed' });
    installStandIn(trial);
    await trial.run('remove');
    expect(trial.json('.claude.json')).toEqual(holding({ openpets: THEIRS }));
  });

  test('stays away once the user has taken ours out by hand and connected again', async () => {
    const { trial, holding, seed } = await useForced('user');
    seed({});
    await trial.run('connect');
    await trial.run('remove');
    expect(trial.json('.claude.json')).toEqual(holding({}));
  });
});

describe('memory', () => {
  const block = (name, body) =>
    `<!-- OPENPETS:${name}START -->\n${body}\n<!-- OPENPETS:${name}END -->\n`;

  test('is a private file of instructions, which a block in CLAUDE.md imports', async () => {
    const trial = useTrial();
    await trial.run('connect');
    expect(trial.read('.claude/CLAUDE.md')).toBe(block('IMPORT:', '@~/.claude/openpets.md'));
    expect(trial.read('.claude/openpets.md')).toMatch(
      /^<!-- OPENPETS:START -->\n[^]+openpets_say[^]+secrets[^]+openpets_react[^]+openpets_status[^]+OPENPETS:END -->\n$/,
    );
    for (const name of ['CLAUDE.md', 'openpets.md']) {
      expect(statSync(join(trial.home, '.claude', name)).mode & 0o777).toBe(0o600);
    }
  });

  test('an older block is updated where it stands', async () => {
    const trial = useTrial();
    trial.write(join(trial.home, '.claude/openpets.md'), `Above\n${block('', 'older')}Below\n`);
    await trial.run('connect');
    expect(trial.read('.claude/openpets.md')).toMatch(
      /^Above\n<!--.*\n## OpenPets[^]+-->\nBelow\n$/,
    );
  });

  test('an oversized CLAUDE.md is refused', async () => {
    const trial = useTrial();
    trial.write(join(trial.home, '.claude/CLAUDE.md'), 'x'.repeat(4 * 1024 * 1024 + 1));
    await expect(trial.run('connect')).rejects.toThrow('limit of 4 MiB');
  });
});

test('the allow rule has exactly our three tools', async () => {
  const trial = useTrial();
  trial.write(join(trial.home, '.claude/settings.json'), '{"permissions":{"allow":["Read"]}}');
  await trial.run('connect');
  expect(trial.json().permissions.allow).toEqual([
    'Read',
    ...['status', 'react', 'say'].map((tool) => `mcp__openpets__openpets_${tool}`),
  ]);
});

test('CLAUDE_CONFIG_DIR moves every file', async () => {
  const trial = useTrial('2.1.358');
  const folder = join(trial.home, 'work');
  mkdirSync(folder);
  await trial.run('connect', { env: { CLAUDE_CONFIG_DIR: folder } });
  const written = Object.keys(trial.snapshot()).filter((path) => !path.includes('.openpets/'));
  expect(written.map((path) => path.split('/').slice(1).join('/')).sort()).toEqual(
    ['.claude.json', 'CLAUDE.md', 'openpets.md', 'settings.json'].map((name) => `work/${name}`),
  );
  expect(trial.read('work/CLAUDE.md')).toContain(`@${folder.replace(' ', '\\ ')}/openpets.md`);
});
