import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { expect, onTestFinished, test } from 'vitest';
import { droid } from './index.ts';

conformance(droid, { test, expect });

function useTrial() {
  const trial = new Trial(droid);
  onTestFinished(() => trial.dispose());
  const path = (name: string) => join(trial.home, '.factory', name);
  const write = (name: string, value: object) => trial.write(path(name), JSON.stringify(value));
  const read = (name: string) => JSON.parse(readFileSync(path(name), 'utf8'));
  return { trial, path, write, read };
}

const mine = (command: string) => [{ hooks: [{ type: 'command', command }] }];

test.each(['hooks.json', 'hooks/hooks.json'])(
  'hides no hook of the settings, and has none hidden by %s',
  async (name) => {
    const { trial, write, read } = useTrial();
    write('settings.json', { hooks: { PreToolUse: mine('guard') } });
    write(name, { Stop: mine('chime') });
    await trial.run('connect');
    expect(await trial.detect()).toMatchObject({ status: 'installed' });

    const inEffect = { ...read('settings.json').hooks, ...read(name) };
    expect(inEffect.PreToolUse).toEqual([...mine('guard'), expect.anything()]);
    expect(inEffect.Stop).toEqual([...mine('chime'), expect.anything()]);
    expect(JSON.stringify(inEffect).match(/droid-hook/g)).toHaveLength(7);

    await trial.run('remove');
    expect(read('settings.json')).toEqual({ hooks: { PreToolUse: mine('guard') } });
    expect(read(name)).toEqual({ Stop: mine('chime') });
  },
);

test('makes no hooks file, and moves a hook that a later one hides', async () => {
  const { trial, path, write, read } = useTrial();
  await trial.run('connect');
  expect(existsSync(path('hooks.json'))).toBe(false);

  write('hooks.json', { Stop: mine('chime'), hooksDisabled: true });
  await trial.run('connect');
  expect(read('hooks.json').Stop).toHaveLength(2);
  expect(read('settings.json').hooks.Stop).toBeUndefined();
  expect(await trial.detect()).toMatchObject({ status: 'disabled' });
});
