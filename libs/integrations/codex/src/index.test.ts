import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import * as Effect from 'effect/Effect';
import { describe, expect, it, onTestFinished, test } from 'vitest';
import { codex } from './index.ts';

conformance(codex, { test, expect });

function useTrial() {
  const trial = new Trial(codex);
  onTestFinished(() => trial.dispose());
  const file = (name: string) => join(trial.home, '.codex', name);
  return { trial, hooksPath: file('hooks.json'), configPath: file('config.toml') };
}

const readHooks = (path: string) => JSON.parse(readFileSync(path, 'utf8')).hooks;

it('goes after the hooks that are there, and keeps that place when it changes', async () => {
  const { trial, hooksPath } = useTrial();
  const theirs = (command: string) => ({ hooks: [{ type: 'command', command }] });
  trial.write(hooksPath, JSON.stringify({ hooks: { Stop: [theirs('first')] } }));
  await trial.run('connect');
  const hooks = readHooks(hooksPath);
  hooks.Stop.push(theirs('last'));
  trial.write(hooksPath, JSON.stringify({ hooks }));

  await trial.run('connect', { pet: 'pip' });
  expect(readHooks(hooksPath).Stop).toMatchObject([
    theirs('first'),
    { hooks: [{ command: expect.stringContaining('--pet pip') }] },
    theirs('last'),
  ]);
});

it('follows CODEX_HOME', async () => {
  const { trial } = useTrial();
  await trial.run('connect', { env: { CODEX_HOME: join(trial.home, 'moved') } });
  expect(readHooks(join(trial.home, 'moved', 'hooks.json'))).toHaveProperty('Stop');
});

it('leaves config.toml to Codex, and says so when Codex is not there', async () => {
  const { trial } = useTrial();
  const { notices } = await trial.run('connect', { flags: { 'with-mcp': true } });
  expect(notices.join()).toMatch(/MCP server/);
  expect(Object.keys(trial.snapshot()).join()).not.toContain('config.toml');
});

it('names the keys of our server that an update through Codex loses', async () => {
  const { trial, configPath } = useTrial();
  trial.write(join(trial.bin, 'codex'), '#!/bin/sh\n', 0o755);
  const entry = 'command = "npx"\nargs = ["-y", "@open-pets/mcp"]\ntool_timeout_sec = 5\n';
  trial.write(configPath, `[mcp_servers.openpets]\n${entry}`);
  const { notices, steps } = await trial.plan('connect');
  expect(notices[0]).toContain('cannot write tool_timeout_sec.');
  expect(steps.at(-1)).toMatchObject({ kind: 'command', rewrites: configPath });
});

it("says what --force costs someone else's server at the time that it is replaced", async () => {
  const { trial, configPath } = useTrial();
  trial.write(join(trial.bin, 'codex'), '#!/bin/sh\n', 0o755);
  const entry =
    'url = "https://pets.test"\nbearer_token_env_var = "T"\nhttp_headers = { A = "b" }\n';
  trial.write(configPath, `[mcp_servers.openpets]\n${entry}`);
  const { notices } = await trial.plan('connect', { flags: { 'with-mcp': true }, force: true });
  expect(notices[0]).toContain('cannot write http_headers.');
});

it('names the line of a broken config.toml, and quotes none of it', async () => {
  const { trial, configPath } = useTrial();
  trial.write(configPath, 'model = "one"\ntoken = hunter2\n');
  const { status, reason } = await trial.detect();
  expect(status).toBe('invalid');
  expect(reason).toContain(`${configPath}, line 2`);
  expect(reason).not.toContain('hunter2');
});

describe('trust', () => {
  // Codex itself wrote this record, on being told to trust these hooks.
  const fixture = (name: string) =>
    readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
  const [hooks, record] = [fixture('hooks.json'), fixture('config.toml')];

  it.each([
    ['no record', hooks, '', /skips 2 of our 2 hooks/],
    ['its record', hooks, record, /have trusted/],
    [
      'a record saved on Windows',
      hooks,
      `\uFEFF${record.replaceAll('\n', '\r\n')}`,
      /have trusted/,
    ],
    ["another folder's record", hooks, record.replaceAll('/.codex/', '/work/'), /skips 2 of/],
    ['a changed timeout', hooks.replace('"timeout": 3', '"timeout": 2'), record, /skips 1 of/],
    ['a hook that has moved', hooks.replace('"Stop": [', '$&{"hooks":[]},'), record, /skips 1 of/],
    ['a hook turned off', hooks, `${record}enabled = false\n`, /turned off 1 of/],
    ['the feature turned off', hooks, `${record}[features]\nhooks = false\n`, /All hooks/],
  ])('with %s', async (_case, hooksText, configText, expected) => {
    const { trial, hooksPath, configPath } = useTrial();
    trial.write(hooksPath, hooksText);
    trial.write(
      configPath,
      configText.replaceAll('/home/dev', () => trial.home),
    );
    const findings = await Effect.runPromise(codex.doctor(trial.context(), await trial.detect()));
    const trust = findings.find(({ message }) => message.startsWith('Trust'));
    expect(trust?.message).toMatch(expected);
    expect(trust?.level).not.toBe('error');
  });
});
