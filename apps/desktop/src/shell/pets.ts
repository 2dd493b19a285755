import type { Client } from '@open-pets/client';
import type { Habits, HostView, Point, Rect } from '@open-pets/protocol';
import { screen } from 'electron';
import { between, bottom, right, rounded } from '../decisions/geometry.ts';
import { type Desk, layOut } from '../decisions/layout.ts';
import { DEFAULT_PLACE_KEY, planWindows } from '../decisions/windows.ts';
import type { PetWindow, Presence } from './pet-window.ts';
import { Pet, type Surroundings } from './pet.ts';

export interface PetsOwner extends Pick<
  Surroundings,
  'menu' | 'openControlCenter' | 'readPointer' | 'tellPlugins'
> {
  client: Client;
  report(error: Error): void;
}

/** The host gives real pixels, and Electron counts in scaled ones. On macOS the two agree. */
function toScaled(rect: Rect): Rect {
  if (process.platform === 'darwin') return rect;
  const scaled = (point: Point): Point => rounded(screen.screenToDipPoint(point));
  return between(scaled({ x: rect.x, y: rect.y }), scaled({ x: right(rect), y: bottom(rect) }));
}

/** Keeps a window, in the right place, for each pet on the stage. */
export class Pets {
  readonly #pets = new Map<string, Pet>();
  #presence: Presence = { shown: true, paused: false };
  #view: HostView | undefined;
  #arrangedFor = '';
  #cutOut = false;
  #habits = new Map<string, Habits>();

  constructor(
    private readonly owner: PetsOwner,
    private chosen: Map<string, Point>,
  ) {}

  get shown(): boolean {
    return this.#presence.shown;
  }

  /** Most changes of the view concern only the pages, and move no window. */
  update(view: HostView): void {
    const { petScale, petStrollEnabled } = view.settings;
    const concerns = JSON.stringify([
      planWindows(view),
      view.confinement,
      petScale,
      petStrollEnabled,
    ]);
    this.#view = view;
    if (concerns !== this.#arrangedFor) this.arrange();
    this.#arrangedFor = concerns;
  }

  setPresence(changes: Partial<Presence>): void {
    this.#presence = { ...this.#presence, ...changes };
    this.arrange();
    for (const { window } of this.#pets.values()) window?.setPresence(this.#presence);
  }

  setCompositor(isRunning: boolean): void {
    this.#cutOut = !isRunning;
    this.arrange();
  }

  setHabits(habits: Record<string, Habits>): void {
    this.#habits = new Map(Object.entries(habits));
    for (const pet of this.#pets.values()) pet.reconsider();
  }

  /** The pet that a plugin means. */
  named(name: string): Pet | undefined {
    return [...this.#pets.values()].find(({ handle, plan }) => [handle, plan.petId].includes(name));
  }

  get defaultWindow(): PetWindow | undefined {
    return this.#pets.get(DEFAULT_PLACE_KEY)?.window;
  }

  resetPositions(): void {
    this.chosen.clear();
    for (const pet of this.#pets.values()) {
      pet.walker.endTrip();
      pet.hasStrayed = false;
    }
    this.arrange({ afresh: true });
  }

  arrange({ afresh = false } = {}): void {
    if (!this.#view) return;
    const { confinement } = this.#view;
    const plans = planWindows(this.#view, this.#cutOut);
    for (const [key, pet] of this.#pets) {
      if (plans.some(({ placeKey }) => placeKey === key)) continue;
      pet.close();
      this.#pets.delete(key);
    }

    const placeables = plans.map((plan) => {
      const terminal = Object.hasOwn(confinement, plan.petId) ? confinement[plan.petId] : undefined;
      const pet = this.#pets.get(plan.placeKey);
      return {
        plan,
        terminal: terminal && toScaled(terminal),
        chosen: this.chosen.get(plan.placeKey),
        last: afresh ? undefined : pet?.placement,
        hasStrayed: pet?.hasStrayed,
      };
    });
    for (const [{ plan }, placement] of layOut(placeables, this.#desk())) {
      const pet = this.#pets.get(plan.placeKey) ?? new Pet(plan, placement, this.#surroundings());
      this.#pets.set(plan.placeKey, pet);
      pet.put(plan, placement);
    }
  }

  #desk(): Desk {
    const primary = screen.getPrimaryDisplay();
    const others = screen.getAllDisplays().filter(({ id }) => id !== primary.id);
    return {
      workAreas: [primary.workArea, ...others.map(({ workArea }) => workArea)],
      scale: this.#view?.settings.petScale ?? 1,
    };
  }

  #surroundings(): Surroundings {
    return {
      ...this.owner,
      desk: () => this.#desk(),
      presence: () => this.#presence,
      placesTaken: (except) =>
        [...this.#pets.values()]
          .filter((pet) => pet !== except)
          .map((pet) => pet.walker.destination),
      chosenPlace: (key) => this.chosen.get(key),
      habitsOf: ({ handle, plan }) => ({
        ...this.#habits.get(plan.petId),
        ...this.#habits.get(handle),
      }),
      strolls: () => this.#view?.settings.petStrollEnabled ?? false,
      pageAddress: async () => (await this.owner.client.call('host.ticket', { page: 'pet' })).url,
      onDrop: (pet) => this.#drop(pet),
      arrange: () => this.arrange(),
    };
  }

  /** A place inside a terminal means nothing once that has moved, so it is not stored. */
  #drop({ plan: { placeKey: key }, placement: { place, terminal } }: Pet): void {
    if (!terminal) {
      this.chosen.set(key, place);
      this.owner.client.call('places.save', { key, place }).catch(this.owner.report);
    }
    this.arrange();
  }
}
