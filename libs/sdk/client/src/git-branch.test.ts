import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { branchOf } from './git-branch.ts';

it('reads the branch of a repository, a folder in it and a worktree, and none elsewhere', async () => {
  const sandbox = useSandbox();
  const folder = (name) => join(sandbox.home, name);
  sandbox.write('shop/src/file', '');
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [
    ['init', '--initial-branch', 'main'],
    ['commit', '--allow-empty', '--message', 'First'],
    ['worktree', 'add', '-b', 'fix/登录', folder('tree')],
    ['worktree', 'add', '--detach', folder('detached')],
  ]) {
    await sandbox.spawn('git', ['-C', folder('shop'), ...identity, ...args]).finished;
  }
  await sandbox.spawn('mkfifo', [folder('shop/src/.git')]).finished;
  sandbox.write('shop/docs/file', '');

  const names = ['shop', 'shop/docs', 'tree', 'detached', 'shop/src', 'missing'];
  const branches = names.map((name) => branchOf(folder(name)) ?? 'none');
  expect(branches).toEqual(['main', 'main', 'fix/登录', 'none', 'none', 'none']);
});
