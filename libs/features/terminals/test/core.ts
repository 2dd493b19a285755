import * as host from '@open-pets/host/testing';
import { terminalsFeature } from '../src/feature.ts';

export const useCore = (sandbox?) => host.useCore(sandbox, { feature: terminalsFeature });
