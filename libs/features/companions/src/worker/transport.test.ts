import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { createTransport } from './transport.ts';

/** The names in these tests exist only in `resolve`, so a second look-up would find nothing. */
async function setUp() {
  const seen = { lookups: 0, connections: 0 };
  const server = createServer((request, response) => response.end(request.headers.host));
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const send = createTransport(async () => (seen.lookups++, [{ address: '127.0.0.1', family: 4 }]));
  const get = (origin, reach) => {
    const url = `${origin}:${server.address().port}/`;
    return send({ url, reach, method: 'GET', headers: {} }, new AbortController().signal);
  };
  return { seen, get };
}

it('connects to the address that it checked, after one look-up', async () => {
  const { seen, get } = await setUp();
  const { body } = await get('http://box.invalid', 'local');
  let text = '';
  for await (const chunk of body) text += chunk;
  expect(text).toMatch(/^box\.invalid:\d+$/);
  expect(seen).toEqual({ lookups: 1, connections: 1 });
});

it('opens no connection when a public name stands for a local address', async () => {
  const { seen, get } = await setUp();
  await expect(get('https://api.invalid', 'public')).rejects.toThrow('a public address');
  expect(seen).toEqual({ lookups: 1, connections: 0 });
});
