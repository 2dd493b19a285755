import type { Point, Rect } from '@open-pets/protocol';
import { isSamePoint } from '../decisions/geometry.ts';
import { gazeToward } from '../decisions/habits.ts';

const LOOK_MS = 200;
/** A pet loses interest in a pointer that has lain still for this many looks. */
const PATIENCE = 10;

interface Eyes {
  bounds(): Rect;
  readPointer(): Promise<Point>;
  look(direction: number | undefined): void;
}

/**
 * Turns a pet's eyes to the pointer, until the function that it returns is called. A page gets
 * pointer events only over the pet itself, so the shell polls the pointer's position.
 */
export function followWithEyes({ bounds, readPointer, look }: Eyes): () => void {
  let last: Point | undefined;
  let stillFor = PATIENCE;
  let isStopped = false;

  function turnTo(pointer: Point): void {
    if (isStopped) return;
    stillFor = isSamePoint(pointer, last ?? pointer) ? stillFor + 1 : 0;
    last = pointer;
    look(stillFor < PATIENCE ? gazeToward(bounds(), pointer) : undefined);
  }

  const timer = setInterval(() => readPointer().then(turnTo, console.error), LOOK_MS);
  return () => {
    isStopped = true;
    clearInterval(timer);
    look(undefined);
  };
}
