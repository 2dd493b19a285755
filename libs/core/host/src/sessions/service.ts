import {
  type Session,
  type SessionAction,
  newSession,
  reduceSession,
  sessionId,
} from '@open-pets/agent-events/sessions';
import type { SessionEvent } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import * as Clock from 'effect/Clock';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from '../config.ts';
import { HostError } from '../errors.ts';
import { type Subscribe, makeListeners } from '../listeners.ts';
import { processStamp } from '../processes.ts';
import { View } from '../view.ts';
import { readSessionLog, sessionLogWriter } from './log.ts';

const MAX_SESSIONS = 1_000;

/** Who makes room at the cap, first to last. A session that needs the user never does. */
const EXPENDABLE = ['ended', 'idle', 'stale', 'done'];

type Events = readonly [SessionEvent, ...SessionEvent[]];

export interface SessionUpdate {
  /** Absent for a new session. */
  before?: Session;
  /** Absent once the session is forgotten. */
  after?: Session;
  event?: SessionEvent;
  now: number;
}

interface SessionsService {
  /** Ended and dismissed ones too: see `isListed`. */
  readonly all: ReadonlyMap<string, Session>;
  record(event: SessionEvent): Effect.Effect<void, HostError>;
  /** Applies one session's missed events as one change. Silence counts from their own times. */
  recordMissed(events: Events): Effect.Effect<void, HostError>;
  /** Succeeds with false when there is no such session. */
  act(id: string, action: SessionAction): Effect.Effect<boolean>;
  onUpdate: Subscribe<SessionUpdate>;
}

function mostExpendable(sessions: Iterable<Session>): Session | undefined {
  const rank = ({ ended, state }: Session): number =>
    EXPENDABLE.indexOf(ended === undefined ? state : 'ended');
  let found: Session | undefined;
  for (const session of sessions) {
    if (rank(session) < 0) continue;
    if (!found || (rank(session) - rank(found) || session.since - found.since) < 0) found = session;
  }
  return found;
}

const makeSessions = Effect.gen(function* () {
  const view = yield* View;
  const path = dataPath((yield* HostConfig).machine, 'sessions.jsonl');
  const all = readSessionLog(path);
  const save = sessionLogWriter(path, all, (message) => view.setProblem('sessions', message));
  const { emit, subscribe } = makeListeners<SessionUpdate>();

  function commit(id: string, update: SessionUpdate): void {
    if (update.after === update.before) return;
    if (update.after) all.set(id, update.after);
    else all.delete(id);
    save(id);
    emit(update);
  }

  const act: SessionsService['act'] = Effect.fnUntraced(function* (id, action) {
    const now = yield* Clock.currentTimeMillis;
    const before = all.get(id);
    if (before) commit(id, { before, after: reduceSession(before, action, now), now });
    return before !== undefined;
  });

  const apply = Effect.fnUntraced(function* (events: Events, wereMissed: boolean) {
    const now = yield* Clock.currentTimeMillis;
    const id = sessionId(events[0]);
    const before = all.get(id);
    if (!before && all.size >= MAX_SESSIONS) {
      const leaving = mostExpendable(all.values());
      if (!leaving) {
        const message = `OpenPets follows at most ${MAX_SESSIONS} live sessions.`;
        return yield* new HostError({ code: 'limit_reached', message });
      }
      commit(leaving.id, { before: leaving, now });
    }

    let after = before;
    for (const event of events) {
      const heard = wereMissed ? Math.min(event.at, now) : now;
      after = reduceSession(after ?? newSession(event, heard), { type: 'event', event }, heard);
    }
    commit(id, { before, after, event: events.at(-1), now });

    if (after?.pid === undefined || after.processStamp !== undefined) return;
    const stamp = (yield* processStamp(after.pid)) ?? '';
    yield* act(id, { type: 'process-identified', stamp });
  });

  const service: SessionsService = {
    all,
    record: (event) => apply([event], false),
    recordMissed: (events) => apply(events, true),
    act,
    onUpdate: subscribe,
  };
  return service;
});

export class Sessions extends Context.Service<Sessions, SessionsService>()('Sessions') {
  static readonly layer = Layer.effect(Sessions, makeSessions);
}
