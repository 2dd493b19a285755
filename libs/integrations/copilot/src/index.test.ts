import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import * as Effect from 'effect/Effect';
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

it("reports the user's switch for all hooks", async () => {
  const trial = new Trial(copilot);
  onTestFinished(() => trial.dispose());
  await trial.run('connect');
  trial.write(join(trial.home, '.copilot', 'settings.json'), '{ "disableAllHooks": true }');
  const findings = await Effect.runPromise(copilot.doctor(trial.context(), await trial.detect()));
  expect(findings.at(-1)).toMatchObject({
    level: 'warning',
    message: expect.stringContaining('disableAllHooks'),
  });
});

it('takes comments and trailing commas in mcp-config.json, as Copilot does', async () => {
  const trial = new Trial(copilot, { flags: { 'with-mcp': true } });
  onTestFinished(() => trial.dispose());
  const path = join(trial.home, '.copilot', 'mcp-config.json');
  const original = '// Mine\n{ "mcpServers": { "other": { "url": "x" }, } }';
  trial.write(path, original);
  await trial.run('connect');
  expect(readFileSync(path, 'utf8')).toContain('"openpets"');
  await trial.run('remove');
  expect(readFileSync(path, 'utf8')).toBe(original);
});
