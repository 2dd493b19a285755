import * as Effect from 'effect/Effect';

export const remoteFeature = Effect.void;
