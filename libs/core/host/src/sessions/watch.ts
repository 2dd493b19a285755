import type { Session } from '@open-pets/agent-events/sessions';
import { isAlive } from '@open-pets/protocol/processes';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { Integrations } from '../roster.ts';
import { STAMPS_ARE_CHEAP, isSameProcess } from '../processes.ts';
import { whenDue } from '../when-due.ts';
import { Sessions } from './service.ts';

const ACTIVE_ROUND_MS = 500;
const RESTING_ROUND_MS = 3_000;
const COSTLY_STAMP_ROUND_MS = 60_000;

/** An agent's own last event gets this long to arrive before its idle status is believed. */
const IDLE_GRACE_MS = 700;

const isActive = ({ state, ended }: Session): boolean =>
  ended === undefined && (state === 'busy' || state === 'waiting' || state === 'stale');

/** Notices what no event tells: silence, a dead process, and an agent that fell idle unannounced. */
export const watchSessions = Effect.gen(function* () {
  const integrations = yield* Integrations;
  const sessions = yield* Sessions;
  let processesChecked = -Infinity;
  let stampsChecked = -Infinity;

  function fellIdle({ agent, pid, heard }: Session, now: number): boolean {
    const since = pid === undefined ? undefined : integrations.idleSince(agent, pid);
    return since !== undefined && since > heard && now - since >= IDLE_GRACE_MS;
  }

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
    for (const session of [...sessions.all.values()]) {
      const type = isActive(session) && fellIdle(session, now) ? 'agent-idle' : 'tick';
      yield* sessions.act(session.id, { type });
    }
    if (sessions.all.size === 0) return undefined;
    const anyBusy = [...sessions.all.values()].some((session) => session.state === 'busy');
    return anyBusy ? ACTIVE_ROUND_MS : RESTING_ROUND_MS;
  });

  // Restored sessions are brought up to date before anybody can see them.
  yield* round(yield* Clock.currentTimeMillis);
  yield* sessions.onUpdate(yield* whenDue(round, ACTIVE_ROUND_MS));
});
