import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { RemotePeer, freePort, pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { useCore } from '../test/core.ts';

const FILE = '.openpets/remote.json';
const bind = '127.0.0.1';
const fixture = readFileSync(new URL('../fixtures/remote-v1.json', import.meta.url), 'utf8');

const codeOf = async (peer: RemotePeer) => (await peer.send('status')).error?.code ?? 'ok';

async function occupiedPort() {
  const port = await freePort();
  const server = createServer().listen(port, bind);
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { port, free: () => once(server.close(), 'close') };
}

describe('pairings', () => {
  it('are off by default, and need an address first', async () => {
    const core = await useCore();
    expect(await core.call('remote.list')).toEqual({ enabled: false, clients: [] });
    await expect(core.call('remote.pair', { name: 'a', canSay: false })).rejects.toThrow('enable');
  });

  it('keep only the hash of a token, in a private file', async () => {
    const core = await useCore();
    const { token } = (await pairWith(core)).pairing;
    expect(core.sandbox.read(FILE)).not.toContain(token);
    expect(JSON.stringify(core.view())).not.toMatch(new RegExp(`${token}|tokenHash`));
    expect(statSync(core.sandbox.path(FILE)).mode & 0o777).toBe(0o600);
  });

  it('rotate and revoke at once', async () => {
    const core = await useCore();
    const peer = await pairWith(core);
    const { clientId } = peer.pairing;
    await peer.send('pet.react', { reaction: 'waiting' });

    const rotated = new RemotePeer((await core.call('remote.rotate', { clientId })) as never);
    expect([await codeOf(peer), await codeOf(rotated)]).toEqual(['unauthorized', 'ok']);
    expect(core.view().sessions).toHaveLength(1);

    await core.call('remote.revoke', { clientId });
    expect(await codeOf(rotated)).toBe('unauthorized');
    expect(core.view().sessions).toEqual([]);
    await expect(core.call('remote.revoke', { clientId })).rejects.toThrow('remote list');
  });

  it.each(['', '  ', 'n'.repeat(81), 'two\nlines', '\u001b[2J'])(
    'refuse the name %j',
    async (name) => {
      await expect(pairWith(await useCore(), name)).rejects.toThrow('1 to 80 characters');
    },
  );

  it('open from a version 1 file', async () => {
    const sandbox = useSandbox();
    sandbox.write(FILE, fixture);
    const core = await useCore(sandbox);
    const port = await freePort();
    await core.call('remote.enable', { bind, port });
    const { clientId } = JSON.parse(fixture).clients[0];
    const peer = new RemotePeer({
      endpoint: `tcp://${bind}:${port}`,
      clientId,
      token: 'x'.repeat(43),
    });
    expect((await peer.send('pet.say', { message: 'Hello' })).ok).toBe(true);
  });

  it.each([
    ['is cut short', fixture.slice(0, 80)],
    ['names a wildcard address', fixture.replace(bind, '0.0.0.0')],
  ])('are off and left alone when the file %s', async (_, content) => {
    const sandbox = useSandbox();
    sandbox.write(FILE, content);
    const core = await useCore(sandbox);
    expect(core.view().remote).toMatchObject({
      enabled: false,
      problem: expect.stringContaining(FILE),
    });
    const port = await freePort();
    await expect(core.call('remote.enable', { bind, port })).rejects.toThrow('cannot be read');
    await expect(text(connect(port, bind))).rejects.toThrow('ECONNREFUSED');
    expect(sandbox.read(FILE)).toBe(content);
  });
});

describe('the listener', () => {
  it('closes when turned off, and keeps the pairings for next time', async () => {
    const core = await useCore();
    const peer = await pairWith(core);
    await peer.send('pet.react', { reaction: 'waiting' });
    await core.call('remote.disable');
    expect(core.view().sessions).toEqual([]);
    await expect(peer.send('status')).rejects.toThrow('ECONNREFUSED');

    await core.call('remote.enable', { bind, port: peer.port });
    await peer.send('pet.react', { reaction: 'waiting' });
    await core.pass(20);
    expect(core.view().sessions).toMatchObject([{ state: 'waiting' }]);
  });

  it('stays where it was when the new port is in use', async () => {
    const core = await useCore();
    const peer = await pairWith(core);
    const { port } = await occupiedPort();
    await expect(core.call('remote.enable', { bind, port })).rejects.toThrow('the port is in use');
    expect(core.view().remote.port).toBe(peer.port);
    expect(await codeOf(peer)).toBe('ok');
  });

  it('reports a port that is in use at start, and takes it once it is free', async () => {
    const sandbox = useSandbox();
    const { port, free } = await occupiedPort();
    const settings = { ...JSON.parse(fixture), enabled: true, address: { bind, port } };
    sandbox.write(FILE, JSON.stringify(settings));
    const core = await useCore(sandbox);
    expect(core.view().problems).toMatchObject([{ message: expect.stringContaining('in use') }]);
    expect(await core.call('pet.react', { reaction: 'waving' })).toMatchObject({ shown: true });

    await free();
    await expect.poll(() => core.pass(15_000).then(() => core.view().problems)).toEqual([]);
    expect(await text(connect(port, bind).end('\n'))).toContain('invalid_request');
  });

  it.each([
    ['malformed', '{"id":\n'],
    ['binary', Buffer.from([0xff, 0, 0x16, 0x03, 0x0a])],
    ['oversized', 'x'.repeat(4_097)],
    ['half-closed', '{"id":"1"'],
  ])('answers a %s request with a generic error', async (_, bytes) => {
    const peer = await pairWith(await useCore());
    expect(await peer.exchange(bytes)).toMatchObject({
      id: null,
      error: { code: 'invalid_request' },
    });
    expect(await codeOf(peer)).toBe('ok');
  });

  it('holds 64 silent sockets at most, for three seconds, and still serves a client', async () => {
    const peer = await pairWith(await useCore());
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const endings = [];
    for (let count = 0; count < 70; count++) {
      const socket = connect(peer.port, bind);
      endings.push(text(socket).catch(() => ''));
      await once(socket, 'connect');
    }
    expect(await codeOf(peer)).toBe('ok');

    vi.advanceTimersByTime(3_000);
    const answered = (await Promise.all(endings)).filter((reply) => reply !== '');
    expect(answered).toHaveLength(63);
  });
});
