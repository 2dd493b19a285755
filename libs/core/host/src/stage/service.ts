import { type Session, isListed, processOf, reactionOf } from '@open-pets/agent-events/sessions';
import type { SessionRow } from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { type HeldLease, Leases } from '../leases/service.ts';
import { type Subscribe, makeListeners } from '../listeners.ts';
import { PetLibrary } from '../pet-library.ts';
import { type SessionUpdate, Sessions } from '../sessions/service.ts';
import { SettingsStore } from '../settings.ts';
import { View } from '../view.ts';
import { whenDue } from '../when-due.ts';
import { Whereabouts } from '../whereabouts.ts';
import { type Overlay, Overlays } from './overlays.ts';
import { type Decoration, petViews } from './pet-views.ts';
import { makeRows } from './rows.ts';
import { type Seating, restoredSeating, seatEverybody } from './seating.ts';
import { type Cast, type Seat, defaultSeat, requestedSeat } from './seats.ts';

/** A burst of events costs the pages one update for each of these. */
const FRAME_MS = 16;

interface StageService {
  rows(): SessionRow[];
  rowOf(session: Session): SessionRow;
  seating(): Seating;
  defaultSeat(): Seat;
  seatOfPet(petId: string): Seat;
  seatOfLease(lease: HeldLease): Seat;
  /** Shows an overlay on a pet. With `sessionId` it announces a change of that session. */
  play(petId: string, overlay: Overlay, sessionId?: string): void;
  decorate(decoration: Decoration): void;
  onSeated: Subscribe<Seating>;
  /** Hears of each overlay that announces no session: a plain `react` or `say`. */
  onPlayed: Subscribe<Overlay & { petId: string }>;
}

function affectsSeats({ before, after }: SessionUpdate): boolean {
  if (!before || !after) return true;
  return (
    isListed(before) !== isListed(after) ||
    before.pet !== after.pet ||
    processOf(before) !== processOf(after)
  );
}

const makeStage = Effect.gen(function* () {
  const clock = yield* Clock.Clock;
  const sessions = yield* Sessions;
  const leases = yield* Leases;
  const library = yield* PetLibrary;
  const settings = yield* SettingsStore;
  const view = yield* View;

  const overlays = new Overlays();
  const seated = makeListeners<Seating>();
  const played = makeListeners<Overlay & { petId: string }>();
  const cast = (): Cast => ({ pets: library.pets(), settings: settings.current() });
  let lastSeating = restoredSeating(sessions.all.values(), cast());
  let seatsAreStale = true;
  let decoration: Decoration = {};

  function seating(): Seating {
    if (!seatsAreStale) return lastSeating;
    seatsAreStale = false;
    lastSeating = seatEverybody(sessions.all.values(), leases.all.values(), lastSeating, cast());
    seated.emit(lastSeating);
    return lastSeating;
  }

  const seatOf = (key: string): Seat => seating().seats.get(key) ?? defaultSeat(cast());

  const { rows, rowOf, rememberLabels } = yield* makeRows({
    petOf: (key) => seatOf(key).pet.id,
    hasSession: (leaseId) => seating().sessionOfLease.has(leaseId),
  });

  function refresh(now: number): number | undefined {
    const seats = [...seating().seats.values()];
    const defaultPetId = defaultSeat(cast()).pet.id;
    const isOnStage = (petId: string): boolean =>
      petId === defaultPetId || seats.some(({ pet }) => pet.id === petId);
    const nextChangeMs = overlays.expire(now, isOnStage);

    const allRows = rows();
    const stage = petViews({
      pets: library.pets(),
      rows: allRows,
      reactionOfRow(id) {
        const session = sessions.all.get(id);
        return session ? reactionOf(session) : 'idle';
      },
      defaultPetId,
      seats,
      overlays,
      decoration,
      settings: settings.current(),
      language: settings.language(),
    });
    view.publish({ sessions: allRows, stage });
    return nextChangeMs;
  }

  const rememberPoolPets = Effect.gen(function* () {
    const { seats } = seating();
    for (const session of sessions.all.values()) {
      const seat = seats.get(session.id);
      const poolPet = seat?.source === 'pool' ? seat.pet.id : undefined;
      if (poolPet !== session.poolPet) yield* sessions.act(session.id, { type: 'seated', poolPet });
    }
  });

  refresh(clock.currentTimeMillisUnsafe());
  const redraw = yield* whenDue(
    Effect.fnUntraced(function* (now: number) {
      const nextChangeMs = refresh(now);
      yield* rememberPoolPets;
      yield* rememberLabels;
      return nextChangeMs;
    }),
    FRAME_MS,
  );
  const reseat = (): void => {
    seatsAreStale = true;
    redraw();
  };
  yield* (yield* Whereabouts).onChange(redraw);
  yield* leases.onChange(reseat);
  yield* library.onChange(reseat);
  yield* settings.onChange(reseat);
  yield* sessions.onUpdate((update) => {
    const { before, after } = update;
    if (affectsSeats(update)) seatsAreStale = true;
    const movedOn = after && isListed(after) && (before?.state ?? 'idle') !== after.state;
    // Finding a new session's seat means seating everybody, which can wait for the next frame.
    if (movedOn && overlays.anyPlaying()) overlays.yieldTo(seatOf(after.id).pet.id, after.id);
    redraw();
  });

  const service: StageService = {
    rows,
    rowOf,
    seating,
    defaultSeat: () => defaultSeat(cast()),
    seatOfPet: (petId) => requestedSeat(petId, cast()),
    seatOfLease: ({ id }) => seatOf(seating().sessionOfLease.get(id) ?? id),
    play(petId, overlay, sessionId) {
      overlays.play(petId, overlay, clock.currentTimeMillisUnsafe(), sessionId);
      if (sessionId === undefined) played.emit({ ...overlay, petId });
      redraw();
    },
    decorate(next) {
      decoration = next;
      redraw();
    },
    onSeated: seated.subscribe,
    onPlayed: played.subscribe,
  };
  return service;
});

/** Which pets are on screen, whose they are, and what each one shows. */
export class Stage extends Context.Service<Stage, StageService>()('Stage') {
  static readonly layer = Layer.effect(Stage, makeStage);
}
