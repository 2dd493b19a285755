import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTestHarness } from '@open-pets/plugin-sdk/testing';
import { register } from './index.js';

const folder = new URL('.', import.meta.url);

test('greets the afternoon', async () => {
  const nowMs = new Date('2030-01-07T11:59').getTime();
  const harness = createTestHarness(register, { folder, nowMs });
  await harness.start();
  await harness.clock.advance('1m');

  harness.expectSpoke('Good afternoon');
  harness.expectNoErrors();
});

test('remarks on finished turns, and is quiet when there were none', async () => {
  const nowMs = new Date('2030-01-07T13:00').getTime();
  const harness = createTestHarness(register, { folder, nowMs });
  await harness.start();
  await harness.emit('session:changed', { state: 'done' });
  await harness.emit('session:changed', { state: 'done' });
  await harness.clock.advance('3h');

  assert.deepEqual(harness.calls.speak, ['Your agents finished 2 turns lately.']);
  harness.expectNoErrors();
});
