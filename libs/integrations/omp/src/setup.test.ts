import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import * as Effect from 'effect/Effect';
import { expect, onTestFinished, test } from 'vitest';
import { omp } from './index.ts';

conformance(omp, { test, expect });

test.each([
  [{ OMP_PROFILE: 'work', PI_CODING_AGENT_DIR: '~/moved' }, '.omp/profiles/work/agent'],
  [{ OMP_PROFILE: '', PI_PROFILE: 'work', PI_CONFIG_DIR: '.other' }, '.other/agent'],
  [{ PI_CODING_AGENT_DIR: '~/moved' }, 'moved'],
])('%j moves the extension to %s', async (env, folder) => {
  const trial = new Trial(omp);
  onTestFinished(() => trial.dispose());
  const { steps } = await trial.plan('connect', { env });
  expect(steps[0].file.path).toBe(join(trial.home, folder, 'extensions', 'openpets.js'));
});

test.each([
  ['disabledExtensions:\n  - extension-module:openpets\n', true],
  ['\uFEFFdisabledExtensions: ["extension-module:openpets"]\r\n', true],
  [
    'disabledExtensions:\n  # - extension-module:openpets\n  - extension-module:openpets-mine',
    false,
  ],
  ['', false],
])('doctor reads %j as turning the extension off: %s', async (config, isOff) => {
  const trial = new Trial(omp);
  onTestFinished(() => trial.dispose());
  await trial.run('connect');
  trial.write(join(trial.home, '.omp', 'agent', 'config.yml'), config);
  const findings = await Effect.runPromise(omp.doctor(trial.context(), await trial.detect()));
  expect(JSON.stringify(findings).includes('disabledExtensions')).toBe(isOff);
});
