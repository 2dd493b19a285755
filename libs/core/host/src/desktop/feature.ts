import * as Effect from 'effect/Effect';

export const desktopFeature = Effect.void;
