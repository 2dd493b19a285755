import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { useSandbox } from '@open-pets/testing/vitest';
import { it } from 'vitest';
import { expectWholeProduct, freshClone, npm } from '../test/installing.ts';

const gitUrl = async (sandbox) => `git+${pathToFileURL(await freshClone(sandbox))}`;

it('installs into a project from a git URL', async () => {
  const sandbox = useSandbox();
  sandbox.write(join(sandbox.project, 'package.json'), '{}');
  await npm(sandbox, sandbox.project, 'install', await gitUrl(sandbox));
  await expectWholeProduct(sandbox, join(sandbox.project, 'node_modules/.bin/openpets'));
}, 900_000);

it('installs globally from a git URL', async () => {
  const sandbox = useSandbox();
  await npm(sandbox, sandbox.project, 'install', '--global', await gitUrl(sandbox));
  await expectWholeProduct(sandbox, sandbox.path('prefix/bin/openpets'));
}, 900_000);
