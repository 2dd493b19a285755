import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { VERSION } from '@open-pets/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { pi } from './index.ts';

conformance(pi, { test, expect });

function trialWith(packages: unknown[]) {
  const trial = new Trial(pi);
  onTestFinished(() => trial.dispose());
  const file = join(trial.home, '.pi', 'agent', 'settings.json');
  trial.write(file, JSON.stringify({ packages }));
  const ours = join(trial.home, '.openpets', 'runtime', 'pi');
  return { trial, ours, packages: () => JSON.parse(readFileSync(file, 'utf8')).packages };
}

test.each([
  'npm:@open-pets/pi',
  'npm:@open-pets/pi@3.3.0',
  { source: '../../openpets/packages/pi' },
])("the existing OpenPets' %j is replaced where it stands", async (earlier) => {
  const { trial, ours, packages } = trialWith(['npm:@open-pets/pilot', earlier, '../packages/pi']);
  expect((await trial.detect()).status).toBe('needs-update');
  await trial.run('connect');
  expect(packages()).toEqual(['npm:@open-pets/pilot', ours, '../packages/pi']);
});

test.each([[[]], [['-dist/index.js']]])(
  'the filter %j turns it off until --force',
  async (extensions) => {
    const { trial, ours, packages } = trialWith([
      { source: '../../.openpets/runtime/pi', extensions },
    ]);
    expect((await trial.detect()).status).toBe('disabled');
    await expect(trial.run('connect')).rejects.toMatchObject({
      remedy: expect.stringContaining('--force'),
    });
    await trial.run('connect', { force: true });
    expect(packages()).toEqual([ours]);
  },
);

test('each mode is read back, and published has Pi download the pinned package', async () => {
  const { trial, packages } = trialWith([]);
  trial.write(join(trial.bin, 'npm'), '#!/bin/sh\necho independent\n', 0o755);
  trial.write(join(trial.bin, 'pi'), '#!/bin/sh\n', 0o755);
  const commands = [];
  for (const mode of ['local', 'bundled', 'published'] as const) {
    const { steps } = await trial.run('connect', { mode });
    commands.push(...steps.flatMap((step) => (step.kind === 'command' ? [step.run.args] : [])));
    expect(await trial.detect()).toMatchObject({ status: 'installed', mode });
  }
  expect(packages()).toEqual([`npm:@open-pets/pi@${VERSION}`]);
  expect(commands).toEqual([['install', ...packages()]]);
});

test('PI_CODING_AGENT_DIR moves the settings', async () => {
  const { trial } = trialWith([]);
  const { steps } = await trial.plan('connect', { env: { PI_CODING_AGENT_DIR: '~/moved' } });
  expect(steps[0].file.path).toBe(join(trial.home, 'moved', 'settings.json'));
});
