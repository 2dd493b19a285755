import { SettingsStore, Stage, View, whenDue } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import { TerminalFinder } from './finder.ts';
import type { Target } from './route.ts';
import { Targets } from './targets.ts';
import { whileWanted } from './while-wanted.ts';

const MIN_GAP_MS = 250;

/** Publishes the terminal bounds of each pet that was asked for by id. With none, it has no timer. */
export const confinePets = Effect.gen(function* () {
  const terminals = yield* TerminalFinder;
  const settings = yield* SettingsStore;
  const stage = yield* Stage;
  const view = yield* View;
  const targetOf = (yield* Targets).of;

  /** A pet that several agents asked for stays with the first. */
  function targetsByPet(): Map<string, Target> {
    const targets = new Map<string, Target>();
    if (!settings.current().petConfinementEnabled) return targets;
    for (const [holder, { pet, source }] of stage.seating().seats) {
      const target = source === 'request' && !targets.has(pet.id) && targetOf(holder);
      if (target) targets.set(pet.id, target);
    }
    return targets;
  }

  const setWatching = yield* whileWanted((signal) => terminals().watch(() => wake(), signal));

  const poll = Effect.fnUntraced(function* (now: number) {
    const targets = targetsByPet();
    setWatching(targets.size > 0);
    const pollMs = targets.size > 0 ? terminals().pollMs : undefined;
    const confinement =
      pollMs === undefined ? {} : yield* Effect.promise(() => terminals().boundsOf(targets, now));
    view.publish({ confinement });
    return pollMs;
  });

  const wake: () => void = yield* whenDue(poll, MIN_GAP_MS);
  // Any change of settings also fires `onSeated`, so this notices when confinement is turned on or
  // off.
  yield* stage.onSeated(wake);
});
