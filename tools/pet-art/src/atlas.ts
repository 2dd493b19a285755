import sharp from 'sharp';
import { ROWS } from './animations.ts';
import { drawFrame, type Creature } from './rig.ts';
import { WHITE, place, svgDocument } from './svg.ts';

const CELL = { width: 192, height: 208 };
const COLUMNS = 8;
const GROUND = 198;

/** A thin pale rim, like a sticker's, keeps dark outlines visible on a dark desktop. */
export const withRim = (drawing: string): string => `
  <filter id="rim" x="-10%" y="-10%" width="120%" height="120%">
    <feGaussianBlur in="SourceAlpha" stdDeviation="1.2"/>
    <feComponentTransfer result="spread"><feFuncA type="linear" slope="7" intercept="-0.35"/></feComponentTransfer>
    <feFlood flood-color="${WHITE}" flood-opacity="0.55"/>
    <feComposite in2="spread" operator="in"/>
    <feComposite in="SourceGraphic"/>
  </filter>
  <g filter="url(#rim)">${drawing}</g>`;

/** The creature's sprite sheet as WebP: a row for each animation, filled from the left. */
export async function drawAtlas(creature: Creature): Promise<Buffer> {
  const cells = ROWS.flatMap((poses, row) =>
    poses.map((pose, column) => {
      const frame = place({ x: CELL.width / 2, y: GROUND }, drawFrame(creature, pose));
      const svg = svgDocument(`0 0 ${CELL.width} ${CELL.height}`, withRim(frame));
      return { input: Buffer.from(svg), left: column * CELL.width, top: row * CELL.height };
    }),
  );
  const size = { width: COLUMNS * CELL.width, height: ROWS.length * CELL.height };
  // Flat colours survive a palette, and lossless WebP of one is smaller and crisper than lossy.
  const indexed = await sharp({ create: { ...size, channels: 4, background: '#0000' } })
    .composite(cells)
    .png({ palette: true, dither: 0 })
    .toBuffer();
  return sharp(indexed).webp({ lossless: true, effort: 5 }).toBuffer();
}
