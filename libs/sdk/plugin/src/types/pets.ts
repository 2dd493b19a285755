import type { Easing, Point, Reaction, Rect } from '@open-pets/protocol';
import type { Bubble, BubbleHandle, Handler, Unsubscribe } from './ui.ts';

export interface PetState {
  petId: string;
  currentAnimation: Reaction;
  visible: boolean;
  /** How many of its sessions wait for the user. */
  needsYou: number;
  /** This and the next two need `pets:read`. In a browser a pet has no place, and they are zero. */
  position?: Point;
  bounds?: Rect;
  dragging?: boolean;
}

/** They need `pet:move`. Each resolves once the pet has arrived, or at once if it may not move. */
export interface PetMotionApi {
  moveBy(step: Point & { durationMs?: number }): Promise<void>;
  moveTo(place: Point, options?: { durationMs?: number; easing?: Easing }): Promise<void>;
  moveToHome(): Promise<void>;
  wander(options?: { distance?: number; durationMs?: number }): Promise<void>;
  /** Lasts until it is turned off or the plugin stops. `lag` is from 0 to 1. */
  followCursor(options: { enabled: boolean; lag?: number }): Promise<void>;
  /** Lasts until it is turned off or the plugin stops. `bounce` is from 0 to 1. */
  physics(options: { gravity?: boolean; bounce?: number }): Promise<void>;
}

/** One pet. Nothing here hides a "needs you". */
export interface PetApi extends PetMotionApi {
  /** `default` for the default pet, whichever one that is. */
  readonly id: string;
  /** Every plugin's bubbles show above the default pet. */
  speak(bubble: string | Bubble): Promise<BubbleHandle>;
  react(reaction: Reaction): Promise<void>;
  /** The same as `react`. */
  setAnimation(reaction: Reaction): Promise<void>;
  /** What the default pet does while no agent has anything to show. `null` clears it. */
  setStatusReaction(reaction: Reaction | null): Promise<void>;
  getState(): Promise<PetState>;
  /** Passes the milliseconds gone by, ten times a second, unless the pet is hidden or dragged. */
  onTick(handler: Handler<number>): Unsubscribe;
}

export interface ListedPet {
  id: string;
  name: string;
  kind: 'default' | 'agent';
  visible: boolean;
}

export interface PetsApi {
  default: PetApi;
  get(id: string): PetApi;
  /** The pets that are out now. Needs `pets:read`, as `onChange` does. */
  list(): Promise<ListedPet[]>;
  onChange(handler: Handler<ListedPet[]>): Unsubscribe;
}
