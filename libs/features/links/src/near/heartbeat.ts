import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { PING_EVERY_MS } from '../stream/messages.ts';
import { LinkDown } from './reasons.ts';

/** Counted in pings and not in time, so that a stall of our own is not blamed on the relay. */
const MAX_UNANSWERED = 2;
/** A timer that is this late has waited through a sleep, which a connection seldom survives. */
const SLEEP_MS = 30_000;

const silent = new LinkDown({
  message: `The relay has been silent for ${(MAX_UNANSWERED * PING_EVERY_MS) / 1000} seconds.`,
});
const slept = new LinkDown({ message: 'This computer has been asleep.' });

export interface Heartbeat {
  heard(): void;
  /** Pings until the relay stops answering. */
  run: Effect.Effect<never, LinkDown>;
}

export function heartbeat(ping: () => void): Heartbeat {
  let unanswered = 0;

  const beat = Effect.gen(function* () {
    const before = yield* Clock.currentTimeMillis;
    // All links beat at the same moments, so that a host at rest wakes once for them all.
    const delayMs = PING_EVERY_MS - (before % PING_EVERY_MS);
    yield* Effect.sleep(delayMs < PING_EVERY_MS / 2 ? delayMs + PING_EVERY_MS : delayMs);
    if ((yield* Clock.currentTimeMillis) - before > PING_EVERY_MS + SLEEP_MS) return yield* slept;
    if (unanswered++ >= MAX_UNANSWERED) return yield* silent;
    ping();
  });

  return { heard: () => void (unanswered = 0), run: Effect.forever(beat) };
}
