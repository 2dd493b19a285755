import { isAbsolute } from 'node:path';
import { HostError, shortText } from '@open-pets/host';
import type { HostErrorCode } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import type { PetError } from './errors.ts';

/** The host's working folder means nothing to a caller. */
export const AbsolutePath = shortText(2048).check(
  Schema.makeFilter(isAbsolute, { expected: 'an absolute path' }),
);

export const asHostError =
  (code: HostErrorCode) =>
  <Value>(effect: Effect.Effect<Value, PetError>): Effect.Effect<Value, HostError> =>
    Effect.mapError(effect, ({ message }) => new HostError({ code, message }));
