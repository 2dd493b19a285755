import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as sdk from '@open-pets/integration-sdk';
import { conformance } from '@open-pets/integration-sdk/conformance';
import makeIntegration from './index.js';
import table from './mapping.cjs';

conformance(makeIntegration(sdk), { test });

const mapping = sdk.mappingOf(table);
const kit = { args: [], env: {}, classifyTool: sdk.classifyTool };

test('a test run shows as testing', () => {
  const payload = { event: 'tool', session_id: 's1', tool: 'bash', command: 'npm test' };
  assert.equal(mapping(payload, kit).activity, 'testing');
});

test('an unknown event means nothing', () => {
  assert.equal(mapping({ event: 'other', session_id: 's1' }, kit), undefined);
});
