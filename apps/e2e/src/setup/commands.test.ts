import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';

const SETTINGS = '.claude/settings.json';
const MINE = '\uFEFF{\r\n\t"env": { "API_KEY": "sk-very-secret" }\r\n}';
const CLAUDE = ['--agent', 'claude', '--global'];

async function json(sandbox, ...args) {
  const { code, stdout } = await sandbox.openpets([...args, '--json']);
  return { code, ...JSON.parse(stdout) };
}

describe('configure', () => {
  test('previews without secrets, and writes only after --yes', async () => {
    const sandbox = useSandbox();
    sandbox.write(SETTINGS, MINE);
    const dry = await sandbox.openpets(['configure', ...CLAUDE, '--dry-run', '--yes']);
    expect(dry).toMatchObject({ code: 0, stdout: expect.stringContaining('--openpets-managed') });
    expect(dry.stdout).not.toContain('very-secret');
    const unasked = await sandbox.openpets(['configure', ...CLAUDE]);
    expect(unasked).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
    expect(readdirSync(sandbox.home, { recursive: true })).toEqual(['.claude', SETTINGS]);

    const [result] = (await json(sandbox, 'configure', ...CLAUDE, '--yes')).results;
    expect(result).toMatchObject({ id: 'claude', scope: 'user', changed: true });
    expect(sandbox.read(result.backups[0])).toBe(MINE);
    expect((await json(sandbox, 'configure', ...CLAUDE, '--yes')).results[0].changed).toBe(false);

    await sandbox.openpets(['remove', ...CLAUDE, '--yes']);
    expect(sandbox.read(SETTINGS)).toBe(MINE);
  });

  test.each([
    [['configure'], '--agent'],
    [['configure', '--agent', 'nobody'], 'The agents are: claude'],
    [['configure', '--agent', 'claude', '--pet', '$(x)'], 'not a pet id'],
    [['configure', '--agent', 'claude', '--with-rules'], 'does not take --with-rules'],
    [['configure', '--agent', 'cursor', '--global', '--with-rules'], 'Leave out --global'],
    [['configure', '--agent', 'cursor', '--rules-only', '--remove-rules'], 'together with'],
    [['configure', '--agent', 'openclaw', '--local-dev'], 'does not take --mode local'],
    [['configure', 'zed', '--agent', 'claude'], 'Name one agent'],
    [['remove'], '--agent ID or --all'],
    [['remove', 'zed', '--all'], '--agent ID or --all'],
  ])('%j is wrong usage', async (args, message) => {
    const sandbox = useSandbox();
    const result = await sandbox.openpets([...args, '--yes']);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(readdirSync(sandbox.home)).toEqual([]);
  });

  test('a broken file is named with its line, and nothing is written', async () => {
    const sandbox = useSandbox();
    const path = sandbox.write(SETTINGS, '{\n  // mine\n}');
    const result = await json(sandbox, 'configure', ...CLAUDE, '--yes');
    expect(result).toMatchObject({ code: 1, error: expect.stringContaining(`${path}, line 2`) });
    expect(readdirSync(sandbox.home)).toEqual(['.claude']);
  });

  test('--yes alone does not write through a link', async () => {
    const sandbox = useSandbox();
    const target = sandbox.write('dotfiles/claude.json', '{}');
    mkdirSync(sandbox.path('.claude'));
    symlinkSync(target, sandbox.path(SETTINGS));
    const { code, stderr } = await sandbox.openpets(['configure', ...CLAUDE, '--yes']);
    expect(code).toBe(1);
    for (const named of [sandbox.path(SETTINGS), target, '--follow-symlinks']) {
      expect(stderr).toContain(named);
    }
    await sandbox.openpets(['configure', ...CLAUDE, '--yes', '--follow-symlinks']);
    expect(sandbox.read(target)).toContain('--openpets-managed');
    expect(lstatSync(sandbox.path(SETTINGS)).isSymbolicLink()).toBe(true);
  });

  test('does not call an agent connected whose hooks are turned off', async () => {
    const sandbox = useSandbox();
    sandbox.write(SETTINGS, '{"disableAllHooks":true}');
    const { stdout } = await sandbox.openpets(['configure', ...CLAUDE, '--yes']);
    expect(stdout).toMatch(/\): set up, but turned off\. .*disableAllHooks/);
  });

  test('--remove-rules never says that it connected anything', async () => {
    const sandbox = useSandbox();
    const configure = (flag) => sandbox.openpets(['configure', '--agent', 'cursor', '--yes', flag]);
    await configure('--rules-only');
    expect((await configure('--remove-rules')).stdout).toContain('): updated.');
    expect((await configure('--remove-rules')).stdout).toContain('): already up to date.');
  });

  test('--node is stored as given, and serves later agents too', async () => {
    const sandbox = useSandbox();
    const node = sandbox.path('node-link');
    symlinkSync(process.execPath, node);
    await sandbox.openpets(['configure', '--agent', 'zed', '--yes', '--node', node]);
    await sandbox.openpets(['configure', ...CLAUDE, '--yes']);
    expect(sandbox.read(SETTINGS)).toContain(` || ${node} `);
  });

  test.each([
    ['exit 1', 'did not answer --version'],
    ['echo v18.20.0', 'is Node 18.20.0'],
  ])('a Node that does "%s" is refused, and is not remembered', async (script, cause) => {
    const sandbox = useSandbox();
    const node = sandbox.write('node', `#!/bin/sh\n${script}\n`, 0o755);
    const result = await sandbox.openpets(['configure', ...CLAUDE, '--yes', '--node', node]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(readdirSync(sandbox.home)).toEqual(['node']);
  });

  test('OpenCode takes the project unless --global is given', async () => {
    const sandbox = useSandbox();
    await sandbox.openpets(['configure', '--agent', 'opencode', '-y']);
    expect(readdirSync(join(sandbox.project, '.opencode'))).toEqual([
      'opencode.json',
      'openpets.md',
    ]);
    expect(readdirSync(sandbox.home)).toEqual(['.openpets']);
  });

  test('takes the agent as an argument too, and says when a pet is not installed', async () => {
    const sandbox = useSandbox();
    const notices = async (pet) =>
      (await json(sandbox, 'configure', 'zed', '-y', '--pet', pet)).notices;
    expect(await notices('inky')).toEqual([]);
    expect(await notices('nope')).toEqual([expect.stringContaining('No pet has the id "nope"')]);
    expect((await json(sandbox, 'remove', 'zed', '-y')).results[0].changed).toBe(true);
  });

  test('--replace is --force, and --local-dev is --mode local', async () => {
    const sandbox = useSandbox();
    const path = sandbox.write('.cursor/mcp.json', '{"mcpServers":{"openpets":{"url":"x"}}}');
    await sandbox.openpets(['configure', '--agent', 'cursor', '-gy', '--replace', '--local-dev']);
    expect(JSON.parse(sandbox.read(path)).mcpServers.openpets.args[0]).toMatch(
      /dist.runtime.mcp\.cjs$/,
    );
  });
});

describe('setup', () => {
  test('gives a summary of each agent, and the diff on request', async () => {
    const sandbox = useSandbox();
    for (const folder of ['.claude', '.codex', '.gemini', '.copilot', '.cursor'])
      mkdirSync(sandbox.path(folder));
    const { stdout } = await sandbox.openpets(['setup', '--dry-run']);
    expect(stdout).toMatch(/Create .*settings\.json \(\+\d+\)/);
    expect(stdout.split('\n').length).toBeLessThan(50);
    expect(stdout).not.toContain('--openpets-managed');
    expect((await sandbox.openpets(['setup', '--dry-run', '--diff'])).stdout).toContain(
      '--openpets-managed',
    );
  });

  test('connects the agents that are here, past one that is broken', async () => {
    const sandbox = useSandbox();
    sandbox.write(SETTINGS, '{');
    sandbox.write('.config/zed/settings.json', '{}');
    await sandbox.openpets(['configure', '--agent', 'codex', '--pet', 'inky', '--yes']);
    rmSync(sandbox.path('.openpets/runtime'), { recursive: true });

    const { code, results, notices } = await json(sandbox, 'setup', '--yes');
    expect(notices.at(-1)).toContain('openpets start');
    expect(code).toBe(1);
    expect(results.map(({ id, changed }) => [id, changed])).toEqual([
      ['claude', false],
      ['codex', true],
      ['zed', true],
    ]);
    expect(sandbox.read('.codex/hooks.json')).toContain('--pet inky');
  });
});

describe('remove', () => {
  test('says where an agent is connected when the scope given has nothing', async () => {
    const sandbox = useSandbox();
    await sandbox.openpets(['configure', ...CLAUDE, '--yes']);
    const result = await sandbox.openpets(['remove', '--agent', 'claude', '--yes']);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/add --global\.\n$/) });
  });

  test('--all reaches other projects, renamed ones too, and previews each bundle once', async () => {
    const sandbox = useSandbox();
    const [other, old, renamed] = ['other', 'old', 'new'].map((name) => join(sandbox.root, name));
    const theirs = '{"mcpServers":{"openpets":{"url":"x"}}}';
    sandbox.write(join(old, '.cursor/mcp.json'), theirs);
    mkdirSync(other);
    for (const cwd of [other, old]) {
      await sandbox.openpets(['configure', '--agent', 'cursor', '--cwd', cwd, '--yes', '--force']);
    }
    await sandbox.openpets(['configure', '--agent', 'zed', '--yes']);
    renameSync(old, renamed);

    const { code, results } = await json(sandbox, 'remove', '--all', '--yes');
    expect(code).toBe(0);
    const paths = results.flatMap(({ steps }) => steps.map(({ path }) => path));
    expect(paths.filter((path) => path.endsWith('mcp.cjs'))).toHaveLength(1);
    expect(readdirSync(other)).toEqual([]);
    expect(sandbox.read(join(renamed, '.cursor/mcp.json'))).toBe(theirs);
    expect(readdirSync(sandbox.home)).toEqual(['.openpets']);
    expect(readdirSync(sandbox.path('.openpets/runtime'))).toEqual([]);
  });

  test('--all keeps what a missing project runs, until it is found or forgotten', async () => {
    const sandbox = useSandbox();
    const [old, deleted] = ['old', 'deleted'].map((name) => join(sandbox.root, name));
    for (const cwd of [old, deleted]) {
      mkdirSync(cwd);
      await sandbox.openpets(['configure', '--agent', 'cursor', '--cwd', cwd, '--yes']);
    }
    renameSync(old, sandbox.path('moved'));
    rmSync(deleted, { recursive: true });

    const { stdout } = await sandbox.openpets(['remove', '--all', '--yes']);
    expect(stdout).not.toContain('disconnected');
    expect(stdout).toContain(`openpets remove --agent cursor --cwd ${deleted}`);
    await sandbox.openpets(['remove', '--agent', 'cursor', '--cwd', deleted, '--yes']);
    expect(readdirSync(sandbox.path('.openpets/runtime'))).toEqual(['mcp.cjs']);

    const there = await json(sandbox, 'remove', '--all', '--yes', '--cwd', sandbox.path('moved'));
    expect(there).toMatchObject({ code: 0, notices: [] });
    expect(readdirSync(sandbox.path('.openpets/runtime'))).toEqual([]);
  });

  test('takes out every entry, also when our data folder has been deleted', async () => {
    const sandbox = useSandbox();
    const mine = '{\n  "mcpServers": {}\n}\n';
    sandbox.write('.cursor/mcp.json', mine, 0o600);
    for (const id of ['claude', 'copilot', 'cursor', 'opencode']) {
      await sandbox.openpets(['configure', '--agent', id, '--global', '--yes']);
    }
    rmSync(sandbox.path('.openpets'), { recursive: true });
    expect((await sandbox.openpets(['remove', '--all', '--yes'])).code).toBe(0);
    rmSync(sandbox.path('.openpets'), { recursive: true });
    expect(sandbox.read('.cursor/mcp.json')).toBe(mine);
    const entries = readdirSync(sandbox.home, { recursive: true, withFileTypes: true });
    for (const { parentPath, name } of entries.filter((entry) => entry.isFile())) {
      expect(name + sandbox.read(join(parentPath, name))).not.toMatch(/openpets/i);
    }
  });

  test.each(['recorded', 'not recorded'])(
    'each profile is a row in doctor, and --all reaches it, with its variable %s',
    async (variable) => {
      const sandbox = useSandbox();
      const work = { env: { CLAUDE_CONFIG_DIR: sandbox.path('work') } };
      await sandbox.openpets(['configure', ...CLAUDE, '--yes'], work);
      await sandbox.openpets(['configure', ...CLAUDE, '--yes']);
      for (const name of variable === 'recorded'
        ? []
        : readdirSync(sandbox.path('.openpets/connections'))) {
        const path = `.openpets/connections/${name}`;
        sandbox.write(
          path,
          JSON.stringify({ ...JSON.parse(sandbox.read(path)), variables: undefined }),
        );
      }
      rmSync(sandbox.path('work/openpets.md'));

      const { stdout } = await sandbox.openpets(['doctor']);
      expect(stdout).toContain('Claude Code (user scope): connected');
      expect(stdout).toContain(
        `Claude Code (user scope, profile ${sandbox.path('work')}): needs an update`,
      );
      expect(stdout).toContain(`Run: CLAUDE_CONFIG_DIR=${sandbox.path('work')} openpets configure`);

      const third = { env: { CLAUDE_CONFIG_DIR: sandbox.path('third') } };
      expect((await sandbox.openpets(['remove', '--all', '--yes'], third)).code).toBe(0);
      expect(sandbox.read('work/settings.json') ?? sandbox.read(SETTINGS)).toBeUndefined();
      expect(readdirSync(sandbox.path('.openpets/runtime'))).toEqual([]);
    },
  );

  test('two profiles with the same fault are two rows in doctor', async () => {
    const sandbox = useSandbox();
    for (const env of [{}, { GEMINI_CLI_HOME: sandbox.path('work') }]) {
      await sandbox.openpets(['configure', 'gemini', '--yes'], { env });
    }
    sandbox.write('.openpets/runtime/gemini-hook.cjs', '// an older build');
    const rows = (await json(sandbox, 'doctor')).integrations.filter(({ id }) => id === 'gemini');
    expect(rows.map(({ profile }) => profile?.folder)).toEqual([
      undefined,
      sandbox.path('work/.gemini'),
    ]);
  });

  test('--all fails when it has to leave something', async () => {
    const sandbox = useSandbox();
    await sandbox.openpets(['configure', ...CLAUDE, '--yes']);
    sandbox.write(
      '.claude.json',
      '{"mcpServers":{"openpets":{"command":"npx","args":["@open-pets/mcp"]}}}',
    );
    const result = await sandbox.openpets(['remove', '--all', '--yes']);
    expect(result).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('partly disconnected'),
    });
  });
});
