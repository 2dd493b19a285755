import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { expect, onTestFinished, test } from 'vitest';
import { kimi } from './index.ts';

conformance(kimi, { test, expect });

function useTrial() {
  const trial = new Trial(kimi);
  onTestFinished(() => trial.dispose());
  const path = join(trial.home, '.kimi-code', 'config.toml');
  return { trial, path, text: () => readFileSync(path, 'utf8') };
}

const USERS_HOOK = '[[hooks]]\nevent = "Stop"\ncommand = "say done" # Mine\n';

test.each([
  ['tables', `${USERS_HOOK}\n[models.one]\nmodel = "one"\n`],
  ['an inline list', 'hooks = [{ event = "Stop", command = "say done" }]\n'],
  ['an empty list', 'hooks = []\r\n'],
])("adds to the user's hooks in %s, and gives their bytes back", async (_name, before) => {
  const { trial, path, text } = useTrial();
  trial.write(path, before);
  await trial.run('connect');
  expect(await trial.detect()).toMatchObject({ status: 'installed' });
  await trial.run('connect', { pet: 'builtin' });
  expect(text().match(/"PreToolUse"/g)).toHaveLength(1);
  await trial.run('remove');
  expect(text()).toBe(before);
});

test('leaves a hook that the user has added after ours', async () => {
  const { trial, path, text } = useTrial();
  trial.write(path, 'default_model = "one"\n');
  await trial.run('connect');
  trial.write(path, `${text()}\n${USERS_HOOK}`);
  await trial.run('remove');
  expect(text()).toBe(`default_model = "one"\n\n${USERS_HOOK}`);
});

test.skipIf(process.platform === 'win32')('names only events that this version knows', async () => {
  const { trial, text } = useTrial();
  async function laterEventsWith(version?: string) {
    trial.write(join(trial.bin, 'kimi'), `#!/bin/sh\necho ${version ?? 'unknown'}\n`, 0o755);
    await trial.run('connect');
    return text()
      .match(/Interrupt|TurnStarted/g)
      ?.filter((name, at, all) => name !== all[at - 1]);
  }
  expect(await laterEventsWith()).toBeUndefined();
  expect(await laterEventsWith('0.20.0')).toEqual(['Interrupt']);
  expect(await laterEventsWith('2.11.1')).toEqual(['Interrupt', 'TurnStarted']);
  expect(await laterEventsWith()).toEqual(['Interrupt', 'TurnStarted']);
  expect(await laterEventsWith('0.10.0')).toBeUndefined();
});
