// What must hold when the user's files hold secrets, change, move or belong to someone else.
import assert from 'node:assert/strict';
import {
  chownSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { previewPlan } from '@open-pets/config';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { commit } from '../manage/change.ts';
import { prepareRemovals } from '../manage/everywhere.ts';
import { folderVariables } from '../system/profiles.ts';
import { type Check, PRIVATE_VALUE, editedFiles, seedUserFiles } from './checks.ts';
import type { Trial } from './trial.ts';

const ANOTHER_USER = 12_345;

const textsOf = (paths: readonly string[]): string[] =>
  paths.map((path) => readFileSync(path, 'utf8'));

/** A second place for a file, inside the project so that no link leads out of it. */
const elsewhere = (trial: Trial, index: number): string => join(trial.project, `kept-${index}`);

/** As `remove --all` does it, from a folder that is no project and with no variable set. */
async function removeEverywhere(trial: Trial): Promise<void> {
  const removing = prepareRemovals(trial.context(), [trial.integration], { cwd: trial.home });
  const { removals, notices } = await Effect.runPromise(removing);
  assert.deepEqual(notices, []);
  for (const { prepared } of removals) {
    if (prepared._tag === 'Failure') throw prepared.failure;
    await Effect.runPromise(commit(prepared.success, { followSymlinks: false }));
  }
}

export const SAFETY_CHECKS: Record<string, Check> = {
  async "a preview shows no value of the user's"(trial) {
    const { force } = await seedUserFiles(trial);
    const plans = [await trial.run('connect', { force }), await trial.run('remove')];
    assert.doesNotMatch(
      JSON.stringify(plans.map(previewPlan)),
      new RegExp(`\\b${PRIVATE_VALUE}\\b`),
    );
  },

  async 'a plan is refused once the setup has changed, by file or by command'(trial, userFiles) {
    const [stale, { steps }] = [await trial.plan('connect'), await trial.run('connect')];
    // Our files alone would be just what the stale plan wants, so the user edits them too.
    for (const step of steps) {
      if (step.kind === 'file') trial.write(step.target, `${String(step.after)}\n`);
    }
    const before = userFiles();
    const commands = stale.steps.filter(({ kind }) => kind === 'command');
    for (const plan of commands.length > 0 ? [stale, { ...stale, steps: commands }] : [stale]) {
      await assert.rejects(trial.apply(plan), { reason: 'changed' });
    }
    assert.deepEqual(userFiles(), before);
  },

  async "the user's bytes come back in a file that was moved and linked back"(trial) {
    const { paths, force } = await seedUserFiles(trial);
    const before = textsOf(paths);
    await trial.run('connect', { force });
    paths.forEach((path, index) => {
      renameSync(path, elsewhere(trial, index));
      symlinkSync(elsewhere(trial, index), path);
    });
    await trial.apply(await trial.plan('remove'), { followSymlinks: true });
    assert.deepEqual(textsOf(paths), before);
  },

  async "the user's empty config outlasts our data folder"(trial) {
    const steps = (await editedFiles(trial)).filter(({ format }) => format === 'json');
    // A file that has our name is taken for ours.
    const paths = steps
      .map(({ file }) => file.path)
      .filter((path) => !path.endsWith('openpets.json'));
    const empty = '{\n  "mcpServers": {},\n  "hooks": {}\n}\n';
    for (const path of paths) trial.write(path, empty, 0o600);
    await trial.run('connect');
    rmSync(join(trial.home, DATA_FOLDER), { recursive: true });
    await trial.run('remove');
    assert.equal((await trial.detect()).status, 'missing');
    for (const text of textsOf(paths)) assert.match(text, /"mcpServers": \{\},\n {2}"hooks": \{/);
  },

  async 'a hard-linked file stays linked'(trial) {
    const { paths, force } = await seedUserFiles(trial);
    const twins = paths.map((_path, index) => elsewhere(trial, index));
    paths.forEach((path, index) => linkSync(path, elsewhere(trial, index)));
    for (const action of ['connect', 'remove'] as const) {
      await trial.run(action, { force });
      assert.deepEqual(textsOf(twins), textsOf(paths));
    }
  },

  async 'removing everywhere finds another profile, and a project that was renamed'(trial) {
    const context = trial.context();
    const [variable] = Object.keys(
      folderVariables(
        context.machine,
        (machine) => trial.integration.folder?.({ ...context, machine }) ?? '',
      ),
    );
    const [profile, renamed] = [join(trial.home, 'work'), `${trial.project}-renamed`];
    const env = { ...trial.options.env, ...(variable && { [variable]: profile }) };
    mkdirSync(profile);
    await trial.run('connect', { env });
    renameSync(trial.project, renamed);
    await removeEverywhere(trial);
    assert.equal((await trial.detect({ env, project: renamed })).status, 'missing');
  },
};

/** Only root can stage this. */
export const ROOT_CHECKS: Record<string, Check> = {
  async "root writes nothing in another user's home"(trial) {
    const plan = await trial.plan('connect');
    chownSync(trial.home, ANOTHER_USER, ANOTHER_USER);
    const before = trial.snapshot();
    await assert.rejects(trial.apply(plan), { reason: 'other-user' });
    assert.deepEqual(trial.snapshot(), before);
  },
};
