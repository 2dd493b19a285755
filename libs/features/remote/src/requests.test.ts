import { REACTIONS } from '@open-pets/protocol';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseRequest } from './requests.ts';

const SEEDED = { seed: 6, numRuns: 500 };
const token = 't'.repeat(43);
const good = { id: '7', protocol: 'openpets-remote', version: 1, token, method: 'status' };
const parse = (fields: object) => parseRequest(JSON.stringify({ ...good, ...fields }));

const reaction = fc.constantFrom(...REACTIONS);
const calls = fc.oneof(
  fc.constant({ method: 'status', params: {} }),
  fc.record({ method: fc.constant('pet.react'), params: fc.record({ reaction }) }),
  fc.record({
    method: fc.constant('pet.say'),
    params: fc.record({ message: fc.string(), reaction }, { requiredKeys: ['message'] }),
  }),
);

it.each([
  ['invalid_version', { version: 2 }],
  ['invalid_version', { protocol: 'openpets-ipc' }],
  ['invalid_request', { token: 'short' }],
  ['invalid_request', { clientId: 'a b' }],
  ['invalid_request', { method: 7 }],
  ['invalid_request', { leaseId: 'lease' }],
  ['unknown_method', { method: 'lease.acquire' }],
  ['unknown_method', { method: 'constructor' }],
  ['invalid_params', { params: [] }],
  ['invalid_params', { method: 'pet.react' }],
  ['invalid_params', { method: 'pet.react', params: { reaction: 'dancing' } }],
])('finds %s in %j, and keeps the id', (fault, fields) => {
  expect(parse(fields)).toMatchObject({ id: '7', fault });
});

it.each(['', 'null', '[]', '{', '{"id":7}', `{"id":"${'i'.repeat(121)}"}`, '['.repeat(4_000)])(
  'finds no id in what is no request (%#)',
  (line) => expect(parseRequest(line)).toEqual({ id: null, fault: 'invalid_request' }),
);

it('reads every good request as it was sent', () => {
  const property = fc.property(calls, (call) => {
    expect(parse(call)).toEqual({ id: '7', credentials: { token }, call });
  });
  fc.assert(property, SEEDED);
});

it('refuses any further key in the params', () => {
  const keys = fc.oneof(fc.constantFrom('petId', 'leaseId', '__proto__', 'toString'), fc.string());
  const property = fc.property(calls, keys, fc.jsonValue(), (call, key, value) => {
    fc.pre(key !== 'reaction' && key !== 'message');
    const params = { ...call.params, [key]: value };
    expect(parse({ ...call, params }).fault).toBe('invalid_params');
  });
  fc.assert(property, SEEDED);
});

it('never throws, and never finds a call beyond the three', () => {
  const field = fc.constantFrom(...Object.keys(good), 'params', 'clientId');
  const mutated = fc
    .tuple(calls, field, fc.jsonValue())
    .map(([call, name, value]) => JSON.stringify({ ...good, ...call, [name]: value }));
  const lines = fc.oneof(mutated, fc.json(), fc.string({ unit: 'binary' }));
  const property = fc.property(lines, (line) => {
    const { call, fault } = parseRequest(line);
    expect(fault ?? call.method).toMatch(/^(invalid_\w+|unknown_method|status|pet\.(react|say))$/);
  });
  fc.assert(property, SEEDED);
});
