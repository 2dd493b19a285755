import { lstatSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { failure, useHome } from '../test/home.ts';
import { applyPlan, configFiles, previewPlan } from './index.ts';

test.each([
  ['a linked file', '.agent/a.md', '../dotfiles/a.md', 'old'],
  ['a linked folder', '.agent', 'dotfiles', 'old'],
  ['a link to a file that is not there yet', '.agent/a.md', '../dotfiles/a.md', undefined],
])('%s is written through only when confirmed, and stays a link', async (_, name, to, old) => {
  const { sandbox, files, applying } = useHome();
  const [link, target] = [sandbox.path(name), sandbox.path('dotfiles/a.md')];
  for (const path of [link, target]) mkdirSync(join(path, '..'), { recursive: true });
  if (old) sandbox.write(target, old);
  symlinkSync(to, link);
  const steps = await Effect.runPromise(
    files.writeOwned({ path: sandbox.path('.agent/a.md') }, 'new'),
  );
  expect(previewPlan({ steps, notices: [] })).toMatchObject([{ linkTarget: target }]);

  const { message, remedy } = await failure(applying(steps));
  expect(message).toContain(link);
  expect(message).toContain(target);
  expect(remedy).toContain('--follow-symlinks');
  expect(sandbox.read(target)).toBe(old);

  await Effect.runPromise(applying(steps, { followSymlinks: true }));
  expect(sandbox.read(target)).toBe('new');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test('a link that is pointed elsewhere after the preview is refused', async () => {
  const { sandbox, files, applying } = useHome();
  const path = sandbox.path('a.md');
  symlinkSync(sandbox.write('one.md', 'same'), path);
  const steps = await Effect.runPromise(files.writeOwned({ path }, 'new'));
  rmSync(path);
  symlinkSync(sandbox.write('two.md', 'same'), path);
  expect(await failure(applying(steps, { followSymlinks: true }))).toMatchObject({
    reason: 'changed',
  });
});

test("a home, a project or a moved agent's folder may lie behind a link", async () => {
  const { sandbox } = useHome();
  const linked = join(sandbox.root, 'linked');
  symlinkSync(sandbox.root, linked);
  const machine = { platform: process.platform, home: join(linked, 'home'), env: {} };
  const project = join(linked, 'project');
  for (const file of [
    { path: join(machine.home, '.agent', 'a.md') },
    { path: join(project, '.agent', 'a.md'), project },
    { path: join(linked, 'moved', 'a.md') },
  ]) {
    const steps = await Effect.runPromise(configFiles(machine).writeOwned(file, 'new'));
    await Effect.runPromise(applyPlan(machine, { steps, notices: [] }));
    expect(sandbox.read(file.path)).toBe('new');
  }
});

test("a project's link or path may not leave the project", async () => {
  const { sandbox, files } = useHome();
  const { project } = sandbox;
  symlinkSync(sandbox.home, join(project, '.agent'));
  for (const path of [join(project, '.agent', 'a.md'), `${project}/../a.md`, `${project}-2/a.md`]) {
    const error = await failure(files.writeOwned({ path, project }, 'new'));
    expect(error).toMatchObject({ reason: 'outside-project' });
  }
});

test('a relative path and a loop of links are refused', async () => {
  const { sandbox, files } = useHome();
  expect(await failure(files.readText({ path: 'a.md' }))).toMatchObject({ reason: 'not-absolute' });
  const path = sandbox.path('loop');
  symlinkSync(path, path);
  expect(await failure(files.readText({ path }))).toMatchObject({ _tag: 'DiskError', path });
});

test('a linked file that we did not make is emptied, not deleted', async () => {
  const { sandbox, files, apply } = useHome();
  const path = sandbox.path('a.md');
  symlinkSync(sandbox.write('dotfiles/a.md', 'START\nours\nEND\n'), path);
  await apply(files.removeBlock({ path }, { start: 'START', end: 'END' }), {
    followSymlinks: true,
  });
  expect(sandbox.read(path)).toBe('');
});
