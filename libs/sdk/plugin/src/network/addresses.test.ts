import { expect, it } from 'vitest';
import { declaredHost, destinationOf, reachOfAddress } from './addresses.ts';

it.each([
  ['public', '93.184.215.14 172.32.0.1 2606:2800:21f::1 ::ffff:93.184.215.14 64:ff9b::5db8:d70e'],
  ['local', '127.0.0.1 10.1.2.3 172.31.0.1 192.168.1.5 100.64.0.1 ::1 fd12::1 ::ffff:a00:1'],
  ['forbidden', '0.0.0.0 :: 169.254.169.254 fe80::1%eth0 224.0.0.1 255.255.255.255 ff02::1'],
  ['forbidden', '100.100.100.200 168.63.129.16 192.0.0.192 fd00:ec2:0::254 ::7f00:1'],
  ['forbidden', '::ffff:169.254.169.254 64:ff9b::a9fe:a9fe 2002:7f00:1:: 64:ff9b:1::1'],
])('takes these addresses for %s: %s', (reach, list) => {
  expect(list.split(' ').filter((address) => reachOfAddress(address) !== reach)).toEqual([]);
});

it.each([
  ['https://API.example.com./v1?a=b', 'api.example.com', 'public'],
  ['https://example.com:8443', 'example.com:8443', 'public'],
  ['https://bücher.example/', 'xn--bcher-kva.example', 'public'],
  ['https://metadata.example.com', 'metadata.example.com', 'public'],
  ['http://localhost./', 'localhost:80', 'local'],
  ['https://nas.local/', 'nas.local:443', 'local'],
  ['http://nas:8080/', 'nas:8080', 'local'],
  ['http://0x7f.1:81/', '127.0.0.1:81', 'local'],
  ['http://[0::1]:81/', '[::1]:81', 'local'],
])('reads %s as the host %s', (address, host, reach) => {
  expect(destinationOf(address)).toMatchObject({ host, reach });
});

it.each([
  ['example.com/topic', 'begins with https://'],
  ['file:///etc/hosts', 'begins with https://'],
  ['http://example.com', 'must begin with https://'],
  ['https://example.com@other.example', 'user name'],
  ['https://*.example.com', 'exact host'],
  ['http://2852039166/', 'never allowed'],
  ['http://[::ffff:a9fe:a9fe]/', 'never allowed'],
  ['http://metadata.google.internal./', 'never allowed'],
  ['http://metadata/', 'never allowed'],
])('refuses %s', (address, reason) => {
  expect(destinationOf(address).problem).toContain(reason);
});

it.each([
  ['example.com:443', { host: 'example.com' }],
  ['localhost:443', { host: 'localhost:443' }],
  ['localhost', { problem: 'is local, so it needs a port' }],
  ['*.example.com', { problem: expect.stringContaining('exact host') }],
  ['https://example.com', { problem: expect.stringContaining('exact host') }],
  ['example.com/path', { problem: expect.stringContaining('exact host') }],
  ['example.com:99999', { problem: expect.stringContaining('exact host') }],
  ['169.254.169.254:80', { problem: expect.stringContaining('never allowed') }],
])('reads the declared host %s', (text, expected) => {
  expect(declaredHost(text)).toMatchObject(expected);
});
