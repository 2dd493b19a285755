import { statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { useSandbox } from '@open-pets/testing/vitest';
import fc from 'fast-check';
import { createOpenPetsClient } from 'openpets-client-v2';
import { expect, it } from 'vitest';

const codeOf = (reply) => JSON.parse(reply).error?.code;

it('serves the published version 2 client unchanged', async () => {
  const sandbox = useSandbox();
  await sandbox.startHost();
  const client = createOpenPetsClient({
    discoveryPath: sandbox.path('.config/OpenPets/runtime/ipc.json'),
  });

  expect(await client.hello()).toMatchObject({
    ok: true,
    protocol: 'openpets-ipc',
    protocolVersion: 1,
  });
  expect(await client.status()).toMatchObject({
    ok: true,
    appRunning: true,
    defaultPet: { id: 'builtin' },
  });
  expect((await client.listPets()).pets).toContainEqual(
    expect.objectContaining({ id: 'builtin', builtIn: true }),
  );
  expect(await client.react('waving')).toMatchObject({ ok: true, reaction: 'waving', shown: true });
  expect(await client.say('Please let me know')).toMatchObject({ shown: true });
  await expect(client.say('DB_PASS=x')).rejects.toMatchObject({ code: 'invalid_params' });

  const { leaseId, targetKind } = await client.acquireLease();
  expect(targetKind).toBe('default');
  expect(await client.heartbeatLease(leaseId)).toMatchObject({ leaseId });
  expect(await client.releaseLease(leaseId)).toEqual({ released: true });
  await expect(client.heartbeatLease(leaseId)).rejects.toMatchObject({ code: 'unknown_lease' });
});

it('keeps its socket and files to the user, with a new token for each run', async () => {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const { endpoint, token } = host.discovery;
  const paths = [
    endpoint,
    join(dirname(endpoint), 'ipc.json'),
    sandbox.path('.config/OpenPets/runtime/ipc.json'),
  ];
  const mode = (path) => statSync(path).mode & 0o777;
  expect(paths.map(mode)).toEqual([0o600, 0o600, 0o600]);
  expect(paths.map(dirname).map(mode)).toEqual([0o700, 0o700, 0o700]);

  await host.stop();
  expect((await sandbox.startHost()).discovery.token).not.toBe(token);
});

it("answers each bad request with the protocol's error, and goes on serving", async () => {
  const host = await useSandbox().startHost();
  const good = { id: '1', version: 1, token: host.discovery.token, method: 'hello' };
  const ask = async (fields) =>
    codeOf(await host.exchange(`${JSON.stringify({ ...good, ...fields })}\n`));
  const slow = host.exchange('{"id":');

  expect(codeOf(await host.exchange('nonsense\n'))).toBe('invalid_request');
  expect(codeOf(await host.exchange('x'.repeat(1_000_000)))).toBe('invalid_request');
  expect(codeOf(await text(connect(host.discovery.endpoint).end('{')))).toBe('invalid_request');
  expect(await ask({ id: '' })).toBe('invalid_request');
  expect(await ask({ version: 2 })).toBe('invalid_version');
  expect(await ask({ token: 'x'.repeat(43) })).toBe('invalid_token');
  expect(await ask({ token: undefined })).toBe('invalid_token');
  expect(await ask({ method: 'constructor' })).toBe('unknown_method');
  expect(await ask({ method: 'pet.react', params: { reaction: 'dance' } })).toBe('invalid_params');
  expect(await ask({ method: 'lease.acquire', params: { requestedPetId: '../x' } })).toBe(
    'invalid_params',
  );
  expect(codeOf(await slow)).toBe('invalid_request');
  expect(await ask({})).toBeUndefined();
});

it('answers any bytes and any params without an error of its own', async () => {
  const host = await useSandbox().startHost();
  const methods = [
    'status',
    'pet.say',
    'pet.react',
    'session.event',
    'lease.acquire',
    'sessions.seen',
    'settings.update',
  ];
  const request = fc
    .record({ method: fc.constantFrom(...methods), params: fc.jsonValue() })
    .map((fields) =>
      Buffer.from(JSON.stringify({ id: '1', version: 1, token: host.discovery.token, ...fields })),
    );
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), request), async (bytes) => {
    const reply = await host.exchange(Buffer.concat([bytes, Buffer.from('\n')]));
    expect([undefined, 'invalid_request', 'invalid_params']).toContain(codeOf(reply));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

it('makes room at 1,000 sessions by dropping the oldest idle one, and never a wait', async () => {
  const host = await useSandbox().startHost();
  const send = (session, kind) =>
    host.call('session.event', { agent: 'a', session, kind, need: 'approval', at: 1 });
  await send('idle', 'start');
  for (let count = 1; count <= 1000; count++) await send(String(count), 'wait');

  expect(new Set((await host.sessions()).map(({ state }) => state))).toEqual(new Set(['waiting']));
  await expect(send('one-more', 'wait')).rejects.toThrow('at most 1000 live sessions');
});
