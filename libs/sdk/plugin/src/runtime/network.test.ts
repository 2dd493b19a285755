import { expect, it } from 'vitest';
import { createMockContext, createTestHarness } from '../testing.ts';

const API = 'https://api.example.com';
const LOCAL = 'http://localhost:8080';
const hosts = ['api.example.com', 'localhost:8080'];

function mocked(reply, options) {
  const context = createMockContext({ hosts, ...options });
  context.harness.net.mock('', reply);
  return context;
}

it('sends a request as it was written, less the headers that are not the plugin’s', async () => {
  const headers = { ETag: 'a', 'Set-Cookie': 'b' };
  const { ctx, harness } = mocked({ status: 404, json: { tea: 1 }, headers });
  const reply = await ctx.net.fetch(`${API}/cups`, {
    method: 'put',
    body: '$t:kept',
    headers: { 'X-Key': 'k', Host: 'other.example', Cookie: 'c', 'Sec-Fetch-Mode': 'cors' },
  });

  expect(reply).toEqual({
    status: 404,
    ok: false,
    headers: { 'content-type': 'application/json', etag: 'a' },
    text: '{"tea":1}',
    json: { tea: 1 },
  });
  expect(harness.expectNetCall('/cups')).toEqual({
    url: `${API}/cups`,
    method: 'PUT',
    body: '$t:kept',
    headers: { 'x-key': 'k', 'user-agent': expect.stringMatching(/^OpenPets\//) },
  });
  expect(() => harness.expectNetCall('/pots')).toThrow('Expected a request');
});

it.each([
  ['"network"', [], (ctx) => ctx.net.fetch(API)],
  ['"network:write"', ['network'], (ctx) => ctx.net.fetch(API, { method: 'DELETE' })],
  ['"network:local"', ['network'], (ctx) => ctx.net.stream(LOCAL, {}, () => {})],
  ['public hosts', undefined, (ctx) => ctx.http.fetch(LOCAL)],
  ['only reads', undefined, (ctx) => ctx.http.fetch(API, { method: 'POST' })],
  ['approved hosts', undefined, (ctx) => ctx.net.fetch(`${API}:8443`)],
  ['approved hosts', undefined, (ctx) => ctx.net.fetch('https://sub.api.example.com')],
  ['with GET', undefined, (ctx) => ctx.net.fetch(API, { body: 'a' })],
  ['one line', undefined, (ctx) => ctx.net.fetch(API, { headers: { a: 'b\r\nc: d' } })],
  ['256 KiB', undefined, (ctx) => ctx.net.fetch(API, { method: 'POST', body: 'é'.repeat(2e5) })],
])('sends nothing, and says %s', async (reason, permissions, call) => {
  const { ctx, calls } = mocked({}, { permissions });
  await expect(call(ctx)).rejects.toThrow(reason);
  expect(calls.netCalls).toEqual([]);
});

it('streams more than a fetch may hold, and counts requests', async () => {
  const chunks = ['a', 'b', 'c'].map((letter) => letter.repeat(2 * 1024 * 1024));
  const { ctx } = mocked({ chunks });
  const heard = [];
  const reply = await ctx.net.stream(API, {}, (chunk) => heard.push(chunk[0]));
  expect([reply, heard]).toEqual([{ status: 200, ok: true }, ['a', 'b', 'c']]);
  await expect(ctx.http.fetch(API)).rejects.toThrow('over 4 MiB');

  const flooding = mocked({});
  for (let sent = 0; sent < 30; sent++) await flooding.ctx.net.fetch(API);
  await expect(flooding.ctx.net.fetch(API)).rejects.toThrow('more than 30 requests');
});

it.each([
  [{ hangs: true }, 'it took over 10 s'],
  [{ status: 302 }, 'it redirects, which is not followed'],
  [{ error: 'no route' }, 'no route'],
])('outlives the uncaught failure %j, and logs no path', async (reply, why) => {
  const harness = createTestHarness({
    start: (ctx) => ctx.schedule.every('poll', 600_000, () => ctx.net.fetch(`${API}/secret`)),
  });
  harness.net.mock(API, reply);
  await harness.start();
  await harness.clock.advance('21m');
  const line = `net.fetch was refused: The request to api.example.com failed: ${why}.`;
  expect(harness.calls.logs.map(({ text }) => text)).toEqual([line, line]);
});

it('logs a failed request that nobody awaits, and leaves no rejection unhandled', async () => {
  const harness = createTestHarness({
    start(ctx) {
      void ctx.net.fetch(API);
      void ctx.net.stream(API, {}, () => {});
    },
  });
  await harness.start();
  expect(harness.calls.logs.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^net.fetch was refused.*no mock/),
    expect.stringMatching(/^net.stream was refused.*no mock/),
  ]);
});
