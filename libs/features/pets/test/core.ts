import * as host from '@open-pets/host/testing';
import { petsHandlers, petsLayer } from '../src/feature.ts';

export const useCore = (sandbox?) =>
  host.useCore(sandbox, { pets: petsLayer, handlers: petsHandlers });
