// Takes the events that hooks leave in files. A file is deleted only once its events are logged, so
// it makes no difference whether the host was running, frozen or absent when they were written.
import { mkdirSync, readFileSync, readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import {
  OUTCOME_STAYS_MS,
  SILENCE_WITHOUT_PROCESS,
  WINDOW_MS,
  conversationId,
} from '@open-pets/agent-events/sessions';
import type { SessionEvent } from '@open-pets/protocol';
import { dataPath, eventsFolder } from '@open-pets/protocol/paths';
import { renameWithRetry } from '@open-pets/protocol/renames';
import { SessionEventSchema } from '@open-pets/protocol/table';
import { groupBy, lastNonEmpty } from 'effect/Array';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import { HostConfig } from '../config.ts';
import { whenDue } from '../when-due.ts';
import { LastHeard } from './last-heard.ts';
import { bootTime } from './restart.ts';
import { type Events, Sessions } from './service.ts';

/** The folder is looked at this often too, because a watch can fail, or lose a deleted folder. */
const LOOK_EVERY_MS = 4_000;
const TAKEN = 'taken-';

const decodeLine = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ version: Schema.Literal(1), event: SessionEventSchema })),
);

const attempt = <Value>(work: () => Value): Effect.Effect<Value | undefined> =>
  Effect.orElseSucceed(Effect.try(work), () => undefined);

/** Those that a crashed host had taken come first. */
function namesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  return names.sort((a, b) => +b.startsWith(TAKEN) - +a.startsWith(TAKEN) || a.localeCompare(b));
}

/** Moves a file out of the hooks' reach, and reads it. */
function take(folder: string, name: string): { path: string; events: SessionEvent[] } {
  const path = join(folder, name.startsWith(TAKEN) ? name : `${TAKEN}${name}`);
  if (!name.startsWith(TAKEN)) renameWithRetry(join(folder, name), path);
  const lines = readFileSync(path, 'utf8').split('\n');
  const decoded = lines.flatMap((line) => Option.toArray(decodeLine(line.trim())));
  return { path, events: decoded.map(({ event }) => event) };
}

/**
 * Old work is not live work, and by now its pid may be another program's. But a request may still be
 * open, and the outcome of a session that has ended may still be unseen.
 */
function stillMatters(events: Events, now: number): boolean {
  const { at, kind } = lastNonEmpty(events);
  if (kind === 'end') return now - at < OUTCOME_STAYS_MS;
  return at > bootTime(now) && (kind === 'wait' || now - at < SILENCE_WITHOUT_PROCESS);
}

export const takeHookEvents = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const lastHeard = yield* LastHeard;
  const { machine } = yield* HostConfig;
  const folder = eventsFolder(machine);

  /** An event that comes while we run is taken as one on the socket is. */
  const recordLive = Effect.fnUntraced(function* (events: readonly SessionEvent[]) {
    for (const event of events) {
      yield* Effect.ignore(sessions.record(event));
      yield* lastHeard.note(event, yield* Clock.currentTimeMillis);
    }
  });

  /** Those from before our start count from their own times, as one change for each session. */
  const recordBacklog = Effect.fnUntraced(function* (all: readonly SessionEvent[]) {
    const now = yield* Clock.currentTimeMillis;
    for (const events of Object.values(
      groupBy(all, (each) => `${conversationId(each)} ${each.pid}`),
    )) {
      if (!sessions.find(events[0]) && !stillMatters(events, now)) continue;
      yield* Effect.ignore(sessions.recordKept(events));
      yield* lastHeard.note(events[0], Math.min(now, lastNonEmpty(events).at));
    }
  });

  /** One file that cannot be read holds up no other. */
  const takeAll = Effect.fnUntraced(function* (from: string, record: typeof recordLive) {
    for (const name of (yield* attempt(() => namesIn(from))) ?? []) {
      const taken = yield* attempt(() => take(from, name));
      if (!taken) continue;
      yield* record(taken.events);
      yield* attempt(() => rmSync(taken.path));
    }
  });

  // The first release's hooks shared one file, in which an event could be older than its session's latest.
  const isNotSuperseded = (event: SessionEvent): boolean =>
    event.at >= (sessions.find(event)?.history?.window.at(-1)?.at ?? -Infinity) - WINDOW_MS;
  yield* takeAll(dataPath(machine, 'missed'), (events) =>
    recordBacklog(events.filter(isNotSuperseded)),
  );

  yield* attempt(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  yield* takeAll(folder, recordBacklog);

  const look = yield* whenDue(() => Effect.as(takeAll(folder, recordLive), undefined), 0);
  const watchForAWhile = Effect.acquireUseRelease(
    attempt(() =>
      watch(folder, (_change, name) => name?.startsWith(TAKEN) || look()).on('error', look),
    ),
    () => Effect.andThen(Effect.sync(look), Effect.sleep(LOOK_EVERY_MS)),
    (watcher) => Effect.sync(() => watcher?.close()),
  );
  yield* Effect.forkScoped(Effect.forever(watchForAWhile));
});
