// A reporter's lease is a connection that it keeps open. So the host learns at once that a reporter has
// died, and one whose agent rests needs no heartbeat.
import type { Session } from '@open-pets/agent-events/sessions';
import * as Context from 'effect/Context';
import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { CallerSocket, hangUpOf } from '../socket/caller-socket.ts';
import { Sessions } from './service.ts';

/** How long a reporter may be without its connection, as after its first report or a restart of ours. */
const GRACE_MS = 3_000;

interface ReportersService {
  /** Keeps the lease until the reporter hangs up, or until the process of one of its sessions has died. */
  hold(reporterId: string): Effect.Effect<void>;
  /** Ends the lease of every reporter that has had no connection for too long. */
  expire(now: number): Effect.Effect<void>;
}

const makeReporters = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const held = new Map<string, Deferred.Deferred<void>>();

  /** An agent that we cannot see is taken to have gone with its reporter. Otherwise hooks take over. */
  const loseReporter = ({ id, foreignProcess }: Session): Effect.Effect<unknown> =>
    sessions.act(id, { type: foreignProcess ? 'process-gone' : 'reporter-gone' });

  const loseWhere = (isLost: (reporterId: string, session: Session) => boolean) =>
    Effect.forEach(
      [...sessions.all.values()].filter(
        // A link vouches for the sessions of its machine.
        (each) => each.reporter && !each.machine && isLost(each.reporter.id, each),
      ),
      loseReporter,
      { discard: true },
    );

  yield* sessions.onUpdate(({ before, after, sent }) => {
    const hasDied = !sent && after?.ended !== undefined && before?.ended === undefined;
    const agentGone = hasDied && before?.reporter && held.get(before.reporter.id);
    if (agentGone) Deferred.doneUnsafe(agentGone, Effect.void);
  });

  const service: ReportersService = {
    hold: Effect.fnUntraced(function* (reporterId) {
      const agentGone = yield* Deferred.make<void>();
      held.set(reporterId, agentGone);
      yield* Effect.race(Deferred.await(agentGone), hangUpOf(yield* CallerSocket));
      if (held.get(reporterId) !== agentGone) return;
      held.delete(reporterId);
      yield* loseWhere((id) => id === reporterId);
    }),
    expire: (now) => loseWhere((id, { heard }) => !held.has(id) && now - heard >= GRACE_MS),
  };
  return service;
});

export class Reporters extends Context.Service<Reporters, ReportersService>()('Reporters') {
  static readonly layer = Layer.effect(Reporters, makeReporters);
}
