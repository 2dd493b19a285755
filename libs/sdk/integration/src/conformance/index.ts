import assert from 'node:assert/strict';
import { sep } from 'node:path';
import type { FileStep } from '@open-pets/config';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import type { Integration } from '../integration.ts';
import { Trial, type TrialOptions } from './trial.ts';

export { Trial, type TrialOptions };

export interface ConformanceOptions extends Omit<TrialOptions, 'scope'> {
  /** From `node:test` or Vitest. */
  test(name: string, body: () => Promise<void>): unknown;
  /** Vitest's, where it insists that each test calls it. */
  expect?(result: Promise<void>): { resolves: { toBeUndefined(): unknown } };
  /** Sets the stage, such as with a stand-in for the agent's command in `trial.bin`. */
  prepare?(trial: Trial): void;
  /** Files that the agent's own command writes, which removal cannot give back byte for byte. */
  agentFiles?: RegExp;
}

/** A config as a Windows editor might have saved it. */
const USER_JSON = '\uFEFF{\r\n\t"zebra": 1.50,\r\n\t"apple" : [ "\\u00e9" ]\r\n}';
const USER_TEXT = '# Mine\r\n\r\nNo line break after this';
const BROKEN_JSON = '{\n  "theme": "dark"\n  "font": \n';

const OUR_DATA = `${sep}${DATA_FOLDER}${sep}`;

type Check = (trial: Trial, userFiles: () => Record<string, string>) => Promise<void>;

async function editedFiles(trial: Trial): Promise<FileStep[]> {
  const { steps } = await trial.plan('connect');
  return steps.filter((step) => step.kind === 'file').filter((step) => !step.before);
}

const CHECKS: Record<string, Check> = {
  async 'planning writes nothing'(trial) {
    const before = trial.snapshot();
    assert.equal((await trial.detect()).status, 'missing');
    assert.notDeepEqual((await trial.plan('connect')).steps, []);
    assert.deepEqual((await trial.plan('remove')).steps, []);
    assert.deepEqual(trial.snapshot(), before);
  },

  async 'a second apply plans nothing'(trial) {
    await trial.run('connect');
    assert.equal((await trial.detect()).status, 'installed');
    const { steps, copies } = await trial.plan('connect');
    assert.deepEqual([...steps, ...copies], []);
  },

  async 'removal leaves no file of ours'(trial, userFiles) {
    const before = userFiles();
    await trial.run('connect');
    await trial.run('remove');
    assert.deepEqual(userFiles(), before);
    assert.equal((await trial.detect()).status, 'missing');
    const bundles = Object.keys(trial.snapshot()).filter((path) =>
      path.includes(`${OUR_DATA}runtime`),
    );
    assert.deepEqual(bundles, []);
  },

  async "removal restores the user's bytes"(trial, userFiles) {
    for (const { file, format } of await editedFiles(trial)) {
      trial.write(file.path, format === 'json' ? USER_JSON : USER_TEXT);
    }
    const before = userFiles();
    // A file that we would own whole is now someone else's.
    await trial.run('connect', { force: (await trial.detect()).status === 'conflict' });
    assert.equal((await trial.detect()).status, 'installed');
    await trial.run('remove');
    assert.deepEqual(userFiles(), before);
  },

  async 'a broken file is untouched'(trial) {
    for (const { file, format } of await editedFiles(trial)) {
      const broken = format === 'json' ? BROKEN_JSON : 'U\0T\0F\0-\u00001\u00006\0';
      trial.write(file.path, broken);
      const before = trial.snapshot();
      assert.equal((await trial.detect()).status, 'invalid');
      await assert.rejects(trial.run('connect', { force: true }), ({ message }: Error) =>
        message.includes(file.path),
      );
      assert.deepEqual(trial.snapshot(), before);
      trial.write(file.path, '');
    }
  },

  async "a project's files hold no personal path"(trial) {
    await trial.run('connect');
    for (const [path, text] of Object.entries(trial.snapshot())) {
      if (!path.startsWith(`project${sep}`)) continue;
      assert.equal(trial.options.scope, 'project', `${path} was written at user scope`);
      assert.ok(!text.includes(trial.root) && !text.includes(process.execPath), path);
    }
  },
};

/** Registers the tests that every integration must pass, for each of its scopes. */
export function conformance(integration: Integration, options: ConformanceOptions): void {
  const { test, expect, prepare, agentFiles, ...trialOptions } = options;

  const run = async (check: Check, scope: TrialOptions['scope']): Promise<void> => {
    const trial = new Trial(integration, { ...trialOptions, scope });
    const isUsers = ([path]: [string, string]): boolean =>
      !path.includes(OUR_DATA) && !agentFiles?.test(path);
    try {
      prepare?.(trial);
      await check(trial, () =>
        Object.fromEntries(Object.entries(trial.snapshot()).filter(isUsers)),
      );
    } finally {
      trial.dispose();
    }
  };

  for (const scope of integration.scopes) {
    for (const [name, check] of Object.entries(CHECKS)) {
      test(`${integration.id}, ${scope} scope: ${name}`, async () => {
        await (expect ? expect(run(check, scope)).resolves.toBeUndefined() : run(check, scope));
      });
    }
  }
}
