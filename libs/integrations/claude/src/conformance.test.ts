import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { claude } from './index.ts';

conformance(claude, { test, expect });
