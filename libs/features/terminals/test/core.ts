import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as host from '@open-pets/host/testing';
import { DIST } from '@open-pets/testing';
import * as Layer from 'effect/Layer';
import { onTestFinished, vi } from 'vitest';
import { terminalHandlers, terminalsLayer } from '../src/feature.ts';

export const useCore = (sandbox?, more = Layer.empty) =>
  host.useCore(sandbox, { layer: Layer.merge(terminalsLayer, more), handlers: terminalHandlers });

/** Spies on a method of the bundle that looks at terminals, for the running test. */
export function spyOnTerminals(method: string) {
  const { Terminals } = createRequire(import.meta.url)(join(DIST, 'terminals.cjs'));
  const spy = vi.spyOn(Terminals.prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}
