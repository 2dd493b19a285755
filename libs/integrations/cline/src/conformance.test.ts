import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { cline } from './index.ts';

conformance(cline, { test, expect });
