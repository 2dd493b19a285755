import type { Habits, Heading, Move, Point, Rect } from '@open-pets/protocol';
import { isSamePoint, plus } from '../decisions/geometry.ts';
import { FRAME_MS, fallingStep, followingStep, headingOf } from '../decisions/habits.ts';
import { type Outlook, type Trip, placeOnTrip, planStroll, planTrip } from '../decisions/trips.ts';

/** How often a pet that has caught up with the pointer looks whether it has left. */
const POINTER_LOOK_MS = 200;
const FIRST_STROLL_MS = 3_000;
const STROLL_PAUSE_MS = { least: 10_000, spread: 20_000 };

/** What a `Walker` needs to know of its pet, and how it moves it. */
export interface Body {
  place(): Point;
  bounds(): Rect;
  outlook(): Outlook;
  /** How far it could fall. */
  roomBelow(): number;
  /** Goes as near to `wanted` as its display and its terminal allow. */
  stepTo(wanted: Point): void;
  face(heading: Heading | undefined): void;
  /** Absent until it has first been seen. */
  pointer(): Point | undefined;
  isUserAway(): boolean;
}

/** Which kinds of movement are allowed now. */
export interface Leeway {
  mayMove: boolean;
  strolls: boolean;
  habits: Habits;
}

interface Underway {
  trip: Trip;
  startedAt: number;
  /** Absent for a stroll, which nobody waits for. */
  onEnd?(): void;
}

/** Moves one pet. It holds a timer only while the pet moves, follows or has a stroll ahead. */
export class Walker {
  #leeway: Leeway = { mayMove: false, strolls: false, habits: {} };
  #underway: Underway | undefined;
  #heading: Heading | undefined;
  #fallSpeed: number | undefined;
  #strollAt: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly body: Body) {}

  /** Where it will stand when its trip is over. */
  get destination(): Point {
    return this.#underway?.trip.to ?? this.body.place();
  }

  allow(leeway: Leeway): void {
    this.#leeway = leeway;
    if (!this.#strolls) this.#strollAt = undefined;
    const mayGoOn = this.#underway?.onEnd ? leeway.mayMove : this.#strolls;
    if (!mayGoOn) this.endTrip();
    this.#frame();
  }

  /** Resolves when the pet has arrived or was stopped. A later move takes over from an earlier one. */
  go(move: Move): Promise<void> {
    if (!this.#leeway.mayMove) return Promise.resolve();
    this.endTrip();
    return new Promise((onEnd) => {
      const trip = planTrip(move, this.body.outlook());
      this.#underway = { trip, startedAt: performance.now(), onEnd };
      this.#frame();
    });
  }

  endTrip(): void {
    this.#underway?.onEnd?.();
    this.#underway = undefined;
  }

  get #strolls(): boolean {
    const { mayMove, strolls, habits } = this.#leeway;
    return mayMove && strolls && !habits.followCursor?.enabled;
  }

  #frame(): void {
    clearTimeout(this.#timer);
    const from = this.body.place();
    const waitMs = this.#leeway.mayMove ? this.#advance(performance.now()) : undefined;
    const kept = waitMs === FRAME_MS ? this.#heading : undefined;
    const heading = headingOf(this.body.place().x - from.x) ?? kept;
    if (heading !== this.#heading) this.body.face(heading);
    this.#heading = heading;
    if (waitMs !== undefined) this.#timer = setTimeout(() => this.#frame(), waitMs);
  }

  /** Takes one step, and returns how long until the next, if there is to be one. */
  #advance(now: number): number | undefined {
    if (this.#underway) {
      const { trip, startedAt } = this.#underway;
      this.body.stepTo(placeOnTrip(trip, now - startedAt));
      if (now - startedAt >= trip.durationMs) this.endTrip();
      this.#fallSpeed = undefined;
      return FRAME_MS;
    }
    if (this.#keepHabits()) return FRAME_MS;
    if (this.#leeway.habits.followCursor?.enabled) return POINTER_LOOK_MS;
    return this.#strolls ? this.#strollWhenDue(now) : undefined;
  }

  /** Returns whether the pet is on the move. One that has weight follows only along the ground. */
  #keepHabits(): boolean {
    const { body } = this;
    const { followCursor, physics } = this.#leeway.habits;
    const pointer = followCursor?.enabled && body.pointer();
    const step = pointer ? followingStep(body.bounds(), pointer, followCursor.lag) : { x: 0, y: 0 };
    const fall = physics?.gravity
      ? fallingStep(this.#fallSpeed ?? 0, body.roomBelow(), physics.bounce)
      : { drop: step.y };
    this.#fallSpeed = fall.speed;

    const from = body.place();
    const to = plus(from, { x: step.x, y: fall.drop });
    if (!isSamePoint(from, to)) body.stepTo(to);
    return fall.speed !== undefined || !isSamePoint(from, body.place());
  }

  #strollWhenDue(now: number): number {
    this.#strollAt ??= now + FIRST_STROLL_MS;
    if (now < this.#strollAt) return this.#strollAt - now;

    const outlook = this.body.outlook();
    const trip = planStroll(outlook);
    const pauseMs = STROLL_PAUSE_MS.least + outlook.random() * STROLL_PAUSE_MS.spread;
    this.#strollAt = now + trip.durationMs + pauseMs;
    if (!this.body.isUserAway()) this.#underway = { trip, startedAt: now };
    return FRAME_MS;
  }
}
