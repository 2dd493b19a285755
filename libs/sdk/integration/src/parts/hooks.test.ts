import { expect, test } from 'vitest';
import { acme, hooksOf, useTrial } from '../../test/acme.ts';

const withHooks = (options) => acme({ parts: (context) => [hooksOf(context, options)] });
const theirs = { type: 'command', command: 'notify-send done' };
const earlier = { type: 'command', command: 'npx -y @open-pets/claude hook --openpets-managed' };
const ours = { type: 'command', command: expect.stringContaining('acme-hook.cjs') };

test("ours go after the user's, and stay where they stand when updated", async () => {
  const trial = useTrial(withHooks(), { hooks: { Stop: [{ hooks: [theirs] }] } });
  await trial.run('connect');
  const { hooks } = trial.settings();
  trial.save({ hooks: { ...hooks, Stop: [...hooks.Stop, { hooks: [theirs] }] } });
  await trial.run('connect', { pet: 'inky' });

  const withPet = { type: 'command', command: expect.stringContaining('--pet inky') };
  expect(trial.settings().hooks.Stop).toEqual(
    [theirs, withPet, theirs].map((hook) => ({ hooks: [hook] })),
  );
  expect(await trial.detect()).toMatchObject({ status: 'installed', pet: 'inky', mode: 'bundled' });
});

test('earlier entries are replaced without duplicates, wherever they are', async () => {
  const trial = useTrial(withHooks(), {
    hooks: {
      Start: [{ matcher: 'Bash', hooks: [earlier] }],
      Stop: [{ hooks: [earlier, earlier] }, { hooks: [theirs, earlier] }, { hooks: [earlier] }],
      Retired: [{ hooks: [earlier, earlier] }],
    },
  });
  expect((await trial.detect()).status).toBe('needs-update');
  await trial.run('connect');
  expect(trial.settings().hooks).toEqual({
    Start: [{ hooks: [ours] }],
    Stop: [{ hooks: [ours] }, { hooks: [theirs] }],
  });
});

test('removal leaves a hook that the user put in our group', async () => {
  const trial = useTrial(withHooks());
  await trial.run('connect');
  const settings = trial.settings();
  settings.hooks.Stop[0].hooks.push(theirs);
  trial.save(settings);
  await trial.run('remove');
  expect(trial.settings()).toEqual({ hooks: { Stop: [{ hooks: [theirs] }] } });
});

test('a key that the file requires stays for as long as the user has hooks', async () => {
  const trial = useTrial(withHooks({ shape: 'flat', requires: { version: 1 } }));
  await trial.run('connect');
  expect(trial.settings()).toEqual({ version: 1, hooks: { Start: [ours], Stop: [ours] } });
  trial.save({ version: 1, hooks: { ...trial.settings().hooks, Edit: [theirs] } });
  await trial.run('remove');
  expect(trial.settings()).toEqual({ version: 1, hooks: { Edit: [theirs] } });
});

test('odd values are left alone, unless they are where we have to write', async () => {
  const odd = { enabled: true, Stop: [null, 'text', { hooks: 7 }] };
  const trial = useTrial(withHooks(), { hooks: odd });
  await trial.run('connect');
  await trial.run('remove');
  expect(trial.settings()).toEqual({ hooks: odd });

  trial.save({ hooks: { Stop: {} } });
  expect(await trial.detect()).toMatchObject({
    status: 'invalid',
    reason: expect.stringContaining('line 3'),
  });
});

test("the user's switch for all hooks is reported and left as it is", async () => {
  const offSwitch = { at: ['off'], value: true };
  const trial = useTrial(withHooks({ offSwitch }), { off: true });
  expect((await trial.detect()).status).toBe('missing');
  await trial.run('connect');
  expect((await trial.detect()).status).toBe('disabled');
  expect((await trial.run('connect', { force: true })).steps).toEqual([]);
});
