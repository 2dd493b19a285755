import { dataPath } from '@open-pets/protocol/paths';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { HostConfig } from '../config.ts';
import { HostError } from '../errors.ts';
import { Router } from '../router.ts';
import { NoParams, shortText } from '../schemas.ts';
import { Stage } from './service.ts';
import { SessionEventSchema } from '../sessions/event-schema.ts';
import { lastHeardLog } from '../sessions/last-heard.ts';
import { Sessions } from '../sessions/service.ts';

const MAX_PROBES = 64;

const RowId = Schema.Struct({ id: shortText(200) });

const noSuchSession = new HostError({
  code: 'invalid_params',
  message: 'There is no such session. "openpets sessions" lists them.',
});

export const sessionMethods = Effect.gen(function* () {
  const router = yield* Router;
  const sessions = yield* Sessions;
  const stage = yield* Stage;
  const lastHeard = yield* lastHeardLog(dataPath((yield* HostConfig).machine, 'last-heard.json'));
  let probes: string[] = [];

  router.method(
    'session.event',
    SessionEventSchema,
    Effect.fnUntraced(function* ({ probe, ...event }) {
      if (probe !== undefined) {
        probes = [...probes, probe].slice(-MAX_PROBES);
        return {};
      }
      yield* sessions.record(event);
      // An agent's id is anybody's to send, so the demo is told apart by its session ids.
      if (!event.session.startsWith('demo-'))
        yield* lastHeard.note(event.agent, yield* Clock.currentTimeMillis);
      return {};
    }),
  );

  router.method('sessions.heard', NoParams, () =>
    Effect.sync(() => ({ lastEventAt: lastHeard.times(), probes })),
  );

  router.method('sessions.list', NoParams, () => Effect.sync(() => ({ sessions: stage.rows() })));

  for (const [method, type] of [
    ['sessions.seen', 'seen'],
    ['sessions.dismiss', 'dismissed'],
  ] as const) {
    router.method(
      method,
      RowId,
      Effect.fnUntraced(function* ({ id }) {
        const found = (yield* sessions.act(id, { type })) || stage.actOnLeaseRow(id, type);
        return found ? {} : yield* noSuchSession;
      }),
    );
  }
});
