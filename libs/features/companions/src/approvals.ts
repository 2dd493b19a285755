import { type Refusable, requestFailed } from '@open-pets/host';
import { type Manifest, hostsOf } from '@open-pets/plugin-sdk/host';
import type { PluginValues } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';

/**
 * All that the user has to approve: permissions and hosts. One list holds both, since a host has a
 * dot or a port and a permission has neither.
 */
export function approvalsFor(manifest: Manifest, saved: PluginValues): string[] {
  return [...manifest.permissions, ...hostsOf(manifest, saved)];
}

export function checkApproved(
  name: string,
  needed: readonly string[],
  approved: readonly string[],
): Refusable<void> {
  const missing = needed.filter((each) => !approved.includes(each));
  if (missing.length === 0) return Effect.void;
  return requestFailed(`${name} needs your approval for ${missing.join(', ')}.`);
}
