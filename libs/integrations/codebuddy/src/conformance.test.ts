import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { codebuddy } from './index.ts';

conformance(codebuddy, { test, expect });
