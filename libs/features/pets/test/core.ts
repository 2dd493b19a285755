import * as host from '@open-pets/host/testing';
import { petsFeature, petsLayer } from '../src/feature.ts';

export const useCore = (sandbox?) =>
  host.useCore(sandbox, { pets: petsLayer, feature: petsFeature });
