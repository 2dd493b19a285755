import { HostError } from '@open-pets/host';
import type { HostErrorCode } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { PetError } from './errors.ts';

export const asHostError =
  (code: HostErrorCode) =>
  <Value>(effect: Effect.Effect<Value, PetError>): Effect.Effect<Value, HostError> =>
    Effect.mapError(effect, ({ message }) => new HostError({ code, message }));
