import type { PetInfo } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import type { Subscribe } from './listeners.ts';

/** The pets that the stage can show. The host reads no pet itself: a feature provides this. */
export class PetLibrary extends Context.Service<
  PetLibrary,
  {
    /** Every pet by id, the built-in one always among them. */
    pets(): ReadonlyMap<string, PetInfo>;
    /** A pet came, went, broke or was mended. */
    onChange: Subscribe<void>;
  }
>()('PetLibrary') {}
