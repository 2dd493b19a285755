import type { Session } from '@open-pets/agent-events/sessions';
import { isAlive } from '@open-pets/protocol/processes';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { STAMPS_ARE_CHEAP, isSameProcess } from '../processes.ts';
import { whenDue } from '../when-due.ts';
import { Reporters } from './reporters.ts';
import { Sessions } from './service.ts';

const ACTIVE_ROUND_MS = 500;
const RESTING_ROUND_MS = 3_000;
const COSTLY_STAMP_ROUND_MS = 60_000;

/** Notices what no event tells: silence, a dead process, and a reporter that has not come back. */
export const watchSessions = Effect.gen(function* () {
  const reporters = yield* Reporters;
  const sessions = yield* Sessions;
  let processesChecked = -Infinity;
  let stampsChecked = -Infinity;

  /** A live session on a linked machine is timed there. */
  const timed = (): Session[] =>
    [...sessions.all.values()].filter(({ machine, ended }) => !machine || ended !== undefined);

  const checkProcesses = Effect.fnUntraced(function* (now: number) {
    const withStamps = STAMPS_ARE_CHEAP || Math.abs(now - stampsChecked) >= COSTLY_STAMP_ROUND_MS;
    if (withStamps) stampsChecked = now;
    processesChecked = now;
    for (const { id, pid, processStamp, ended } of [...sessions.all.values()]) {
      if (pid === undefined || ended !== undefined) continue;
      const lives = withStamps ? yield* isSameProcess(pid, processStamp) : isAlive(pid);
      if (!lives && sessions.all.get(id)?.pid === pid)
        yield* sessions.act(id, { type: 'process-gone' });
    }
  });

  const round = Effect.fnUntraced(function* (now: number) {
    if (Math.abs(now - processesChecked) >= RESTING_ROUND_MS - ACTIVE_ROUND_MS)
      yield* checkProcesses(now);
    yield* reporters.expire(now);
    for (const { id } of timed()) yield* sessions.act(id, { type: 'tick' });
    const isBehind = sessions.saveIfBehind();
    if (timed().length === 0 && !isBehind) return undefined;
    const anyBusy = timed().some((session) => session.state === 'busy');
    return anyBusy ? ACTIVE_ROUND_MS : RESTING_ROUND_MS;
  });

  // Restored sessions are brought up to date before anybody can see them.
  yield* round(yield* Clock.currentTimeMillis);
  yield* sessions.onUpdate(yield* whenDue(round, ACTIVE_ROUND_MS));
});
