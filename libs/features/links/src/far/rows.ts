// This machine's rows, as a link may carry them: with no pid and no terminal id.
import { type Session, isListed, rowStatusOf } from '@open-pets/agent-events/sessions';
import {
  type HeldLease,
  Leases,
  Sessions,
  Stage,
  Whereabouts,
  leaseRowId,
  leaseSubject,
} from '@open-pets/host';
import { SESSION_STATES } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { MAX_ROWS, type Row } from '../stream/messages.ts';

/** It holds the state that is shown here, so that the other end has no timer to run. */
function sessionRow(session: Session, leasedPet: string | undefined): Row {
  const { id, project, branch, headless, mute, status, ended } = session;
  const { state, activity, need, detail, context, since } = rowStatusOf(session);
  const isAsTold = state === status.state;
  return {
    key: id,
    project,
    branch,
    name: session.renamedTo ?? session.name,
    headless,
    pet: session.pet ?? leasedPet,
    mute,
    status: {
      state: state === 'stale' ? status.state : state,
      activity: activity ?? undefined,
      need: need ?? undefined,
      detail: detail ?? undefined,
      context: context ?? undefined,
      reaction: isAsTold ? status.reaction : undefined,
      raisedAt: isAsTold ? status.raisedAt : undefined,
    },
    began: session.began ?? since,
    since,
    isStale: state === 'stale' || undefined,
    isOver: ended !== undefined || undefined,
  };
}

function leaseRows(lease: HeldLease): Row[] {
  const { agent, usedSince: since, requestedPetId: pet } = lease;
  // A plain client's lease needs a row only to keep the pet that it asked for on screen.
  if (since === undefined || (!agent && pet === undefined)) return [];
  const { id: key, project, renamedTo: name } = leaseSubject(lease);
  return [{ key, project, name, pet, status: { state: 'idle' }, began: since, since }];
}

const urgencyOf = ({ status }: Row): number => SESSION_STATES.indexOf(status.state);

export const ownRows = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const leases = yield* Leases;
  const stage = yield* Stage;
  const whereabouts = yield* Whereabouts;

  /** The most urgent ones, if there are too many. Those of our own links are never passed on. */
  function list(): Row[] {
    const { holders, sessionOfLease } = stage.seating();
    const petOf = new Map(holders.map(({ key, requestedPetId }) => [key, requestedPetId]));
    const rows = [
      ...[...sessions.all.values()]
        .filter((session) => isListed(session) && !session.machine)
        .map((session) => sessionRow(session, petOf.get(session.id))),
      ...[...leases.all.values()].filter(({ id }) => !sessionOfLease.has(id)).flatMap(leaseRows),
    ];
    return rows
      .sort((a, b) => urgencyOf(a) - urgencyOf(b))
      .slice(0, MAX_ROWS)
      .map((row) => ({ ...row, canJump: whereabouts.canJump(row.key) }));
  }

  const keyOfLease = (lease: HeldLease): string =>
    stage.seating().sessionOfLease.get(lease.id) ?? leaseRowId(lease);

  return { list, keyOfLease };
});
