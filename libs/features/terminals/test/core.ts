import * as host from '@open-pets/host/testing';
import { terminalHandlers, terminalsLayer } from '../src/feature.ts';

export const useCore = (sandbox?) =>
  host.useCore(sandbox, { layer: terminalsLayer, handlers: terminalHandlers });
