import * as host from '@open-pets/host/testing';
import { remoteHandlers, remoteLayer } from '../src/feature.ts';

export const useCore = (sandbox?) =>
  host.useCore(sandbox, { layer: remoteLayer, handlers: remoteHandlers });
