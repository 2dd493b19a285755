import { Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { RemotePeer, freePort } from '@open-pets/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { useCore } from '../test/core.ts';

vi.mock('node:os', async (original) => ({
  ...(await original<object>()),
  networkInterfaces: vi.fn(),
}));

const VPN_ADDRESS = '100.64.0.7';

/** An address that comes and goes. Loopback stands in for it, so no other socket is opened. */
function useVpn() {
  const vpn = { isUp: true };
  vi.mocked(networkInterfaces).mockImplementation(
    () => (vpn.isUp ? { tun0: [{ address: VPN_ADDRESS }] } : {}) as never,
  );
  const { listen } = Server.prototype;
  const spy = vi.spyOn(Server.prototype, 'listen').mockImplementation(function ({ port }, ready) {
    if (vpn.isUp) return listen.call(this, { host: '127.0.0.1', port }, ready);
    process.nextTick(() =>
      this.emit('error', Object.assign(new Error(), { code: 'EADDRNOTAVAIL' })),
    );
    return this;
  });
  onTestFinished(() => spy.mockRestore());
  return vpn;
}

it('reports an address that has gone, and listens again once it is back', async () => {
  const port = await freePort();
  const vpn = useVpn();
  const core = await useCore();
  await core.call('remote.enable', { bind: VPN_ADDRESS, port, acknowledgeUnencrypted: true });
  const pairing = (await core.call('remote.pair', { name: 'a', canSay: false })) as object;
  const peer = new RemotePeer({ ...pairing, endpoint: `tcp://127.0.0.1:${port}` } as never);
  const problemsLater = () => core.pass(15_000).then(() => core.view().problems);
  expect(await problemsLater()).toEqual([]);

  vpn.isUp = false;
  await expect
    .poll(problemsLater)
    .toMatchObject([{ message: expect.stringContaining('does not have that address') }]);
  await expect(peer.send('status')).rejects.toThrow('ECONNREFUSED');
  expect(await core.call('pet.react', { reaction: 'waving' })).toMatchObject({ shown: true });

  vpn.isUp = true;
  await expect.poll(problemsLater).toEqual([]);
  expect((await peer.send('status')).ok).toBe(true);
});
