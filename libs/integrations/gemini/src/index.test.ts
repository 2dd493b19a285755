import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import * as Effect from 'effect/Effect';
import { expect, it, onTestFinished, test } from 'vitest';
import { gemini } from './index.ts';

const flags = { 'with-mcp': true };

conformance(gemini, { test, expect, flags });

function useTrial() {
  const trial = new Trial(gemini);
  onTestFinished(() => trial.dispose());
  return { trial, path: join(trial.home, '.gemini', 'settings.json') };
}

it('adds the server only on request, and then keeps it', async () => {
  const { trial, path } = useTrial();
  await trial.run('connect');
  expect(readFileSync(path, 'utf8')).not.toContain('mcpServers');
  await trial.run('connect', { flags });
  await trial.run('connect');
  expect(readFileSync(path, 'utf8')).toContain('mcpServers');
});

it('keeps comments, and adds no trailing comma, which would stop Gemini from starting', async () => {
  const { trial, path } = useTrial();
  trial.write(path, '{\n  "hooks": {\n    "AfterAgent": [] // Mine\n  }\n}\n');
  await trial.run('connect', { flags });
  const text = readFileSync(path, 'utf8');
  expect(text).toContain('// Mine');
  expect(JSON.parse(text.replace('// Mine', '')).hooks.AfterAgent).toHaveLength(1);
});

it('takes GEMINI_CLI_HOME for the home folder', async () => {
  const { trial } = useTrial();
  await trial.run('connect', { env: { GEMINI_CLI_HOME: trial.project } });
  expect(Object.keys(trial.snapshot())).toContain(join('project', '.gemini', 'settings.json'));
});

it.each([
  [{ enabled: false }, 'hooksConfig.enabled'],
  [{ disabled: ['openpets'] }, 'hooksConfig.disabled'],
])('reports hooks that %j has turned off', async (hooksConfig, setting) => {
  const { trial, path } = useTrial();
  trial.write(path, JSON.stringify({ hooksConfig }));
  await trial.run('connect');
  const findings = await Effect.runPromise(gemini.doctor(trial.context(), await trial.detect()));
  expect(findings).toContainEqual(
    expect.objectContaining({ level: 'warning', message: expect.stringContaining(setting) }),
  );
});
