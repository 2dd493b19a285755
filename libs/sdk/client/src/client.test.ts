import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { TOKEN, refuse, stubHost, writeDiscovery } from '../test/stub-host.ts';
import { createClient } from './client.ts';

async function setUp(respond?: Parameters<typeof stubHost>[1]) {
  const sandbox = useSandbox();
  const host = await stubHost(sandbox, respond);
  return { sandbox, host, client: createClient({ env: sandbox.env }) };
}

describe('finding the host', () => {
  it('reports a stopped host as a status, with no path', async () => {
    expect(await createClient({ env: useSandbox().env }).status()).toEqual({
      ok: false,
      appRunning: false,
      unavailableReason: 'OpenPets is not running. Start it with "openpets start".',
    });
  });

  it("looks past a crashed host's file", async () => {
    const { sandbox, host, client } = await setUp();
    const endpoint = join(sandbox.root, 'openpets-2.sock');
    writeDiscovery(sandbox, '../run/openpets/ipc.json', { endpoint });
    await client.react('waving');
    expect(host.requests).toMatchObject([{ version: 1, token: TOKEN, method: 'pet.react' }]);
  });

  it.each([
    ['another protocol version', { protocolVersion: 2 }],
    ['no token', { token: undefined }],
    ['a network endpoint', { endpoint: 'tcp://127.0.0.1:9' }],
    ['too many bytes', { padding: 'x'.repeat(16_384) }],
  ])('does not use a discovery file with %s', async (_, fields) => {
    const { sandbox, host } = await setUp();
    const discoveryPath = writeDiscovery(sandbox, 'ipc.json', {
      endpoint: host.endpoint,
      ...fields,
    });
    await expect(createClient({ discoveryPath }).react('waving')).rejects.toMatchObject({
      code: 'unavailable',
    });
  });
});

describe('a call', () => {
  it.each([
    ['unknown_lease', refuse('unknown_lease')],
    ['invalid_response', () => 'not JSON\n'],
    ['invalid_response', () => ({ ok: false, code: 'flat' })],
    ['connection_closed', () => '{"ok":true'],
    ['response_too_large', () => 'x'.repeat(5 * 1024 * 1024)],
  ])('fails with %s', async (code, respond) => {
    const { client } = await setUp(respond);
    await expect(client.react('waving')).rejects.toMatchObject({ name: 'ClientError', code });
  });

  it('gives up on a silent host', async () => {
    const { client } = await setUp(() => undefined);
    await expect(client.call('hello', {}, { timeoutMs: 20 })).rejects.toMatchObject({
      code: expect.stringMatching(/_timeout$/),
    });
  });

  it('sends nothing that is too large or is no reaction', async () => {
    const { host, client } = await setUp();
    await expect(client.call('pet.say', { message: 'é'.repeat(9_000) })).rejects.toMatchObject({
      code: 'request_too_large',
    });
    await expect(client.react('dancing' as never)).rejects.toMatchObject({
      code: 'invalid_reaction',
    });
    expect(host.requests).toEqual([]);
  });

  it('keeps a refused line to itself, and still sends its reaction', async () => {
    const { host, client } = await setUp();
    await expect(client.say('See /etc/app/config.yml', { reaction: 'error' })).rejects.toThrow(
      'file path',
    );
    expect(host.requests).toMatchObject([{ method: 'pet.react', params: { reaction: 'error' } }]);
    expect(JSON.stringify(host.requests)).not.toContain('config.yml');
  });
});
