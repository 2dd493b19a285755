import { boxAt } from '../sprite/box.ts';

/** The widest that the pets' row gets, and what the page's edges and a scroll bar take from it. */
const MAX_ROW_PX = 1400;
const EDGES_PX = 48;
export const GAP_PX = 4;

/** A label and a short bubble need this much, whatever the pet's size. */
const ROOMY_PLACE_PX = 128;
const MAX_PLACE_PX = 190;
/** Three of these fit across a narrow window, in smaller type. */
const CROWDED = { scale: 0.4375, placeWidth: 104, crowded: true };

/** Each size is decoded anew, so a resize goes through only a few. */
const SCALE_STEP = 1 / 16;

interface StageSize {
  scale: number;
  placeWidth: number;
  crowded: boolean;
}

/** Pets shrink to stay in one row, since a second would push the sessions out of sight. */
export function stageSize(count: number, wantedScale: number, windowWidth: number): StageSize {
  const room = Math.floor(Math.min(MAX_ROW_PX, windowWidth - EDGES_PX) / count) - GAP_PX;
  if (count > 1 && room < ROOMY_PLACE_PX) return CROWDED;
  const fitting = Math.max(1, Math.floor(room / boxAt(SCALE_STEP).width)) * SCALE_STEP;
  const scale = Math.min(wantedScale, fitting);
  const placeWidth = Math.min(room, Math.max(boxAt(scale).width, MAX_PLACE_PX));
  return { scale, placeWidth, crowded: false };
}
