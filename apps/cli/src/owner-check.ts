// A bundle of its own, loaded only in a home folder that is somebody else's.
import { checkOwner } from '@open-pets/config';
import { thisMachine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';

/** Throws for root in another user's home folder. */
export function requireOwnHome(): void {
  Effect.runSync(
    Effect.mapError(
      checkOwner(thisMachine()),
      (error) => new Error(`${error.message} ${error.remedy}`),
    ),
  );
}
