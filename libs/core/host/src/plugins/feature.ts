import * as Effect from 'effect/Effect';

export const pluginsFeature = Effect.void;
