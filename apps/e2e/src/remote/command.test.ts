import { RemotePeer, freePort } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';

function setUp() {
  const sandbox = useSandbox();
  const remote = (...args) => sandbox.openpets(['remote', ...args]);
  const json = async (...args) => JSON.parse((await remote(...args, '--json')).stdout);
  const enable = async () =>
    remote('enable', '--bind', '127.0.0.1', '--port', String(await freePort()), '--yes');
  return { sandbox, remote, json, enable };
}

const codeOf = async (peer) => (await peer.send('status')).error?.code ?? 'ok';

it('works with the host stopped, and takes effect at its start', async () => {
  const { sandbox, json, enable } = setUp();
  expect((await enable()).stdout).toContain('once you run "openpets start"');
  const pairing = await json('pair', 'build box');
  expect(Object.keys(pairing)).toEqual(['endpoint', 'clientId', 'token']);

  await sandbox.startHost();
  const peer = new RemotePeer(pairing);
  expect(await codeOf(peer)).toBe('ok');
  expect((await peer.send('pet.say', { message: 'Hello' })).error.code).toBe('forbidden');
});

it('keeps every pairing of commands that run together with the host stopped', async () => {
  const { json, enable } = setUp();
  await enable();
  const pairings = await Promise.all([...'abcdef'].map((name) => json('pair', name)));
  const ids = (clients) => clients.map(({ clientId }) => clientId).sort();
  expect(ids((await json('list')).clients)).toEqual(ids(pairings));
});

it('changes a running host at once, and shows a token only when it is made', async () => {
  const { sandbox, remote, json, enable } = setUp();
  const host = await sandbox.startHost();
  expect((await enable()).stdout).toContain('is listening');
  const peer = new RemotePeer(await json('pair', 'build box', '--say'));
  const { clientId, token } = peer.pairing;
  const { stdout: list } = await remote('list');
  expect(list).toMatch(new RegExp(`build box +react, say +never +${clientId}`));

  const { stdout: rotated } = await remote('rotate', clientId);
  expect(rotated).toContain(`-R 127.0.0.1:${peer.port}:127.0.0.1:${peer.port} `);
  expect(rotated).toMatch(/^export OPENPETS_REMOTE_TOKEN=[\w-]{43}$/m);
  expect(await codeOf(peer)).toBe('unauthorized');

  expect(await json('revoke', clientId)).toMatchObject({ enabled: true, clients: [] });
  const off = `Remote control is off. "openpets remote enable --bind 127.0.0.1 --port ${peer.port}" turns it on.\n`;
  expect((await remote('disable')).stdout).toBe(off);
  expect((await remote('pair', 'too early')).stdout).toContain(off);
  await expect(peer.send('status')).rejects.toThrow('ECONNREFUSED');
  expect(list + rotated + JSON.stringify(host.child.output)).not.toContain(token);
});

it('keeps a wait through a restart, unless its client was revoked meanwhile', async () => {
  const { sandbox, remote, json, enable } = setUp();
  await enable();
  const peers = [await json('pair', 'kept'), await json('pair', 'revoked')];
  const host = await sandbox.startHost();
  for (const peer of peers) await new RemotePeer(peer).send('pet.react', { reaction: 'waiting' });
  await host.stop();

  await remote('revoke', peers[1].clientId);
  const rows = await (await sandbox.startHost()).sessions();
  expect(rows).toMatchObject([{ project: 'kept', state: 'waiting' }]);
});

it.each([
  ['enable --bind 127.0.0.1 --port 4000', 2, '--yes'],
  ['enable --bind 127.0.0.1 --yes', 2, '--port'],
  ['enable --bind 0.0.0.0 --port 4000 --yes', 2, 'IPv4 address of this machine'],
  ['enable --bind 127.0.0.1 --port 1e3 --yes', 2, '1 to 65535'],
  ['enable --bind 10.255.255.1 --port 4000 --yes', 2, '--allow-unencrypted'],
  ['pair laptop', 1, 'openpets remote enable'],
  ['revoke nobody', 1, 'openpets remote list'],
])('refuses `remote %s`, says what to do, and changes nothing', async (line, exitCode, words) => {
  const { sandbox, remote } = setUp();
  const { code, stderr } = await remote(...line.split(' '));
  expect({ code, stderr }).toEqual({ code: exitCode, stderr: expect.stringContaining(words) });
  expect(sandbox.read('.openpets/remote.json')).toBeUndefined();
});
