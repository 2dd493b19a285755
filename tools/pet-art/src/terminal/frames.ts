import { COLOURS, STAMPS } from './stamps.ts';

const SIZE = 24;
const CLEAR = '.';

type Layer = readonly [stamp: keyof typeof STAMPS, x: number, y: number, flipped?: boolean];

const moved = (down: number, layers: Layer[]): Layer[] =>
  layers.map(([stamp, x, y, flipped]) => [stamp, x, y + down, flipped]);

const BODY: Layer[] = [
  ['TAIL', 0, 17],
  ['BODY_LEFT', 7, 17],
  ['SCARF_END', 13, 19],
];
const ARMS: Layer = ['ARM_LEFT', 5, 18];
const HEAD: Layer[] = [
  ['EAR_LEFT', 3, 4],
  ['HEAD_LEFT', 1, 7],
];
const EYES: Layer[] = [
  ['EYE', 7, 11],
  ['EYE', 15, 11],
];
const SMILE: Layer = ['MOUTH_LEFT', 11, 15];
const CALM: Layer[] = [...BODY, ...HEAD, ...EYES, SMILE];
const GLAD: Layer[] = [...BODY, ...HEAD, ['HAPPY_EYE_LEFT', 5, 11], ['GRIN_LEFT', 11, 15]];
const CHEERING: Layer[] = [...GLAD, ['RAISED_ARM', 16, 16], ['RAISED_ARM', 16, 16, true]];
const SAD: Layer[] = [
  ...BODY,
  ARMS,
  ...moved(1, [
    ['LOW_EAR_LEFT', 0, 7],
    ['HEAD_LEFT', 1, 7],
    ['SHUT_EYE_LEFT', 5, 11],
    ['FROWN_LEFT', 10, 15],
  ]),
  ['CLOUD', 7, 1],
];
const TYPING: Layer[] = [...CALM, ['LAPTOP_LEFT', 5, 18]];
const ASKING: Layer[] = [...CALM, ['PAW', 9, 19], ['HIGH_ARM', 17, 12]];

const ANIMATIONS: Record<string, Layer[][]> = {
  idle: [
    [...CALM, ARMS],
    [...BODY, ...HEAD, ['SHUT_EYE_LEFT', 5, 12], SMILE, ARMS],
  ],
  waving: [
    [...GLAD, ['PAW', 6, 20], ['RAISED_ARM', 17, 16]],
    [...GLAD, ['PAW', 6, 20], ['HIGH_ARM', 17, 12]],
  ],
  jumping: [
    [...moved(-3, CHEERING), ['STAR', 21, 18], ['STAR', 10, 0]],
    [...CHEERING, ['STAR', 0, 0], ['STAR', 21, 1]],
  ],
  failed: [
    [...SAD, ['RAIN', 7, 5], ['TEAR_LEFT', 6, 14]],
    [...SAD, ['RAIN', 8, 6], ['TEAR_LEFT', 6, 16]],
  ],
  waiting: [
    [...ASKING, ['QUESTION', 10, 0]],
    [...ASKING, ['QUESTION', 11, 0]],
  ],
  running: [
    [...TYPING, ['PAW', 4, 17], ['PAW', 18, 20]],
    [...TYPING, ['PAW', 4, 20], ['PAW', 18, 17]],
  ],
  review: [
    [...CALM, ['PAGE', 3, 18], ['LENS', 13, 8]],
    [...CALM, ['PAGE', 3, 18], ['LENS', 12, 9]],
  ],
};

function paint(layers: Layer[]): string[] {
  const letters = Object.keys(COLOURS);
  const pixels = Array<string>(SIZE * SIZE).fill(CLEAR);
  for (const [stamp, left, top, flipped = false] of layers) {
    for (const [y, row] of STAMPS[stamp].trim().split(/\s+/).entries()) {
      for (const [x, letter] of [...row].entries()) {
        if (letter === CLEAR) continue;
        const digit = letters.indexOf(letter).toString(16);
        const start = (top + y) * SIZE;
        if (!flipped) pixels[start + left + x] = digit;
        if (flipped || stamp.endsWith('_LEFT')) pixels[start + SIZE - 1 - left - x] = digit;
      }
    }
  }
  return Array.from({ length: SIZE }, (_, y) => pixels.slice(y * SIZE, (y + 1) * SIZE).join(''));
}

/** A frame is rows of hex digits that index the palette, with a dot where it is clear. */
export const TERMINAL_FRAMES = {
  palette: Object.values(COLOURS),
  animations: Object.fromEntries(
    Object.entries(ANIMATIONS).map(([name, frames]) => [name, frames.map(paint)]),
  ),
};
