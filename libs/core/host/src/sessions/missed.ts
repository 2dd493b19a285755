// What hooks reported while no host was there to hear it.
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { LATE_MS, SILENCE_WITHOUT_PROCESS, sessionId } from '@open-pets/agent-events/sessions';
import type { SessionEvent } from '@open-pets/protocol';
import { missedEventsFolder } from '@open-pets/protocol/paths';
import { SessionEventSchema } from '@open-pets/protocol/table';
import { groupBy } from 'effect/Array';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import { HostConfig } from '../config.ts';
import { Sessions } from './service.ts';

const decodeLine = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ version: Schema.Literal(1), event: SessionEventSchema })),
);

/** Moves the files out of the hooks' reach. Those of a host that crashed over them are still there. */
function takeFiles(folder: string, now: number): string[] {
  const taken = readdirSync(folder).map((name) => {
    if (name.startsWith('taken-')) return join(folder, name);
    const path = join(folder, `taken-${now}-${name}`);
    renameSync(join(folder, name), path);
    return path;
  });
  return taken.sort();
}

function eventsIn(path: string): SessionEvent[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.flatMap((line) => Option.toArray(decodeLine(line.trim()))).map(({ event }) => event);
}

/** Applies the missed events, each as of its own time, and deletes them. It never fails. */
export const catchUp = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const folder = missedEventsFolder((yield* HostConfig).machine);
  const now = yield* Clock.currentTimeMillis;

  function stillMatters(event: SessionEvent): boolean {
    const known = sessions.all.get(sessionId(event));
    if (known) return event.at + known.clockShift >= known.latestAt - LATE_MS;
    // Old work is not live work, and by now its pid may be another program's.
    return now - event.at < Math.min(SILENCE_WITHOUT_PROCESS, uptime() * 1000);
  }

  const paths = yield* Effect.try(() => takeFiles(folder, now));
  const events = yield* Effect.try(() => paths.flatMap(eventsIn).filter(stillMatters));
  for (const ofSession of Object.values(groupBy(events, sessionId))) {
    yield* Effect.ignore(sessions.recordMissed(ofSession));
  }
  yield* Effect.try(() => paths.forEach((path) => rmSync(path)));
}).pipe(Effect.ignore);

/** Catches up before anybody can see the sessions, and has hooks keep events for the next host. */
export const missedEvents = Effect.gen(function* () {
  const folder = missedEventsFolder((yield* HostConfig).machine);
  yield* Effect.ignore(Effect.try(() => mkdirSync(folder, { recursive: true, mode: 0o700 })));
  yield* catchUp;
});
