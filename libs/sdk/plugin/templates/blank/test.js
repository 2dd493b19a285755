import { test } from 'node:test';
import { createTestHarness } from '@open-pets/plugin-sdk/testing';
import { register } from './index.js';

const folder = new URL('.', import.meta.url);

test('says hello when asked', async () => {
  const harness = createTestHarness(register, { folder });
  await harness.start();
  await harness.runCommand('hello');

  harness.expectSpoke('Hello there!');
  harness.expectReacted('waving');
  harness.expectNoErrors();
});
