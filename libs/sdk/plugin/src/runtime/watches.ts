import type { DayPart } from '../types/events.ts';
import type { Events } from './events.ts';
import { cronRecurrence } from './schedules.ts';
import type { Scope } from './scope.ts';

const TICK_MS = 100;
const ONLINE_POLL_MS = 30_000;

/** The hour at which each part of the day begins, latest first. */
const DAY_PARTS: [number, DayPart][] = [
  [22, 'night'],
  [17, 'evening'],
  [12, 'afternoon'],
  [5, 'morning'],
];

type Stop = () => void;

/** The events that take a timer. Each timer runs only while the plugin listens. */
export class Watches {
  /** The pets that the user is holding. */
  readonly #dragged = new Set<string>();
  readonly #running = new Map<string, Stop>();

  constructor(
    private readonly scope: Scope,
    private readonly events: Events,
  ) {}

  setDragged(petId: string, isDragged: boolean): void {
    if (isDragged) this.#dragged.add(petId);
    else this.#dragged.delete(petId);
    this.update();
  }

  /** Starts and stops timers to match the listeners and the pets. */
  update(): void {
    const heard = this.events.topics('event');
    const ticking = this.events.topics('tick');
    // Without a tick listener the shell may not report drags, so a drag's end could be missed.
    if (ticking.length === 0) this.#dragged.clear();
    const wanted = new Map<string, () => Stop>();
    if (heard.includes('day:partChanged')) wanted.set('day', () => this.#watchDay());
    if (heard.includes('online') || heard.includes('offline')) {
      wanted.set('network', () => this.#watchNetwork());
    }
    for (const { id, visible } of this.scope.ports.pets()) {
      if (!visible || !ticking.includes(id) || this.#dragged.has(id)) continue;
      wanted.set(`tick:${id}`, () => this.#tick(id));
    }

    for (const [name, stop] of this.#running) {
      if (wanted.has(name)) continue;
      stop();
      this.#running.delete(name);
    }
    for (const [name, start] of wanted) {
      if (!this.#running.has(name)) this.#running.set(name, start());
    }
  }

  #repeat(next: (now: number) => number, work: (now: number) => void): Stop {
    const { clock } = this.scope.ports;
    let cancel: Stop;
    const wait = (): void => {
      cancel = this.scope.at(next(clock.now()), () => {
        wait();
        work(clock.now());
      });
    };
    wait();
    return () => cancel();
  }

  #watchDay(): Stop {
    const nextPart = cronRecurrence(`0 ${DAY_PARTS.map(([hour]) => hour).join(',')} * * *`);
    return this.#repeat(
      (now) => nextPart(now) ?? Infinity,
      (now) => {
        const hour = new Date(now).getHours();
        const part = DAY_PARTS.find(([start]) => hour >= start)?.[1] ?? 'night';
        this.events.publish('event', 'day:partChanged', { part });
      },
    );
  }

  #watchNetwork(): Stop {
    const { system } = this.scope.ports;
    let wasOnline = system.info().online;
    return this.#repeat(
      (now) => now + ONLINE_POLL_MS,
      () => {
        const { online } = system.info();
        if (online !== wasOnline) this.events.publish('event', online ? 'online' : 'offline', {});
        wasOnline = online;
      },
    );
  }

  #tick(petId: string): Stop {
    let last = this.scope.ports.clock.now();
    return this.#repeat(
      (now) => now + TICK_MS,
      (now) => {
        this.events.publish('tick', petId, now - last);
        last = now;
      },
    );
  }
}
