import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { expect, onTestFinished, test } from 'vitest';
import { qwen } from './index.ts';

conformance(qwen, { test, expect });

test('reports hooks that are turned off, in settings that have comments', async () => {
  const trial = new Trial(qwen);
  onTestFinished(() => trial.dispose());
  trial.write(join(trial.home, '.qwen', 'settings.json'), '// Mine\n{ "disableAllHooks": true }\n');
  await trial.run('connect');
  expect(await trial.detect()).toMatchObject({ status: 'disabled' });
});
