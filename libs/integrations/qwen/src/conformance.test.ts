import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { qwen } from './index.ts';

conformance(qwen, { test, expect });
