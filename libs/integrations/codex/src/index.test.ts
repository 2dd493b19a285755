import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import * as Effect from 'effect/Effect';
import { describe, expect, it, onTestFinished, test } from 'vitest';
import { codex } from './index.ts';

conformance(codex, { test, expect });
describe('with the server', () =>
  conformance(codex, { test, expect, flags: { 'with-mcp': true } }));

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

it('keeps the keys that the user has added to our server', async () => {
  const { trial, configPath } = useTrial();
  const entry = 'command = "npx"\nargs = ["-y", "@open-pets/mcp"]\ntool_timeout_sec = 5\n';
  trial.write(configPath, `[mcp_servers.openpets]\n${entry}`);
  await trial.run('connect');
  expect(readFileSync(configPath, 'utf8')).toMatch(
    /mcp\.cjs", "--agent", "codex"\]\ntool_timeout_sec = 5\n$/,
  );
});

it("gives back a server that was displaced through Codex's own command", async () => {
  const { trial, configPath } = useTrial();
  await trial.run('connect', { flags: { 'with-mcp': true } });
  const place = createHash('sha256')
    .update(JSON.stringify([configPath, null]))
    .digest('hex');
  const record = join(trial.home, '.openpets', 'displaced', `codex-${place.slice(0, 16)}.json`);
  trial.write(record, '{ "version": 1, "server": { "url": "https://pets.test" } }');
  await trial.run('remove');
  expect(readFileSync(configPath, 'utf8')).toBe(
    '[mcp_servers.openpets]\nurl = "https://pets.test"\n',
  );
  expect(readFileSync(record, 'utf8')).toBe('{}');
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
