import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DIST, ROOT, listProjects, readManifest } from '@open-pets/build';
import { Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { publint } from 'publint';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { expectWholeProduct, readJson, succeed } from '../test/installing.ts';
import { LocalRegistry } from './local-registry.ts';
import { stage } from './stage.ts';

const consumer = new Sandbox();
afterAll(() => consumer.dispose());

const staged = join(consumer.root, 'staged');
const folders = await stage(staged);
const names = folders.map((folder) => basename(folder));
const modules = join(consumer.project, 'node_modules');

consumer.write(join(consumer.project, 'package.json'), '{ "type": "module" }');
await succeed(consumer, ['npm', 'install', '--offline', '--install-links', ...folders]);

const importable = folders.flatMap((folder) => {
  const { name, exports = {}, main } = readJson(folder, 'package.json');
  const paths = Object.keys(exports).filter((path) => path !== './package.json');
  return main ? [name] : paths.map((path) => name + path.slice(1));
});

it('stages the command, the SDKs and every integration', () => {
  const agents = 'claude codex copilot cursor dsh gemini openclaw opencode pi zed'.split(' ');
  const others = 'agent-events cli client integration-sdk mcp mcp-clients plugin-sdk'.split(' ');
  expect(names).toEqual(expect.arrayContaining([...agents, ...others]));
  expect(names).not.toContain('registry');
});

it.each(names)('%s passes publint, and says whose build it is', async (name) => {
  const pkgDir = join(modules, '@open-pets', name);
  const { messages } = await publint({ pkgDir, pack: false, level: 'warning' });
  expect(messages).toEqual([]);
  expect(readJson(pkgDir, 'package.json')).toMatchObject({
    version: readManifest(ROOT).version,
    openpets: { implementation: 'independent' },
  });
  expect(readFileSync(join(pkgDir, 'README.md'), 'utf8')).toContain(`# @open-pets/${name}\n`);
  expect(readFileSync(join(pkgDir, 'LICENSE'), 'utf8')).toContain('MIT License');
});

it('loads every export with nothing else installed', async () => {
  const program = importable.map((name) => `await import('${name}');`).join('\n');
  await succeed(consumer, ['node', '--input-type=module', '--eval', program]);
  const required = "require('@open-pets/agent-events').classifyTool('Bash', 'npm test')";
  expect(await succeed(consumer, ['node', '--print', required])).toBe('testing\n');
});

it('has types that compile under nodenext, given the peers', async () => {
  const sandbox = useSandbox();
  const { project } = sandbox;
  cpSync(consumer.project, project, { recursive: true });
  const peers = folders.flatMap((folder) =>
    Object.keys(readJson(folder, 'package.json').peerDependencies ?? {}),
  );
  mkdirSync(join(project, 'node_modules/@types'));
  for (const name of new Set([...peers, '@types/node'])) {
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name));
  }
  const imports = importable.map((name, index) => `export * as module${index} from '${name}';`);
  sandbox.write(join(project, 'all.ts'), imports.join('\n'));

  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const flags = ['--module', 'nodenext', '--types', 'node', '--strict', '--noEmit'];
  await succeed(sandbox, ['node', tsc, ...flags, 'all.ts'], { cwd: project });
});

it.each(['claude', 'codex', 'copilot', 'cursor', 'gemini'])(
  "%s's binary is the bundled hook, and is silent",
  async (name) => {
    const binary = join(modules, '.bin', `open-pets-${name}`);
    const bundled = readFileSync(join(DIST, `runtime/${name}-hook.cjs`), 'utf8');
    expect(readFileSync(binary, 'utf8')).toBe(`#!/usr/bin/env node\n${bundled}`);
    const result = await consumer.run(binary, ['hook', '--openpets-managed'], { input: '{}' });
    expect(result).toMatchObject({ code: 0, stdout: '', stderr: '' });
  },
);

it('serves the three tools as open-pets-mcp, and ships the licences of its libraries', async () => {
  const server = consumer.spawn(join(modules, '.bin/open-pets-mcp'), []);
  server.process.stdin.write('{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n');
  await expect.poll(() => server.output.stdout).toMatch(/\n$/);
  const { tools } = JSON.parse(server.output.stdout).result;
  expect(tools.map(({ name }) => name)).toEqual(
    ['status', 'react', 'say'].map((name) => `openpets_${name}`),
  );
  const notices = join(modules, '@open-pets/mcp/runtime/mcp.cjs.LICENSE.txt');
  expect(readFileSync(notices, 'utf8')).toMatch(/^@modelcontextprotocol\/sdk .*Copyright/ms);
});

it('is the whole product as @open-pets/cli', async () => {
  await expectWholeProduct(useSandbox(), join(modules, '.bin/openpets'));
});

it('keeps npm from publishing a source folder, or a staged one to its default registry', async () => {
  const manifests = [readManifest(ROOT), ...listProjects().map(({ manifest }) => manifest)];
  expect(manifests.filter((manifest) => !manifest.private).map(({ name }) => name)).toEqual([]);

  const registry = await LocalRegistry.start();
  onTestFinished(() => registry.stop());
  const sandbox = useSandbox();
  registry.useIn(sandbox);
  const cwd = join(staged, 'client');
  expect((await sandbox.run('npm', ['publish'], { cwd })).code).toBe(1);
  await succeed(sandbox, ['npm', 'publish', '--registry', registry.url], { cwd });
});
