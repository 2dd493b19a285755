// Whether the user is looking at a session. A look starts programs, so one is taken only when a turn
// ends, or on a sign that the user may have gone somewhere while an outcome is unseen.
import { type Session, isListed } from '@open-pets/agent-events/sessions';
import { HostConfig, Sessions, Whereabouts, whenDue } from '@open-pets/host';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { TerminalFinder } from './finder.ts';
import { INPUT_TIME_STEP_MS, lastInputAt } from './processes/last-input.ts';
import { Targets } from './targets.ts';
import { whileWanted } from './while-wanted.ts';

const CHECK_INPUT_MS = 3_000;
const MIN_GAP_MS = 300;
/**
 * A window stays in front when its user walks away, so being in front counts only this long after
 * the last input or change of focus.
 */
const PRESENT_MS = 2 * 60_000;
/** An alert waits no longer than this for a terminal's answer. */
const PATIENCE_MS = 3_000;

const isUnseenOutcome = (session: Session): boolean =>
  (session.state === 'done' || session.state === 'failed') && isListed(session);

/** Answers `isInView`, and marks an outcome seen when the user goes to its pane. */
export const watchWhatIsInView = Effect.gen(function* () {
  const { platform } = (yield* HostConfig).machine;
  const clock = yield* Clock.Clock;
  const terminals = yield* TerminalFinder;
  const sessions = yield* Sessions;
  const targets = yield* Targets;
  let focusChangedAt = -Infinity;

  /** How long ago the user last typed in a terminal, or went to another window. */
  const idleMs = (now: number): number => now - Math.max(lastInputAt(platform), focusChangedAt);

  async function inViewAmong(candidates: readonly Session[]): Promise<Session[]> {
    const isPresent = idleMs(clock.currentTimeMillisUnsafe()) < PRESENT_MS;
    const sights = await terminals().sightsOf(candidates.map(({ id }) => targets.of(id) ?? {}));
    return candidates.filter(({ since }, index) => {
      const { isInFront, lastKeyAt = -Infinity } = sights[index] ?? {};
      return (isInFront && isPresent) || lastKeyAt > since;
    });
  }

  /** Only one look runs at a time. Callers that come meanwhile are batched into the next one. */
  let looking: Promise<Session[]> = Promise.resolve([]);
  let asked: Session[] | undefined;
  function look(candidates: readonly Session[]): Effect.Effect<Session[]> {
    return Effect.promise(() => {
      if (!asked) {
        const batch: Session[] = (asked = []);
        looking = looking.then(() => {
          asked = undefined;
          return inViewAmong(batch);
        });
      }
      asked.push(...candidates);
      return looking;
    });
  }

  const isInView = Effect.fnUntraced(function* (id: string) {
    const session = sessions.all.get(id);
    if (!session || !targets.mayBeInTerminal(id)) return false;
    const tooLate = Effect.as(Effect.sleep(PATIENCE_MS), [] as Session[]);
    return (yield* Effect.race(look([session]), tooLate)).includes(session);
  });
  (yield* Whereabouts).provide({ isInView });

  const setWatching = yield* whileWanted((signal) =>
    terminals().watchFocus(() => {
      focusChangedAt = clock.currentTimeMillisUnsafe();
      wake();
    }, signal),
  );

  const markSeen = Effect.fnUntraced(function* (now: number) {
    const unseen = [...sessions.all.values()].filter(
      (session) => isUnseenOutcome(session) && targets.mayBeInTerminal(session.id),
    );
    setWatching(unseen.length > 0);
    if (unseen.length === 0) return undefined;
    if (idleMs(now) > INPUT_TIME_STEP_MS + CHECK_INPUT_MS) return CHECK_INPUT_MS;
    for (const { id, since } of yield* look(unseen)) {
      if (sessions.all.get(id)?.since === since) yield* sessions.act(id, { type: 'seen' });
    }
    return CHECK_INPUT_MS;
  });

  const wake: () => void = yield* whenDue(markSeen, MIN_GAP_MS);
  yield* sessions.onUpdate(({ before, after }) => {
    if (!!(before && isUnseenOutcome(before)) !== !!(after && isUnseenOutcome(after))) wake();
  });
});
