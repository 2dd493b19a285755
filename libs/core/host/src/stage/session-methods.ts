import { cleanLabel } from '@open-pets/agent-events';
import type { Session, SessionAction } from '@open-pets/agent-events/sessions';
import type { Routes } from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { type HostError, invalidParams } from '../errors.ts';
import { type LeaseMarks, Leases } from '../leases/service.ts';
import type { SomeHandlers } from '../router.ts';
import { leaseRowId } from './rows.ts';
import { Stage } from './service.ts';
import { LastHeard } from '../sessions/last-heard.ts';
import { Reporters } from '../sessions/reporters.ts';
import { Sessions } from '../sessions/service.ts';

const MAX_PROBES = 64;

const noSuchSession = invalidParams('There is no such session. "openpets sessions" lists them.');

function routesByAgent(sessions: Iterable<Session>): Record<string, Routes> {
  const routes = new Map<string, Routes>();
  for (const { agent, reporter, ended, machine } of sessions) {
    if (ended !== undefined || machine) continue;
    const counts = routes.get(agent) ?? { reporter: 0, hooks: 0 };
    counts[reporter ? 'reporter' : 'hooks']++;
    routes.set(agent, counts);
  }
  return Object.fromEntries(routes);
}

export const sessionHandlers = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const stage = yield* Stage;
  const leases = yield* Leases;
  const reporters = yield* Reporters;
  const lastHeard = yield* LastHeard;
  let probes: string[] = [];

  /** Acts on a session, or on the lease whose row it is. */
  const actOnRow = Effect.fnUntraced(function* (
    id: string,
    action: SessionAction,
    onLease: (leaseId: string) => Effect.Effect<unknown, HostError>,
  ) {
    if (yield* sessions.act(id, action)) return;
    const lease = [...leases.all.values()].find((held) => leaseRowId(held) === id);
    yield* lease ? onLease(lease.id) : noSuchSession;
  });

  const markLease = (marks: LeaseMarks) => (leaseId: string) =>
    Effect.sync(() => leases.mark(leaseId, marks));

  return {
    'session.event': Effect.fnUntraced(function* ({ probe, ...event }) {
      if (probe !== undefined) {
        probes = [...probes, probe].slice(-MAX_PROBES);
        return;
      }
      yield* sessions.record(event);
      yield* lastHeard.note(event, yield* Clock.currentTimeMillis);
    }),
    'session.report': Effect.fnUntraced(function* (report) {
      yield* sessions.report(report);
      yield* lastHeard.note(report, yield* Clock.currentTimeMillis);
      return { watchesProcess: sessions.find(report)?.pid !== undefined };
    }),
    'session.hold': ({ reporter }) => reporters.hold(reporter),
    'sessions.heard': () =>
      Effect.sync(() => ({
        lastEventAt: lastHeard.times(),
        routes: routesByAgent(sessions.all.values()),
        probes,
      })),
    'sessions.list': () => Effect.sync(() => ({ sessions: stage.rows() })),
    'sessions.seen': ({ id }) => actOnRow(id, { type: 'seen' }, () => Effect.void),
    'sessions.dismiss': ({ id }) =>
      actOnRow(id, { type: 'dismissed' }, markLease({ usedSince: undefined })),
    'sessions.restore': ({ id }) => actOnRow(id, { type: 'restored' }, leases.use),
    'sessions.mute': ({ id, muted }) =>
      actOnRow(id, { type: 'muted', muted }, markLease({ alertsMuted: muted })),
    'sessions.rename': Effect.fnUntraced(function* ({ id, name }) {
      yield* actOnRow(id, { type: 'renamed', name }, markLease({ renamedTo: cleanLabel(name) }));
      return { label: stage.rows().find((row) => row.id === id)?.label ?? name };
    }),
  } satisfies SomeHandlers;
});
