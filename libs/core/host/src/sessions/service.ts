import {
  type FromLink,
  type Session,
  type SessionAction,
  conversationId,
  freeRowId,
  isListed,
  newSession,
  reduceSession,
  rowOfProcess,
  seenFrom,
} from '@open-pets/agent-events/sessions';
import type { SessionEvent, SessionOrigin, SessionReport } from '@open-pets/protocol';
import { dataPath } from '@open-pets/protocol/paths';
import { isStillRunning, pidSpace } from '@open-pets/protocol/processes';
import * as Clock from 'effect/Clock';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from '../config.ts';
import { type HostError, limitReached } from '../errors.ts';
import { type Subscribe, makeListeners } from '../listeners.ts';
import { processStamp } from '../processes.ts';
import { View } from '../view.ts';
import { openSessionLog } from './log.ts';
import { afterRestart } from './restart.ts';

const MAX_SESSIONS = 1_000;

/** Who makes room at the cap, first to last. A live session that needs the user never does. */
const EXPENDABLE = ['ended', 'idle', 'stale', 'done', 'unseen outcome'];

export type Events = readonly [SessionEvent, ...SessionEvent[]];

export interface SessionUpdate {
  /** Absent for a new session. */
  before?: Session;
  /** Absent once the session is forgotten. */
  after?: Session;
  /** What the agent sent, when that caused the update. */
  sent?: SessionEvent | SessionReport;
  now: number;
}

interface SessionsService {
  /** Ended and dismissed ones too: see `isListed`. */
  readonly all: ReadonlyMap<string, Session>;
  find(origin: SessionOrigin & FromLink): Session | undefined;
  record(event: SessionEvent): Effect.Effect<void, HostError>;
  /**
   * For an event from another machine's clock. Its own time still orders it among its session's
   * events, while silence and alerts count from its age.
   */
  recordAged(event: SessionEvent, ageMs: number): Effect.Effect<void, HostError>;
  /** Applies events that one session's hooks left, as one change. Silence counts from their own times. */
  recordKept(events: Events): Effect.Effect<void, HostError>;
  report(report: SessionReport & FromLink): Effect.Effect<void, HostError>;
  /** Succeeds with false when there is no such session. */
  act(id: string, action: SessionAction): Effect.Effect<boolean>;
  /** Tries again to log what a full disk, or the like, kept from being logged. True if it still is. */
  saveIfBehind(): boolean;
  onUpdate: Subscribe<SessionUpdate>;
}

const tooMany = limitReached(`OpenPets follows at most ${MAX_SESSIONS} live sessions.`);

function expendableAs(session: Session): string {
  if (session.ended === undefined) return session.state;
  return isListed(session) ? 'unseen outcome' : 'ended';
}

function mostExpendable(sessions: Iterable<Session>): Session | undefined {
  const rank = (session: Session): number => EXPENDABLE.indexOf(expendableAs(session));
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
  const all = new Map<string, Session>();
  /** The ids of each conversation's rows. It has more than one when it is open in several processes. */
  const rowIds = new Map<string, Set<string>>();
  const log = openSessionLog(path, all, (message) => view.setProblem('sessions', message));
  const { emit, subscribe } = makeListeners<SessionUpdate>();
  const ownSpace = pidSpace();

  function store(session: Session): void {
    const conversation = conversationId(session);
    all.set(session.id, session);
    rowIds.set(conversation, (rowIds.get(conversation) ?? new Set()).add(session.id));
  }

  function forget(session: Session): void {
    const ids = rowIds.get(conversationId(session));
    all.delete(session.id);
    ids?.delete(session.id);
    if (ids?.size === 0) rowIds.delete(conversationId(session));
  }

  function commit(update: SessionUpdate): void {
    const { before, after } = update;
    if (after === before) return;
    if (after) store(after);
    else if (before) forget(before);
    log.save(((after ?? before) as Session).id);
    emit(update);
  }

  const rowsOf = (origin: SessionOrigin): Session[] =>
    [...(rowIds.get(conversationId(origin)) ?? [])].flatMap((id) => all.get(id) ?? []);

  const find: SessionsService['find'] = (origin) =>
    rowOfProcess(rowsOf(origin), seenFrom(ownSpace, origin));

  const act: SessionsService['act'] = Effect.fnUntraced(function* (id, action) {
    const now = yield* Clock.currentTimeMillis;
    const before = all.get(id);
    if (before) commit({ before, after: reduceSession(before, action, now), now });
    return before !== undefined;
  });

  /** The id for a new row, once there is room for it. */
  const makeRoom = Effect.fnUntraced(function* (origin: SessionOrigin, now: number) {
    // A conversation that is resumed after a crash takes the place of the row that it had.
    for (const { id, pid } of rowsOf(origin)) {
      if (pid && !isStillRunning(pid, undefined)) yield* act(id, { type: 'process-gone' });
    }
    const id = freeRowId(conversationId(origin), (each) => all.get(each));
    const isFull = all.size >= MAX_SESSIONS;
    const leaving = all.get(id) ?? (isFull ? mostExpendable(all.values()) : undefined);
    if (isFull && !leaving) return yield* tooMany;
    commit({ before: leaving, now });
    return id;
  });

  /** `change` is given the session, or a new one as of the time that it names. */
  const apply = Effect.fnUntraced(function* (
    sent: SessionEvent | SessionReport,
    change: (session: (asOf: number) => Session, now: number) => Session | undefined,
  ) {
    const now = yield* Clock.currentTimeMillis;
    const before = find(sent);
    const id = before?.id ?? (yield* makeRoom(sent, now));
    const after = change((asOf) => before ?? newSession(sent, asOf, id), now);
    commit({ before, after, sent, now });

    if (after?.pid === undefined || after.processStamp !== undefined) return;
    const stamp = (yield* processStamp(after.pid)) ?? '';
    yield* act(id, { type: 'process-identified', stamp });
  });

  const withEvent = (session: Session, event: SessionEvent, heard: number): Session =>
    reduceSession(session, { type: 'event', event: seenFrom(ownSpace, event) }, heard) as Session;

  const now = yield* Clock.currentTimeMillis;
  for (const session of log.read()) store(afterRestart(session, now));
  yield* Effect.addFinalizer(() => Effect.sync(log.saveIfBehind));

  const service: SessionsService = {
    all,
    find,
    record: (event) => apply(event, (session, now) => withEvent(session(now), event, now)),
    recordAged: (event, ageMs) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) =>
        apply({ ...event, at: now - ageMs }, (session) => {
          const known = session(now - ageMs);
          return withEvent(known, event, Math.min(Math.max(known.heard, now - ageMs), now));
        }),
      ),
    recordKept: (events) =>
      apply(events.at(-1) as SessionEvent, (session, now) =>
        events.reduce(
          // Hooks race, so a later line may have an earlier time. That is not the clock going back.
          (known, event) => withEvent(known, event, Math.min(Math.max(known.heard, event.at), now)),
          session(Math.min(events[0].at, now)),
        ),
      ),
    report: (report) =>
      apply(report, (session, now) =>
        reduceSession(session(now), { type: 'report', report: seenFrom(ownSpace, report) }, now),
      ),
    act,
    saveIfBehind: log.saveIfBehind,
    onUpdate: subscribe,
  };
  return service;
});

export class Sessions extends Context.Service<Sessions, SessionsService>()('Sessions') {
  static readonly layer = Layer.effect(Sessions, makeSessions);
}
