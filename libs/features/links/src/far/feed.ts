// Tells one linked computer of every row, and from then on of each change.
import { Leases, Sessions, Whereabouts, whenDue } from '@open-pets/host';
import type { SpeechCategory } from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { type FromFar, LINE_RATE } from '../stream/messages.ts';
import { ownRows } from './rows.ts';

/** Half of the rate that the other end allows. Changes that come faster are merged. */
const MS_FOR_A_LINE = (2 * LINE_RATE.perMs) / LINE_RATE.lines;

/** Runs until the scope closes. The function that it gives sends what has changed without delay. */
export const feedRows = Effect.fnUntraced(function* (send: (message: FromFar) => void) {
  const clock = yield* Clock.Clock;
  const rows = yield* ownRows;
  const told = new Map<string, string>();
  const unspoken = new Map<string, SpeechCategory>();

  /** Returns the number of lines sent. */
  function flush(): number {
    const now = clock.currentTimeMillisUnsafe();
    const present = new Map(rows.list().map((row) => [row.key, row]));
    const gone = [...told.keys()].filter((key) => !present.has(key));
    let lines = gone.length;
    for (const key of gone) {
      told.delete(key);
      send({ type: 'gone', key });
    }
    for (const [key, row] of present) {
      const [text, speech] = [JSON.stringify(row), unspoken.get(key)];
      if (text === told.get(key) && !speech) continue;
      told.set(key, text);
      send({ type: 'row', row, now, speech });
      lines++;
    }
    unspoken.clear();
    return lines;
  }

  flush();
  send({ type: 'listed' });

  const flushSoon = yield* whenDue(
    () => Effect.as(Effect.sleep(flush() * MS_FOR_A_LINE), undefined),
    0,
  );
  yield* (yield* Leases).onChange(flushSoon);
  yield* (yield* Whereabouts).onChange(flushSoon);
  yield* (yield* Sessions).onUpdate(({ before, after, sent }) => {
    if ((after ?? before)?.machine) return;
    if (after && sent?.speech) unspoken.set(after.id, sent.speech);
    flushSoon();
  });
  return flush;
});
