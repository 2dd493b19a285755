import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { writeCompanion } from '../plugins/companions.ts';

function writePet(sandbox, folder) {
  cpSync(join(DIST, 'pets/bolt'), sandbox.path(folder), { recursive: true });
  sandbox.write(`${folder}/pet.json`, '{"id": "mochi"}');
  return sandbox.path(folder);
}

it('installs into our own folder while the existing app holds the discovery file', async () => {
  const sandbox = useSandbox();
  const endpoint = join(sandbox.root, 'openpets-1.sock');
  const version1 = ['hello', 'pets.list', 'pets.install', 'pets.install-local'];
  const asked = [];
  const app = createServer((socket) =>
    socket.once('data', (line) => {
      const { id, method } = JSON.parse(line);
      asked.push(method);
      const error = { code: 'unknown_method', message: 'Unknown method.' };
      const reply = version1.includes(method)
        ? { id, ok: true, result: {} }
        : { id, ok: false, error };
      socket.end(`${JSON.stringify(reply)}\n`);
    }),
  );
  await once(app.listen(endpoint), 'listening');
  onTestFinished(() => void app.close());
  const discovery = {
    protocol: 'openpets-ipc',
    protocolVersion: 1,
    endpoint,
    token: 't'.repeat(43),
    pid: process.pid,
  };
  sandbox.write('.config/OpenPets/runtime/ipc.json', JSON.stringify(discovery));

  expect(await sandbox.openpets(['install', writePet(sandbox, 'mochi')])).toMatchObject({
    code: 0,
  });
  expect(asked).toContain('hello');
  expect(existsSync(sandbox.path('.openpets/pets/mochi/pet.json'))).toBe(true);
});

it("imports from the folders that the command's own variables name, through a running host", async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  writePet(sandbox, 'moved/pets/mochi');
  const env = { CODEX_HOME: sandbox.path('moved') };
  expect((await sandbox.openpets(['pets', 'import'], { env })).stdout).toBe('Imported mochi.\n');
  expect((await host.call('pets.list')).pets.map(({ id }) => id)).toContain('mochi');
});

it('adds no plugin that asks for more than was approved', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const folder = writeCompanion(sandbox, {
    id: 'test.more',
    start: '',
    permissions: ['status', 'events'],
  });
  await expect(host.call('plugins.add', { folder, approved: ['status'] })).rejects.toThrow(
    'approval for events',
  );
  expect(existsSync(sandbox.path('.openpets/plugins/test.more'))).toBe(false);
});
