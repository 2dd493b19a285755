import type { Client } from '@open-pets/client';
import type { HostView, Point, Rect } from '@open-pets/protocol';
import { type Menu, screen } from 'electron';
import { between, bottom, minus, plus, right } from '../decisions/geometry.ts';
import {
  type Desk,
  type Placement,
  allowedPlace,
  layOut,
  windowBounds,
} from '../decisions/layout.ts';
import {
  DEFAULT_PLACE_KEY,
  type WindowPlan,
  planWindows,
  reopenDelayMs,
} from '../decisions/windows.ts';
import { PetWindow, type Presence } from './pet-window.ts';

interface Pet {
  placement: Placement;
  /** Absent while it waits to be opened again after a fault. */
  window?: PetWindow;
  reopenDelayMs: number;
  reopening?: NodeJS.Timeout;
}

export interface PetsOwner {
  client: Client;
  menu(): Menu;
  openControlCenter(): void;
  report(error: Error): void;
}

/** The host gives real pixels, and Electron counts in scaled ones. On macOS the two agree. */
function toScaled(rect: Rect): Rect {
  if (process.platform === 'darwin') return rect;
  const scaled = (point: Point): Point => {
    const { x, y } = screen.screenToDipPoint(point);
    return { x: Math.round(x), y: Math.round(y) };
  };
  return between(scaled({ x: rect.x, y: rect.y }), scaled({ x: right(rect), y: bottom(rect) }));
}

/** Keeps a window, in the right place, for each pet on the stage. */
export class Pets {
  readonly #pets = new Map<string, Pet>();
  #presence: Presence = { shown: true, paused: false };
  #view: HostView | undefined;
  #arrangedFor = '';
  #cutOut = false;

  constructor(
    private readonly owner: PetsOwner,
    private chosen: Map<string, Point>,
  ) {}

  get shown(): boolean {
    return this.#presence.shown;
  }

  /** Most changes of the view concern only the pages, and move no window. */
  update(view: HostView): void {
    const concerns = JSON.stringify([planWindows(view), view.confinement, view.settings.petScale]);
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

  /** Shows a passing message above the default pet. */
  tell(text: string): void {
    this.#pets.get(DEFAULT_PLACE_KEY)?.window?.tell(text);
  }

  resetPositions(): void {
    this.chosen.clear();
    this.arrange({ afresh: true });
  }

  arrange({ afresh = false } = {}): void {
    if (!this.#view) return;
    const { confinement } = this.#view;
    const plans = planWindows(this.#view, this.#cutOut);
    for (const [key, pet] of this.#pets) {
      if (plans.some(({ placeKey }) => placeKey === key)) continue;
      clearTimeout(pet.reopening);
      pet.window?.close();
      this.#pets.delete(key);
    }

    const placeables = plans.map((plan) => {
      const terminal = Object.hasOwn(confinement, plan.petId) ? confinement[plan.petId] : undefined;
      return {
        plan,
        terminal: terminal && toScaled(terminal),
        chosen: this.chosen.get(plan.placeKey),
        last: afresh ? undefined : this.#pets.get(plan.placeKey)?.placement,
      };
    });
    for (const [{ plan }, placement] of layOut(placeables, this.#desk()))
      this.#put(plan, placement);
  }

  #desk(): Desk {
    const primary = screen.getPrimaryDisplay();
    const others = screen.getAllDisplays().filter(({ id }) => id !== primary.id);
    return {
      workAreas: [primary.workArea, ...others.map(({ workArea }) => workArea)],
      scale: this.#view?.settings.petScale ?? 1,
    };
  }

  #put(plan: WindowPlan, placement: Placement): void {
    const pet = this.#pets.get(plan.placeKey) ?? { placement, reopenDelayMs: 0 };
    this.#pets.set(plan.placeKey, pet);
    if (pet.window?.isDragged) return;

    pet.placement = placement;
    if (JSON.stringify(pet.window?.plan) === JSON.stringify(plan)) return pet.window?.refresh();
    pet.window?.close();
    if (!pet.reopening) pet.window = this.#open(plan, pet);
  }

  #open(plan: WindowPlan, pet: Pet): PetWindow {
    const { client, menu, openControlCenter } = this.owner;
    const openedAt = performance.now();
    const window = new PetWindow(plan, {
      menu,
      openControlCenter,
      address: async () => (await client.call('host.ticket', { page: 'pet' })).url,
      boundsFor: (hitAreas) => windowBounds(pet.placement.place, hitAreas, this.#desk()),
      startDrag: (start) => {
        const { place, terminal } = pet.placement;
        return (pointer) => {
          const wanted = plus(place, minus(pointer, start));
          pet.placement = { place: allowedPlace(wanted, terminal, this.#desk()), terminal };
        };
      },
      endDrag: () => this.#drop(plan.placeKey, pet.placement),
      onLost: () => this.#reopenLater(pet, performance.now() - openedAt),
    });
    window.setPresence(this.#presence);
    return window;
  }

  /** A place inside a terminal means nothing once that has moved, so it is not stored. */
  #drop(key: string, { place, terminal }: Placement): void {
    if (!terminal) {
      this.chosen.set(key, place);
      this.owner.client.call('places.save', { key, place }).catch(this.owner.report);
    }
    this.arrange();
  }

  #reopenLater(pet: Pet, livedMs: number): void {
    pet.window = undefined;
    pet.reopenDelayMs = reopenDelayMs(pet.reopenDelayMs, livedMs);
    pet.reopening = setTimeout(() => {
      pet.reopening = undefined;
      this.arrange();
    }, pet.reopenDelayMs);
  }
}
