import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { acme, useTrial } from '../../test/acme.ts';
import { mcpEntry } from '../index.ts';
import { examineAll } from './examine.ts';

test.each([
  ['work', [{}]],
  ['usual', [{}, { profile: 'work' }]],
])('a selected setup has a row only if it adds to the usual one, in %s', async (usual, rows) => {
  const integration = acme({
    flags: [{ name: 'profile', value: 'NAME', description: 'which', selects: true }],
    parts: ({ folder, flags }) => [
      mcpEntry({ file: { path: join(folder, `${flags.profile ?? usual}.json`), syntax: 'json' } }),
    ],
  });
  const trial = useTrial(integration);
  await trial.run('connect', { flags: { profile: 'work' } });
  const examining = examineAll(trial.context(), [integration], { cwd: trial.project, deep: false });
  expect((await Effect.runPromise(examining)).map(({ flags }) => flags)).toEqual(rows);
});
