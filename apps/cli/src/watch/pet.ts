import { ANIMATION_OF, type Reaction } from '@open-pets/protocol';
import art from './pet-frames.json' with { type: 'json' };

export const PET_COLUMNS = 24;
export const PET_ROWS = 12;

/** How long each of an animation's two frames shows. Idle's second is a blink. */
const IDLE_MS = [5_800, 200] as const;
const MOVING_MS = [400, 400] as const;

/** Without colour, pixels darker than this are left blank, so that the face still shows. */
const DARK = 130;

type Rgb = readonly number[];

const PALETTE: Rgb[] = art.palette.map((hex) => [...Buffer.from(hex.slice(1), 'hex')]);

const pixel = (row: string | undefined, column: number): Rgb | undefined =>
  PALETTE[parseInt(row?.[column] ?? '', 16)];

function colourCode(rgb: Rgb, colourDepth: number): string {
  if (colourDepth >= 24) return `2;${rgb.join(';')}`;
  // The six steps of the 256-colour cube are 0, 95, and then 40 apart.
  const steps = rgb.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  return `5;${16 + steps.reduce((index, step) => index * 6 + step)}`;
}

function plainCell(upper: Rgb | undefined, lower: Rgb | undefined): string {
  const isLit = (rgb: Rgb = [0]): boolean => rgb.reduce((a, b) => a + b) / 3 >= DARK;
  if (isLit(upper)) return isLit(lower) ? '█' : '▀';
  return isLit(lower) ? '▄' : ' ';
}

/** A character cell holds two pixels, one above the other. */
function cell(upper: Rgb | undefined, lower: Rgb | undefined, colourDepth: number): string {
  if (colourDepth < 8) return plainCell(upper, lower);
  const drawn = upper ?? lower;
  if (!drawn) return ' ';
  const behind = upper && lower ? `;48;${colourCode(lower, colourDepth)}` : '';
  return `\x1b[38;${colourCode(drawn, colourDepth)}${behind}m${upper ? '▀' : '▄'}\x1b[m`;
}

function draw(frame: readonly string[], colourDepth: number): string[] {
  return Array.from({ length: PET_ROWS }, (_, row) =>
    Array.from({ length: PET_COLUMNS }, (_, column) =>
      cell(pixel(frame[row * 2], column), pixel(frame[row * 2 + 1], column), colourDepth),
    ).join(''),
  );
}

const drawn = new Map<string, string[]>();

/** The pet's lines at a moment, and how long they stay so. */
export function petAt(
  reaction: Reaction,
  now: number,
  colourDepth: number,
): { lines: string[]; changesInMs: number } {
  const animation = ANIMATION_OF[reaction];
  const [first, second] = animation === 'idle' ? IDLE_MS : MOVING_MS;
  const phase = now % (first + second);
  const index = phase < first ? 0 : 1;

  const key = `${animation} ${index} ${colourDepth}`;
  const lines = drawn.get(key) ?? draw(art.animations[animation][index] ?? [], colourDepth);
  drawn.set(key, lines);
  return { lines, changesInMs: (index === 0 ? first : first + second) - phase };
}
