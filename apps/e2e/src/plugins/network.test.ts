import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { unapprovedOf } from '@open-pets/protocol';
import { Sandbox } from '@open-pets/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { EVALUATOR, evaluate, rowOf, settled, writeCompanion } from './companions.ts';

const ID = 'test.net';
const sandbox = new Sandbox();
const servers = [];
const asked = [];
const tokens = [];
const open = new Set();
let host, mock, secure, stranger, unasked;

const ROUTES = {
  async '/echo'(response, request) {
    const { method, headers } = request;
    response.writeHead(201, { 'content-type': 'application/json', 'set-cookie': 'a=b' });
    response.end(JSON.stringify({ method, cookie: headers.cookie, body: await text(request) }));
  },
  '/alert'(response, { headers }) {
    tokens.push(headers.authorization ?? 'none');
    response.end();
  },
  '/split'(response) {
    const bytes = Buffer.from('茶');
    response.write(bytes.subarray(0, 1), () => response.end(bytes.subarray(1)));
  },
  '/redirect': (response) => response.writeHead(302, { location: `http://${stranger}/` }).end(),
  '/hang': () => undefined,
  '/unfinished': (response) => response.write('a'),
  '/upgrade': (response) => response.writeHead(101, { connection: 'upgrade', upgrade: 'a' }).end(),
  '/endless'(response) {
    const pour = () => response.write(Buffer.alloc(65_536, 'a'), (error) => error || pour());
    pour();
  },
};

async function serve(server, name = '127.0.0.1') {
  servers.push(server);
  server.on('request', (request, response) => {
    asked.push(request.headers.host);
    open.add(response.on('close', () => open.delete(response)));
    ROUTES[request.url.split('?')[0]]?.(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `${name}:${server.address().port}`;
}

beforeAll(async () => {
  const [key, cert] = [sandbox.path('key.pem'), sandbox.path('cert.pem')];
  const request = 'req -x509 -newkey ed25519 -nodes -days 2 -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const identity = { key: readFileSync(key), cert: readFileSync(cert) };
  secure = await serve(createSecureServer(identity), 'localhost');
  mock = await serve(createServer());
  stranger = await serve(createServer());

  const folder = writeCompanion(sandbox, {
    id: ID,
    start: EVALUATOR,
    permissions: ['commands', 'events', 'network', 'network:write', 'network:local'],
    manifest: {
      network: { hosts: [mock, secure, secure.replace('localhost', '127.0.0.1')] },
      configSchema: { address: { type: 'url' } },
    },
  });
  host = await sandbox.startHost({ env: { NODE_EXTRA_CA_CERTS: cert } });
  unasked = await sandbox.openpets(['plugin', 'add', folder]);
  await sandbox.openpets(['plugin', 'add', folder, '--yes']);
});

afterAll(async () => {
  await sandbox.dispose();
  for (const server of servers) server.close();
});

const run = (code) => evaluate(host, ID, code);

it('shows the hosts before they are approved, and says that names can be sent there', async () => {
  expect(unasked).toMatchObject({ code: 2, stdout: expect.stringContaining(mock) });
  expect(unasked.stdout).toContain('it can send their names and states');
  const { permissions } = await rowOf(host, ID);
  const withoutHosts = { folder: sandbox.path(ID), approved: permissions };
  await expect(host.call('plugins.add', withoutHosts)).rejects.toThrow(`approval for ${mock}`);
});

it('fetches and streams, and checks a certificate against the host’s name', async () => {
  const options = `{ method: 'DELETE', body: 'thé', headers: { Cookie: 'c' } }`;
  expect(await run(`ctx.net.fetch('https://${secure}/echo', ${options})`)).toEqual({
    status: 201,
    ok: true,
    headers: { 'content-type': 'application/json' },
    text: expect.any(String),
    json: { method: 'DELETE', body: 'thé' },
  });
  const misnamed = secure.replace('localhost', '127.0.0.1');
  await expect(run(`ctx.net.fetch('https://${misnamed}/echo')`)).rejects.toThrow('certificate');

  const stream = `ctx.net.stream('http://${mock}/split', {}, (chunk) => heard.push(chunk))`;
  expect(await run(stream)).toEqual({ status: 200, ok: true });
  expect(await run('heard')).toEqual(['茶']);
  await expect(run(`ctx.http.fetch('http://${mock}/echo')`)).rejects.toThrow('public hosts');
});

it.each([
  ['/redirect', '{}', 'redirects'],
  ['/hang', '{ timeoutMs: 1000 }', 'took over 1 s'],
  ['/unfinished', '{ timeoutMs: 1000 }', 'took over 1 s'],
  ['/upgrade', '{}', 'did not answer in HTTP'],
  ['/endless', '{ timeoutMs: 25000 }', 'over 4 MiB'],
])('gives up on %s, hangs up, and runs on', async (path, options, reason) => {
  await expect(run(`ctx.net.fetch('http://${mock}${path}', ${options})`)).rejects.toThrow(reason);
  await expect.poll(() => open.size).toBe(0);
  expect((await rowOf(host, ID)).state).toBe('running');
  expect(asked).not.toContain(stranger);
});

it('reaches the host of an address setting only from its approval until it is changed', async () => {
  const reach = () => run(`ctx.net.fetch('http://${stranger}/echo').then(({ status }) => status)`);
  const configure = (address) =>
    host.call('plugins.configure', { pluginId: ID, values: { address } });
  await expect(reach()).rejects.toThrow('not one of the plugin’s approved hosts');

  await run(`void ctx.net.fetch('http://${mock}/hang', { timeoutMs: 120000 })`);
  await expect.poll(() => open.size).toBe(1);
  await configure(`http://${stranger}/hook`);
  await expect.poll(() => open.size).toBe(0);
  expect(await rowOf(host, ID)).toMatchObject({
    state: 'needs-approval',
    unapprovedHosts: [stranger],
  });
  expect(asked).not.toContain(stranger);

  const enabled = await sandbox.openpets(['plugin', 'enable', ID, '--yes']);
  expect(enabled.stdout).toMatch(new RegExp(`${stranger} .*\\(new\\)`));
  expect(await reach()).toBe(201);
  const update = await sandbox.openpets(['plugin', 'add', sandbox.path(ID)]);
  expect(update.stdout).toContain(stranger);

  await configure('');
  await settled(host, ID);
  await expect(reach()).rejects.toThrow('approved hosts');
});

it('keeps a phone alert’s token for its own server, and sends it to no other', async () => {
  const pluginId = 'openpets.phone-alerts';
  async function tokenSentAfter(values) {
    await host.call('plugins.configure', { pluginId, values });
    await host.call('plugins.enable', {
      pluginId,
      approved: unapprovedOf(await rowOf(host, pluginId)),
    });
    await settled(host, pluginId);
    await host.call('plugins.run', { pluginId, commandId: 'test' });
    return tokens.pop();
  }

  await host.call('plugins.configure', { pluginId, values: { token: 'one' } });
  expect(await tokenSentAfter({ address: `http://${mock}/alert` })).toBe('Bearer one');
  expect(await tokenSentAfter({ address: `http://${mock}/alert?again` })).toBe('Bearer one');
  expect(await tokenSentAfter({ address: `http://${stranger}/alert` })).toBe('none');
  expect(await tokenSentAfter({ address: `http://${mock}/alert`, token: 'two' })).toBe(
    'Bearer two',
  );
});
