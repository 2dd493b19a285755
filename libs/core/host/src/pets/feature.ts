import * as Effect from 'effect/Effect';

export const petsFeature = Effect.void;
