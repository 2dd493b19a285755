import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { expect, it, onTestFinished, test } from 'vitest';
import { copilot } from './index.ts';

conformance(copilot, { test, expect, flags: { 'with-mcp': true } });

it('writes one file under COPILOT_HOME, in which each hook names its event', async () => {
  const trial = new Trial(copilot);
  onTestFinished(() => trial.dispose());
  await trial.run('connect', { env: { COPILOT_HOME: trial.project } });

  const written = Object.entries(trial.snapshot()).filter(([path]) => path.startsWith('project'));
  expect(written.map(([path]) => path)).toEqual([join('project', 'hooks', 'openpets.json')]);
  const { version, hooks } = JSON.parse(written[0][1]);
  expect(version).toBe(1);
  expect(hooks).toHaveProperty('preToolUse');
  for (const event of Object.keys(hooks)) {
    expect(hooks[event]).toMatchObject([{ bash: expect.stringContaining(`--event ${event} `) }]);
  }
});
