import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { HostError } from '../errors.ts';
import type { SomeHandlers } from '../router.ts';
import { Stage } from './service.ts';
import { LastHeard } from '../sessions/last-heard.ts';
import { Sessions } from '../sessions/service.ts';

const MAX_PROBES = 64;

const noSuchSession = new HostError({
  code: 'invalid_params',
  message: 'There is no such session. "openpets sessions" lists them.',
});

export const sessionHandlers = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const stage = yield* Stage;
  const lastHeard = yield* LastHeard;
  let probes: string[] = [];

  const actOnRow = Effect.fnUntraced(function* (id: string, type: 'seen' | 'dismissed') {
    const found = (yield* sessions.act(id, { type })) || stage.actOnLeaseRow(id, type);
    return found ? {} : yield* noSuchSession;
  });

  return {
    'session.event': Effect.fnUntraced(function* ({ probe, ...event }) {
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
    'sessions.heard': () => Effect.sync(() => ({ lastEventAt: lastHeard.times(), probes })),
    'sessions.list': () => Effect.sync(() => ({ sessions: stage.rows() })),
    'sessions.seen': ({ id }) => actOnRow(id, 'seen'),
    'sessions.dismiss': ({ id }) => actOnRow(id, 'dismissed'),
  } satisfies SomeHandlers;
});
