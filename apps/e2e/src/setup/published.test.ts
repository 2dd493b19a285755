import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { VERSION } from '@open-pets/protocol';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, onTestFinished, test } from 'vitest';

const OURS = { version: VERSION, openpets: { implementation: 'independent' } };

/** Runs `configure` in published mode against a loopback registry that holds this one manifest. */
async function configureAgainst(manifest) {
  const registry = createServer((request, response) => {
    const name = decodeURIComponent(request.url.slice(1));
    const versions = manifest && { [manifest.version]: { name, ...manifest } };
    response.writeHead(manifest ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ name, versions, 'dist-tags': { latest: manifest?.version } }));
  }).listen(0, '127.0.0.1');
  await once(registry, 'listening');
  onTestFinished(() => void registry.close());

  const sandbox = useSandbox();
  sandbox.write('.npmrc', `registry=http://127.0.0.1:${registry.address().port}/\n`);
  const args = ['configure', '--agent', 'zed', '--mode', 'published', '--yes'];
  return { sandbox, ...(await sandbox.openpets(args)) };
}

test('our build is pinned, and needs no copy', async () => {
  const { sandbox, code } = await configureAgainst(OURS);
  expect(code).toBe(0);
  expect(JSON.parse(sandbox.read('.config/zed/settings.json')).context_servers.openpets).toEqual({
    command: 'npx',
    args: ['-y', `@open-pets/mcp@${VERSION}`, '--agent', 'zed'],
  });
  expect(sandbox.read('.openpets/runtime/mcp.cjs')).toBeUndefined();
  const { integrations } = JSON.parse((await sandbox.openpets(['doctor', '--json'])).stdout);
  expect(integrations).toContainEqual(
    expect.objectContaining({ id: 'zed', status: 'installed', mode: 'published' }),
  );
});

test('doctor --deep does not run a package that is not our build', async () => {
  const { sandbox } = await configureAgainst({ version: VERSION });
  const openpets = { command: 'npx', args: ['-y', `@open-pets/mcp@${VERSION}`, '--agent', 'zed'] };
  sandbox.write('.config/zed/settings.json', JSON.stringify({ context_servers: { openpets } }));
  const { code, stdout } = await sandbox.openpets(['doctor', '--deep']);
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining('is not a build') });
});

test.each([
  ["another project's build", { version: VERSION }],
  ['another version of ours', { ...OURS, version: '99.0.0' }],
  ['no such package', undefined],
])('%s is refused, and nothing is written', async (_, manifest) => {
  const { sandbox, code, stderr } = await configureAgainst(manifest);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('--mode bundled') });
  expect(readdirSync(sandbox.home)).toEqual(['.npmrc']);
});
