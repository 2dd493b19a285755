import { readFileSync } from 'node:fs';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { TOKEN, refuse, stubHost, stubRemote } from '../../test/stub-host.ts';
import { createClient } from '../client.ts';
import { opaque } from '../events.ts';

const NOTES = `.openpets/remote-host-${opaque(TOKEN)}.json`;

async function setUp(respond?: Parameters<typeof stubRemote>[0]) {
  const sandbox = useSandbox();
  const host = await stubRemote(respond);
  const newClient = () => createClient({ remote: host.remote, env: sandbox.env });
  let at = Date.now();
  /** With no client given, each event comes from a new one, as from a new hook process. */
  const event = (kind: string, fields = {}, client = newClient()) =>
    client.call('session.event', { agent: 'pi', session: 's', kind, at: ++at, ...fields } as never);
  return { sandbox, host, client: newClient(), event };
}

describe('calls', () => {
  it('speak protocol version 1, with no lease and no discovery', async () => {
    const { sandbox, host, client } = await setUp();
    const local = await stubHost(sandbox);
    await client.say(' Hello ', { reaction: 'waving', leaseId: 'lease' });
    await client.call('hello', {});
    await expect(client.acquireLease()).rejects.toMatchObject({
      code: 'remote_method_not_supported',
    });

    const envelope = { id: expect.any(String), protocol: 'openpets-remote', version: 1 };
    const sender = { ...envelope, clientId: 'client-1', token: TOKEN };
    expect(host.requests).toEqual([
      { ...sender, method: 'pet.say', params: { message: 'Hello', reaction: 'waving' } },
      { ...sender, method: 'status', params: {} },
    ]);
    expect(local.requests).toEqual([]);
  });

  it.each([
    ['invalid_remote_response', () => ({ id: 'other', ok: true, result: {} })],
    ['invalid_remote_response', () => 'not JSON\n'],
    ['response_too_large', () => `${'x'.repeat(4_097)}\n`],
    ['rate_limited', () => ({ id: null, ok: false, error: { code: 'rate_limited' } })],
    ['unauthorized', refuse('unauthorized')],
  ])('fail with %s', async (code, respond) => {
    const { client } = await setUp(respond);
    await expect(client.react('waving')).rejects.toMatchObject({ code });
  });

  it('play the reaction of a client that may not speak', async () => {
    const { host, client } = await setUp(refuse('forbidden'));
    await expect(client.say('Done', { reaction: 'success' })).rejects.toThrow('--say');
    expect(host.requests.map(({ method }) => method)).toEqual(['pet.say', 'pet.react']);
  });
});

describe('sessions', () => {
  const knowsNoSessions = (request) =>
    request.method === 'session.update'
      ? { id: null, ok: false, error: { code: 'unknown_method' } }
      : { id: request.id, ok: true, result: {} };

  it('are sent with no name, process or terminal', async () => {
    const { host, client, event } = await setUp();
    const names = { project: 'shop', branch: 'main', name: 'mine', pid: 4242, terminal: {} };
    await event('wait', { need: 'question', ...names });
    const reporter = { id: '4242-x', since: 1, serial: 1 };
    const report = { agent: 'pi', session: 's', reporter, status: { state: 'idle' }, ...names };
    await client.call('session.report', report as never);
    expect(host.requests).toMatchObject([
      { method: 'session.update', params: { event: { kind: 'wait', need: 'question' } } },
      { method: 'session.update', params: { report: { status: { state: 'idle' } } } },
    ]);
    expect(JSON.stringify(host.requests)).not.toMatch(/shop|main|mine|"pid|"4242|terminal/);
  });

  it.each([
    ['nothing', undefined],
    ['an empty file', ''],
    ['a file that is not JSON', '{"version":'],
    ['notes of the wrong shape', '{"version":1,"askedAt":[],"last":5,"cooldowns":null}'],
  ])('become plain reactions for a host that knows none, starting from %s', async (_, notes) => {
    const { sandbox, host, event } = await setUp(knowsNoSessions);
    sandbox.write(notes === undefined ? '.openpets/other' : NOTES, notes ?? '');
    await event('prompt');
    await event('progress');
    await event('wait', { need: 'approval' });
    await event('tool-end');
    await event('done', { actor: 'helper' });
    await event('done');
    expect(host.reactions()).toEqual([undefined, 'thinking', 'waiting', 'thinking', 'success']);
    expect(sandbox.read(NOTES)).not.toContain(TOKEN);
  });

  it('carry on from version 1 notes, and ask the host again after a minute', async () => {
    const { sandbox, host, event } = await setUp();
    const stored = readFileSync(
      new URL('../../fixtures/remote-host-v1.json', import.meta.url),
      'utf8',
    );
    sandbox.write(NOTES, stored);
    vi.useFakeTimers({ toFake: ['Date'], now: JSON.parse(stored).askedAt + 1_000 });
    onTestFinished(() => void vi.useRealTimers());
    await event('prompt');
    await event('done');
    vi.advanceTimersByTime(60_000);
    await event('prompt');
    expect(host.requests.map(({ method }) => method)).toEqual(['pet.react', 'session.update']);
  });
});
