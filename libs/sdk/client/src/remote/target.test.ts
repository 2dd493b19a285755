import { expect, it } from 'vitest';
import { TOKEN } from '../../test/stub-host.ts';
import { remoteTarget } from './target.ts';

const env = { OPENPETS_REMOTE_ENDPOINT: 'tcp://127.0.0.1:1', OPENPETS_REMOTE_TOKEN: TOKEN };

function errorOf(...args: Parameters<typeof remoteTarget>) {
  try {
    return remoteTarget(...args);
  } catch (error) {
    return error;
  }
}

it('is local unless something asks for remote mode', () => {
  expect(remoteTarget({}, { HOME: '/home' })).toBeUndefined();
});

it('takes `remote`, then the single options, then the variables', () => {
  const single = { remoteEndpoint: 'tcp://10.0.0.2:2', remoteToken: TOKEN };
  const remote = { endpoint: 'tcp://100.64.0.3:65535', token: TOKEN, clientId: 'c' };
  expect(remoteTarget({}, env)).toEqual({ host: '127.0.0.1', port: 1, token: TOKEN });
  expect(remoteTarget(single, env)).toMatchObject({ host: '10.0.0.2', port: 2 });
  expect(remoteTarget({ ...single, remote }, env)).toMatchObject({ port: 65_535, clientId: 'c' });
});

it.each([
  [{}, { OPENPETS_REMOTE_TOKEN: TOKEN }, 'OPENPETS_REMOTE_ENDPOINT is missing'],
  [{}, { OPENPETS_REMOTE_CLIENT_ID: '' }, 'OPENPETS_REMOTE_ENDPOINT is missing'],
  [{}, { ...env, OPENPETS_REMOTE_TOKEN: '' }, 'OPENPETS_REMOTE_TOKEN is missing'],
  [{ remoteEndpoint: 'tcp://127.0.0.1:2' }, env, 'remoteToken is missing'],
])('names what a partial set lacks (%#)', (options, variables, words) => {
  expect(errorOf(options, variables)).toMatchObject({
    code: 'invalid_remote_configuration',
    message: expect.stringContaining(words),
  });
});

it.each([
  'tcp://localhost:80',
  'tcp://203.0.113.7:80',
  'tcp://0.0.0.0:80',
  'tcp://[::1]:80',
  'tcp://127.0.0.1',
  'tcp://127.0.0.1:0',
  'tcp://127.0.0.1:65536',
  'tcp://127.0.0.1:80/path',
  'tcp://user@127.0.0.1:80',
  'http://127.0.0.1:80',
  TOKEN,
])('refuses the endpoint %s without repeating it', (endpoint) => {
  expect(errorOf({}, { ...env, OPENPETS_REMOTE_ENDPOINT: endpoint })).toMatchObject({
    code: 'invalid_remote_endpoint',
    message: expect.not.stringContaining(endpoint),
  });
});

it.each([
  ['OPENPETS_REMOTE_TOKEN', 'a'.repeat(42), 'invalid_remote_token'],
  ['OPENPETS_REMOTE_TOKEN', `${TOKEN}\n`, 'invalid_remote_token'],
  ['OPENPETS_REMOTE_CLIENT_ID', 'my laptop', 'invalid_remote_client'],
])('refuses a malformed %s (%#)', (name, value, code) => {
  expect(errorOf({}, { ...env, [name]: value })).toMatchObject({ code });
});
