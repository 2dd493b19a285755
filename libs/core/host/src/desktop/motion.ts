import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type { SomeHandlers } from '../router.ts';

export class PetMotion extends Context.Service<PetMotion, object>()('PetMotion') {
  static readonly layer = Layer.succeed(PetMotion, {});
}

export const motionHandlers = Effect.succeed({} satisfies SomeHandlers);
