import { join } from 'node:path';
import type { HostRunner } from '@open-pets/protocol';
import { PRODUCT } from './files.ts';

/**
 * Starts the host in this process, for a packaged app, and resolves once it or an earlier one
 * serves. `ended` settles when ours has cleaned up after `host.stop`.
 */
export function startOwnHost(): Promise<{ ended: Promise<unknown> }> {
  const { runHost } = module.require(join(PRODUCT, 'host.cjs')) as { runHost: HostRunner };
  return new Promise((resolve, reject) => {
    const ended: Promise<unknown> = runHost({
      signal: new AbortController().signal,
      onReady: () => resolve({ ended }),
    }).then((outcome) => {
      if (outcome.kind === 'failed') reject(new Error(outcome.message));
      else resolve({ ended });
    }, reject);
  });
}
