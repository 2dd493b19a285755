import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeAgent, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { openpets } from './scenarios.ts';

describeAgent('claude', () => {
  it("finds a project's server again from a subfolder, a worktree and outside Git", async () => {
    const agent = await useAgent('claude');
    const { sandbox } = agent;
    const [repository, worktree, plain] = ['repo', 'tree', 'plain'].map((name) =>
      join(sandbox.root, name),
    );
    const inner = join(repository, 'inner');
    for (const folder of [inner, plain]) mkdirSync(folder, { recursive: true });
    const git = (...args) =>
      sandbox.run('git', ['-c', 'user.name=a', '-c', 'user.email=a@b', ...args], {
        cwd: repository,
      });
    await git('init');
    await git('commit', '--allow-empty', '-m', 'first');
    expect((await git('worktree', 'add', worktree)).code).toBe(0);

    for (const cwd of [inner, worktree, plain]) {
      const flags = ['--agent', 'claude', '--cwd', cwd, '--yes'];
      await openpets(agent, 'configure', ...flags);
      expect(sandbox.read('.claude.json')).toContain('mcp.cjs');
      expect(await openpets(agent, 'configure', ...flags)).toContain('already up to date');
      await openpets(agent, 'remove', ...flags);
      expect(sandbox.read('.claude.json')).not.toContain('mcp.cjs');
    }
  });
});
