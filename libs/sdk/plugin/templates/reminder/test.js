import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTestHarness } from '@open-pets/plugin-sdk/testing';
import { register } from './index.js';

const folder = new URL('.', import.meta.url);

test('reminds at once, and again after a snooze', async () => {
  const harness = createTestHarness(register, { folder, config: { message: 'Drink some water.' } });
  await harness.start();
  await harness.clock.advance('1s');
  const { handle } = harness.expectBubble({ text: 'Drink some water.' });

  await harness.fireBubbleAction(handle.id, 'snooze');
  await harness.clock.advance('4m');
  assert.equal(harness.calls.alerts.length, 1);
  await harness.clock.advance('1m');
  assert.equal(harness.calls.alerts.length, 2);
  harness.expectNoErrors();
});

test('keeps its time across a restart', async () => {
  const harness = createTestHarness(register, { folder, nowMs: 0, storage: { dueAt: 600_000 } });
  await harness.start();
  await harness.clock.advance('9m');
  assert.deepEqual(harness.calls.speak, []);

  await harness.clock.advance('1m');
  harness.expectSpoke('stretch');
  harness.expectNoErrors();
});
