import sharp, { type Sharp } from 'sharp';
import { withRim } from './atlas.ts';
import { STANDING } from './pose.ts';
import { drawFrame, type Creature } from './rig.ts';
import { INK, box, clip, line, oval, patch, place, shape, svgDocument } from './svg.ts';

const render = (size: number, ...parts: string[]): Sharp =>
  sharp(Buffer.from(svgDocument('-72 -72 144 144', ...parts)), { density: 288 }).resize(size);

/** The application and tray icons, by file name. */
export function drawIcons(creature: Creature): Record<string, Sharp> {
  const tile = box(0, 0, 132, 132, 30);
  const portrait = drawFrame(creature, {
    ...STANDING,
    tilt: -6,
    perk: 0.6,
    mouth: 'open',
    sway: 1,
  });
  const head = withRim(
    place({ y: 16, scale: 1.08 }, creature.head({ ...STANDING, perk: 0.6, eyes: 'eager' })),
  );
  const badge = shape(oval(38, 38, 31), '#ffc933') + line('M38 21V39M38 55v0.1', INK, 10);
  return {
    'icon.png': render(
      512,
      patch(tile, '#bdf0e4'),
      clip(tile, place({ x: 3, y: 82, scale: 0.88 }, portrait)),
    ),
    'tray.png': render(32, head),
    'tray-attention.png': render(32, head, badge),
  };
}
