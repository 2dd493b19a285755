import { test } from 'node:test';
import { createTestHarness } from '@open-pets/plugin-sdk/testing';
import { register } from './index.js';

const folder = new URL('.', import.meta.url);

test('gets hungry with time, and recovers when fed', async () => {
  const harness = createTestHarness(register, { folder });
  await harness.start();
  await harness.clock.advance('4h');
  harness.expectStored('needs', ({ food, joy }) => food === 40 && joy === 60);

  const { handle } = harness.expectBubble({ pin: true });
  await harness.fireBubbleAction(handle.id, 'feed');
  await harness.emit('pet:clicked');
  harness.expectStored('needs', ({ food, joy }) => food === 70 && joy === 65);
  harness.expectReacted('celebrating');
  harness.expectNoErrors();
});
