import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { kilo } from './index.ts';

conformance(kilo, { test, expect });
