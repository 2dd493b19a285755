// What connecting and removing must do.
import assert from 'node:assert/strict';
import { sep } from 'node:path';
import type { FileStep } from '@open-pets/config';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import type { Trial } from './trial.ts';

/** A value of the user's that looks like no secret, and that stands right beside our entries. */
export const PRIVATE_VALUE = 'plum';

/** Configs as a Windows editor might have saved them. */
const USER_TEXT = `# Mine\r\n\r\nNo line break after ${PRIVATE_VALUE}`;
const USER_FILES: Record<FileStep['format'], string> = {
  json: `\uFEFF{\r\n\t"zebra": 1.50,\r\n\t"apple" : [ "\\u00e9", "${PRIVATE_VALUE}" ]\r\n}`,
  toml: `\uFEFFzebra = 1.50\r\n\r\n[apple]\r\n\tkind='${PRIVATE_VALUE}' # ${PRIVATE_VALUE}`,
  text: USER_TEXT,
  program: USER_TEXT,
};
const BROKEN_JSON = '{\n  "theme": "dark"\n  "font": \n';

export const OUR_DATA = `${sep}${DATA_FOLDER}${sep}`;

export type Check = (trial: Trial, userFiles: () => Record<string, string>) => Promise<void>;

export async function editedFiles(trial: Trial): Promise<FileStep[]> {
  const { steps } = await trial.plan('connect');
  return steps.filter((step) => step.kind === 'file').filter((step) => !step.before);
}

/** Puts a file of the user's wherever connecting would make one. Gives those files and the options to connect with. */
export async function seedUserFiles(trial: Trial): Promise<{ paths: string[]; force: boolean }> {
  const steps = await editedFiles(trial);
  for (const { file, format } of steps) trial.write(file.path, USER_FILES[format]);
  // A file that we would own whole is now someone else's.
  const force = (await trial.detect()).status === 'conflict';
  return { paths: steps.map(({ file }) => file.path), force };
}

export const CHECKS: Record<string, Check> = {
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
    const { force } = await seedUserFiles(trial);
    const before = userFiles();
    await trial.run('connect', { force });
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
