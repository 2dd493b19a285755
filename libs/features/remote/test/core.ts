import * as host from '@open-pets/host/testing';
import { remoteFeature } from '../src/feature.ts';

export const useCore = (sandbox?) => host.useCore(sandbox, { feature: remoteFeature });
