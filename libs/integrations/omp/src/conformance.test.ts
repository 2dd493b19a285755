import { conformance } from '@open-pets/integration-sdk/conformance';
import { expect, test } from 'vitest';
import { omp } from './index.ts';

conformance(omp, { test, expect });
