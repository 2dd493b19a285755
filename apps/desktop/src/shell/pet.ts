import {
  DEFAULT_PET_HANDLE,
  type Habits,
  type Move,
  type PetPosture,
  type Point,
  type ShellEvent,
} from '@open-pets/protocol';
import { type Menu, powerMonitor } from 'electron';
import { minus, plus } from '../decisions/geometry.ts';
import { headingOf } from '../decisions/habits.ts';
import {
  type Desk,
  type Placement,
  allowedPlace,
  footprint,
  freePlace,
  roomBelow,
  windowBounds,
} from '../decisions/layout.ts';
import { AWAY_AFTER_SECONDS } from '../decisions/machine-events.ts';
import { DEFAULT_PLACE_KEY, type WindowPlan, reopenDelayMs } from '../decisions/windows.ts';
import { followWithEyes } from './gaze.ts';
import { PetWindow, type Presence } from './pet-window.ts';
import { type Body, Walker } from './walker.ts';

/** A carried pet does not turn round for less than this. */
const TREMBLE_PX = 4;

/** What a pet needs of the others, the shell and the host. */
export interface Surroundings {
  desk(): Desk;
  presence(): Presence;
  /** Where the other pets stand, or are going. */
  placesTaken(except: Pet): Point[];
  chosenPlace(placeKey: string): Point | undefined;
  habitsOf(pet: Pet): Habits;
  strolls(): boolean;
  readPointer(): Promise<Point>;
  pageAddress(): Promise<string>;
  menu(): Menu;
  openControlCenter(): void;
  tellPlugins(event: ShellEvent): void;
  onDrop(pet: Pet): void;
  arrange(): void;
}

/** One pet on the desktop. It keeps its place while its window is replaced. */
export class Pet {
  /** Absent while it waits to be opened again after a fault. */
  window: PetWindow | undefined;
  /** It has walked away from where it was put, and stays there when the pets are arranged. */
  hasStrayed = false;
  readonly #body = this.#makeBody();
  readonly walker = new Walker(this.#body);
  #stopGaze: (() => void) | undefined;
  #reopenDelayMs = 0;
  #reopening: NodeJS.Timeout | undefined;

  constructor(
    public plan: WindowPlan,
    public placement: Placement,
    private readonly around: Surroundings,
  ) {}

  /** What plugins call it. */
  get handle(): string {
    return this.plan.placeKey === DEFAULT_PLACE_KEY ? DEFAULT_PET_HANDLE : this.plan.petId;
  }

  put(plan: WindowPlan, placement: Placement): void {
    if (this.window?.isDragged) return;
    this.plan = plan;
    this.placement = placement;
    if (JSON.stringify(this.window?.plan) === JSON.stringify(plan)) return this.window?.refresh();
    this.window?.close();
    if (this.#reopening) return;
    this.window = this.#open();
    this.window.setPresence(this.around.presence());
  }

  /** Makes the move if there is one, and then says where the pet is. */
  async postureAfter(move?: Move): Promise<PetPosture> {
    if (move) await this.walker.go(move);
    const { isOnScreen = false, isDragged = false } = this.window ?? {};
    return { bounds: this.#body.bounds(), visible: isOnScreen, dragging: isDragged };
  }

  /** Call it whenever something has changed that bears on whether the pet may move or look about. */
  reconsider(): void {
    const stance = this.window?.stanceIfFree;
    this.walker.allow({
      mayMove: stance?.staysPut === false,
      strolls: stance?.isIdle === true && this.around.strolls(),
      habits: this.around.habitsOf(this),
    });
    if (stance?.watchesPointer) {
      this.#stopGaze ??= followWithEyes({
        bounds: this.#body.bounds,
        readPointer: this.around.readPointer,
        look: (gaze) => this.window?.pose({ gaze }),
      });
    } else {
      this.#stopGaze?.();
      this.#stopGaze = undefined;
    }
  }

  close(): void {
    clearTimeout(this.#reopening);
    this.window?.close();
    this.window = undefined;
    this.reconsider();
  }

  #moveNear(wanted: Point): void {
    const { terminal } = this.placement;
    this.placement = { place: allowedPlace(wanted, terminal, this.around.desk()), terminal };
  }

  /** The shell works out the drag's direction, since a page's coordinates move with its window. */
  #carryFrom(start: Point): (pointer: Point) => void {
    const { place } = this.placement;
    let lastX = start.x;
    return (pointer) => {
      this.#moveNear(plus(place, minus(pointer, start)));
      if (Math.abs(pointer.x - lastX) < TREMBLE_PX) return;
      this.window?.pose({ heading: headingOf(pointer.x - lastX) });
      lastX = pointer.x;
    };
  }

  #makeBody(): Body {
    let pointer: Point | undefined;
    const bounds: Body['bounds'] = () => footprint(this.placement.place, this.around.desk().scale);
    return {
      bounds,
      place: () => this.placement.place,
      roomBelow: () => roomBelow(this.placement, this.around.desk()),
      outlook: () => {
        const { place, terminal } = this.placement;
        const [taken, desk] = [this.around.placesTaken(this), this.around.desk()];
        const chosen = this.around.chosenPlace(this.plan.placeKey);
        return {
          place,
          corner: bounds(),
          home: freePlace({ chosen, terminal }, taken, desk),
          freeNear: (wanted) =>
            freePlace({ last: { place: wanted, terminal }, terminal }, taken, desk),
          random: Math.random,
        };
      },
      stepTo: (wanted) => {
        this.hasStrayed = true;
        this.#moveNear(wanted);
        this.window?.move();
      },
      face: (heading) => this.window?.pose({ heading }),
      // Reading the pointer takes time, so each frame uses the position that the last one asked for.
      pointer: () => {
        this.around.readPointer().then((point) => (pointer = point), console.error);
        return pointer;
      },
      isUserAway: () => powerMonitor.getSystemIdleTime() >= AWAY_AFTER_SECONDS,
    };
  }

  #open(): PetWindow {
    const { around } = this;
    const openedAt = performance.now();
    const tell = (name: ShellEvent['name']): void =>
      around.tellPlugins({ name, payload: { petId: this.handle } });
    return new PetWindow(this.plan, {
      menu: around.menu,
      openControlCenter: around.openControlCenter,
      address: around.pageAddress,
      boundsFor: (hitAreas) => windowBounds(this.placement.place, hitAreas, around.desk()),
      onChange: () => this.reconsider(),
      onHover: () => tell('pet:hover'),
      startDrag: (start) => {
        tell('pet:dragStart');
        return this.#carryFrom(start);
      },
      endDrag: () => {
        this.window?.pose({ heading: undefined });
        this.hasStrayed = false;
        around.onDrop(this);
        tell('pet:dragEnd');
      },
      onLost: () => this.#reopenLater(performance.now() - openedAt),
    });
  }

  #reopenLater(livedMs: number): void {
    this.close();
    this.#reopenDelayMs = reopenDelayMs(this.#reopenDelayMs, livedMs);
    this.#reopening = setTimeout(() => {
      this.#reopening = undefined;
      this.around.arrange();
    }, this.#reopenDelayMs);
  }
}
