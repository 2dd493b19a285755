import { statSync } from 'node:fs';
import type { Machine } from '@open-pets/protocol/paths';
import type * as Effect from 'effect/Effect';
import { type ConfigError, UnsafePath, attempt } from './errors.ts';

export const isRoot = (): boolean => process.geteuid?.() === 0;

/**
 * Refuses root in another user's home, as `sudo -E` has it. Our own files, and whatever an agent's
 * command writes, would belong to root, and the agent could not read them.
 */
export function checkOwner({ home }: Machine): Effect.Effect<void, ConfigError> {
  return attempt(home, () => {
    if (!isRoot() || !statSync(home, { throwIfNoEntry: false })?.uid) return;
    throw new UnsafePath({
      reason: 'other-user',
      path: home,
      problem:
        "This is another user's home folder, and they could not read what root writes there.",
      remedy:
        "Run this as that user, without sudo. To set up root's own agents, set HOME to root's.",
    });
  });
}
