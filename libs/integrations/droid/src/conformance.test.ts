import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { droid } from './index.ts';

conformance(droid, { test, expect });
