import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTree } from '@nx/devkit/testing';
import { ROOT, bundleOptions } from '@open-pets/build';
import { conformance } from '@open-pets/integration-sdk/conformance';
import { Sandbox } from '@open-pets/testing';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { REGISTRY_FILE, REGISTRY_MANIFEST, integrationGenerator } from './integration.ts';

const FOLDER = 'libs/integrations/acme-code';

const sandbox = new Sandbox();
afterAll(() => sandbox.dispose());

const tree = createTree();
for (const file of ['package.json', 'tsconfig.base.json', REGISTRY_FILE, REGISTRY_MANIFEST]) {
  tree.write(file, readFileSync(join(ROOT, file)));
}
await integrationGenerator(tree, { id: 'acme-code', name: 'Acme Code', skipInstall: true });
for (const { path, content } of tree.listChanges()) {
  if (content) sandbox.write(path, content);
}

async function bundled(entry, outfile) {
  const options = bundleOptions(sandbox.path(join(FOLDER, entry)), sandbox.path(outfile));
  await build({ ...options, nodePaths: [join(ROOT, 'node_modules')] });
  return sandbox.path(outfile);
}

const { acmeCode } = await import(await bundled('src/index.ts', 'setup.cjs'));

conformance(acmeCode, { test, expect });

test('the registry gets its line', () => {
  const registry = tree.read(REGISTRY_FILE, 'utf8');
  expect(registry).toMatch(/import \{ acmeCode \} from .@open-pets\/acme-code.;/);
  expect(registry).toMatch(/,\s+acmeCode,?\s*\];/);
  expect(tree.read(REGISTRY_MANIFEST, 'utf8')).toContain('"@open-pets/acme-code": "*"');
});

test('the generated hook puts a session on the list', async () => {
  const hook = await bundled('src/runtime/hook.ts', 'hook.cjs');
  const host = await sandbox.startHost();
  const input = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 's1' });
  await sandbox.run(process.execPath, [hook], { input });
  await expect.poll(() => host.sessions()).toMatchObject([{ agent: 'acme-code', state: 'busy' }]);
});

test('an existing integration is never overwritten', async () => {
  await expect(integrationGenerator(tree, { id: 'acme-code' })).rejects.toThrow('exists already');
});
