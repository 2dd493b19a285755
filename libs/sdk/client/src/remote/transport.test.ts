import { readFileSync, readdirSync, statSync } from 'node:fs';
import { noteIn } from '@open-pets/protocol';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { TOKEN, refuse, stubHost, stubRemote } from '../../test/stub-host.ts';
import { createClient } from '../client.ts';
import { opaque } from '../events.ts';

const DIGEST = `.openpets/relay/${opaque(TOKEN)}.json`;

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

describe('session events', () => {
  it('share a private file that holds no credential and no project', async () => {
    const { sandbox, host, event } = await setUp();
    await event('prompt', { project: 'shop' });
    await event('progress');
    expect(host.reactions()).toEqual(['thinking']);
    expect(sandbox.read(DIGEST)).not.toMatch(new RegExp(`${TOKEN}|shop`));
    expect(statSync(sandbox.path(DIGEST)).mode & 0o777).toBe(0o600);
    expect(readdirSync(sandbox.path('.openpets/relay'))).toHaveLength(1);
  });

  it('take turns, so that a racing tool start cannot follow the wait', async () => {
    const { host, event } = await setUp();
    await event('prompt');
    await Promise.all([
      event('wait', { need: 'approval' }),
      event('tool-start', { activity: 'editing' }),
    ]);
    expect(host.reactions().at(-1)).toBe('waiting');
  });

  it("lose nothing of a sender that comes while another's answer is slow", async () => {
    const { host, event } = await setUp();
    const accept = host.respond;
    let answerSlow = () => {};
    host.respond = (request, socket) => {
      host.respond = accept;
      answerSlow = () => socket.end(`${JSON.stringify(accept(request, socket))}\n`);
      return undefined;
    };
    const slow = event('prompt');
    await expect.poll(host.reactions).toEqual(['thinking']);
    await event('wait', { need: 'approval', session: 'other' });
    answerSlow();
    await slow;
    await event('done');
    expect(host.reactions()).toEqual(['thinking', 'waiting', 'waiting']);
  });

  it('carry on from a version 1 file', async () => {
    const { sandbox, host, event } = await setUp();
    const stored = readFileSync(new URL('../../fixtures/relay-v1.json', import.meta.url), 'utf8');
    sandbox.write(DIGEST, stored);
    vi.useFakeTimers({ toFake: ['Date'], now: JSON.parse(stored).sessions[0].heard + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    await event('prompt', { session: 'another' });
    expect(host.reactions()).toEqual(['waiting']);
  });

  it.each([
    ['an empty file', DIGEST, ''],
    ['a file of the wrong shape', DIGEST, '{"version":1,"sessions":7,"routine":null}'],
    ["a dead hook's lock", `${DIGEST}.lock`, ''],
    ['a data folder that cannot be made', '.openpets', ''],
  ])('get through despite %s', async (_, file, content) => {
    const { sandbox, host, client, event } = await setUp();
    sandbox.write(file, content);
    for (const kind of ['prompt', 'progress', 'done']) await event(kind, {}, client);
    expect(host.reactions()).toEqual(['thinking', 'success']);
  });

  it('send only the latest state to a host that comes back', async () => {
    const { host, client, event } = await setUp();
    const accept = host.respond;
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    host.respond = () => '';
    await event('done', {}, client);
    await event('prompt', {}, client);
    await event('wait', { need: 'question' }, client);

    host.requests.length = 0;
    host.respond = accept;
    vi.advanceTimersByTime(3_000);
    vi.useRealTimers();
    await expect.poll(host.reactions).toEqual(['waiting']);
    expect(noteIn(host.requests[0].id)).toEqual({ need: 'question', news: 'waiting' });
  });
});
