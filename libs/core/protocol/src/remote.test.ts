import { expect, it } from 'vitest';
import { addressKind } from './remote.ts';

it.each(['127.0.0.1', '127.255.255.254'])('%s is loopback', (address) => {
  expect(addressKind(address)).toBe('loopback');
});

it.each([
  ['10.0.0.0', '10.255.255.255', '9.255.255.255', '11.0.0.0'],
  ['172.16.0.0', '172.31.255.255', '172.15.255.255', '172.32.0.0'],
  ['192.168.0.0', '192.168.255.255', '192.167.255.255', '192.169.0.0'],
  ['169.254.0.0', '169.254.255.255', '169.253.255.255', '169.255.0.0'],
  ['100.64.0.0', '100.127.255.255', '100.63.255.255', '100.128.0.0'],
])('allows %s to %s, and nothing just outside', (...edges) => {
  expect(edges.map(addressKind)).toEqual(['network', 'network', undefined, undefined]);
});

it.each([
  ...['', '0.0.0.0', '255.255.255.255', '224.0.0.1', 'localhost', '::', '::1', '::ffff:127.0.0.1'],
  ...['127.1', '127.0.0.01', '0177.0.0.1', '0x7f.0.0.1', '2130706433', '127.0.0.256'],
  ...['127.0.0.1.', ' 127.0.0.1', '127.0.0.1\n', '127.0.0.1/8', '１２７.0.0.1'],
])('refuses %j', (address) => {
  expect(addressKind(address)).toBeUndefined();
});
