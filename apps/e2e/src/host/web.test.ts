import { readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { secretOfRun } from '@open-pets/protocol';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';

async function setUp(sandbox = useSandbox()) {
  const host = await sandbox.startHost();
  const { origin, searchParams } = new URL(await host.url('pet'));
  const redeem = () =>
    fetch(`${origin}/api/ticket`, {
      method: 'POST',
      body: JSON.stringify({ ticket: searchParams.get('ticket') }),
    });
  const { secret } = await (await redeem()).json();
  const request = (path, headers) =>
    new Promise((resolve) => get(`${origin}${path}`, { headers }, resolve));
  return { host, origin, redeem, request, headers: { 'x-openpets-secret': secret } };
}

it('gives the secret for a ticket once', async () => {
  const { redeem, headers } = await setUp();
  expect(headers['x-openpets-secret']).toHaveLength(43);
  expect((await redeem()).status).toBe(401);
});

it('gives nothing without the secret, or to a foreign Host or Origin', async () => {
  const { origin, request, headers } = await setUp();
  const status = async (path, sent) => {
    const response = await request(path, sent);
    response.destroy();
    return response.statusCode;
  };
  expect(await status('/api/events', headers)).toBe(200);
  expect(await status('/api/events', {})).toBe(401);
  expect(await status('/api/page-key', {})).toBe(401);
  expect(await status('/api/files/sheet/builtin', { 'x-openpets-secret': 'x'.repeat(43) })).toBe(
    401,
  );
  expect(await status('/api/events', { ...headers, origin: 'http://example.test' })).toBe(403);
  expect(await status('/api/events', { ...headers, host: 'example.test' })).toBe(403);
  expect(await status('/pet', { host: 'example.test' })).toBe(403);
  expect(await status('/..%2fhost.cjs', {})).toBe(404);
  expect((await fetch(`${origin}/api/call/host.stop`, { method: 'POST', body: '{}' })).status).toBe(
    401,
  );
});

const KEY_FILE = '.openpets/page-key.json';

it('keeps a private key across runs, from which each run’s own secret follows', async () => {
  const sandbox = useSandbox();
  const first = await setUp(sandbox);
  expect(statSync(sandbox.path(KEY_FILE)).mode & 0o777).toBe(0o600);
  const { key } = JSON.parse(sandbox.read(KEY_FILE));
  await first.host.stop();

  const { origin, request, headers } = await setUp(sandbox);
  const resume = (body) => fetch(`${origin}/api/resume`, { method: 'POST', body });
  const { run } = await (await resume('{"challenge":"a"}')).json();
  expect(await secretOfRun(key, origin, run)).toBe(headers['x-openpets-secret']);
  expect((await request('/api/page-key', first.headers)).statusCode).toBe(401);
  for (const body of ['', 'null', '{"challenge":1}']) expect((await resume(body)).status).toBe(400);
});

it.each([
  ['a stored key', (sample) => sample, true],
  ['one saved with a BOM and CRLF', (sample) => `\uFEFF${sample.replaceAll('\n', '\r\n')}`, true],
  ['a broken one, which it leaves alone', (sample) => sample.slice(0, 30), false],
])('serves its pages with %s', async (_name, save, isUsed) => {
  const sandbox = useSandbox();
  const sample = readFileSync(new URL('../../fixtures/page-key-v1.json', import.meta.url), 'utf8');
  sandbox.write(KEY_FILE, save(sample));
  const { origin, headers } = await setUp(sandbox);
  const { key } = await (await fetch(`${origin}/api/page-key`, { headers })).json();
  expect(key === JSON.parse(sample).key).toBe(isUsed);
  expect(sandbox.read(KEY_FILE)).toBe(save(sample));
});

it('serves its pages under a strict policy, and sets no cookie', async () => {
  const { request } = await setUp();
  const { statusCode, headers } = await request('/pet', {});
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
  expect(headers['set-cookie']).toBeUndefined();
});
