import * as Effect from 'effect/Effect';
import { SettingsStore } from '../settings.ts';
import { whenDue } from '../when-due.ts';

/** Timers stand still while the computer sleeps, so the time of day is read at least this often. */
const LOOK_AGAIN_MS = 30_000;

/** Turns "do not disturb" off when the time that it was set for is up. */
export const endQuietTime = Effect.gen(function* () {
  const settings = yield* SettingsStore;

  const round = Effect.fnUntraced(function* (now: number) {
    const { quietUntil } = settings.current();
    if (quietUntil === 0) return undefined;
    if (now < quietUntil) return Math.min(quietUntil - now, LOOK_AGAIN_MS);
    yield* Effect.ignore(settings.update({ doNotDisturb: false }));
    return LOOK_AGAIN_MS;
  });

  yield* settings.onChange(yield* whenDue(round, 0));
});
