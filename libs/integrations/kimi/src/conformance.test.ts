import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { kimi } from './index.ts';

conformance(kimi, { test, expect });
