import { get } from 'node:http';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';

async function setUp() {
  const host = await useSandbox().startHost();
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

it('serves its pages under a strict policy, and sets no cookie', async () => {
  const { request } = await setUp();
  const { statusCode, headers } = await request('/pet', {});
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
  expect(headers['set-cookie']).toBeUndefined();
});
