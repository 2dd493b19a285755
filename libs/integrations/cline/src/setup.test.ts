import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { expect, onTestFinished, test } from 'vitest';
import { cline } from './index.ts';

conformance(cline, { test, expect });

test('the pet and mode are read back, and a plugin that Cline has turned off is disabled', async () => {
  const trial = new Trial(cline);
  onTestFinished(() => trial.dispose());
  for (const mode of ['local', 'bundled'] as const) {
    await trial.run('connect', { mode, pet: 'otus' });
    expect(await trial.detect()).toMatchObject({ status: 'installed', mode, pet: 'otus' });
  }

  const disabledPlugins = [join(trial.home, '.cline', 'plugins', 'openpets.js')];
  const settings = join(trial.home, '.cline', 'data', 'settings', 'global-settings.json');
  trial.write(settings, JSON.stringify({ disabledPlugins }));
  expect(await trial.detect()).toMatchObject({ status: 'disabled', removable: true });
});
