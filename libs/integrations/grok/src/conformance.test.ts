import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { grok } from './index.ts';

conformance(grok, { test, expect });
