import * as Effect from 'effect/Effect';

export const integrationsFeature = Effect.void;
