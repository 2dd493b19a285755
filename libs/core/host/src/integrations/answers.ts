import type { Setup } from '@open-pets/integration-sdk';
import { RequestError } from '@open-pets/integration-sdk/manage';
import * as Effect from 'effect/Effect';
import { HostError } from '../errors.ts';

export function refusal(message: string, remedy: string): Setup<never> {
  return Effect.fail(new RequestError({ message, remedy }));
}

/** Makes a handler of setup work, whose failure becomes the caller's error. */
export function answering<Params, Result>(
  handler: (params: Params) => Setup<Result>,
): (params: Params) => Effect.Effect<Result, HostError> {
  return (params) =>
    Effect.mapError(handler(params), (failure) => {
      const code = failure instanceof RequestError ? 'invalid_params' : 'request_failed';
      const remedy = ('pageRemedy' in failure && failure.pageRemedy) || failure.remedy;
      return new HostError({ code, message: `${failure.message} ${remedy}` });
    });
}
