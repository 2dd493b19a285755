import { face, facing } from '../face.ts';
import type { Pose } from '../pose.ts';
import { feet, plainFoot, softArm, type Creature } from '../rig.ts';
import { line, oval, pair, patch, place, shape, solid } from '../svg.ts';

const SKIN = '#ffc4d6';
const BELLY = '#fff0f3';
const GILL = '#f8649b';

const FROND = 'M0 -4Q3 -11 9 -8Q14 -13 19 -8Q26 -10 27 -5Q35 0 27 5Q26 10 19 8Q14 13 9 8Q3 11 0 4Z';

function gills({ perk, sway }: Pose): string {
  const roots = [
    [50, 6, 14],
    [47, -15, -22],
    [32, -31, -56],
  ] as const;
  return roots
    .map(([x, y, angle], index) =>
      place(
        {
          x,
          y,
          angle: angle - perk * (perk < 0 ? 42 : 12) + sway * (index - 1) * 5,
          scale: 0.8 + index * 0.12,
        },
        shape(FROND, GILL),
        line('M0 0H21', SKIN, 3),
      ),
    )
    .join('');
}

const tail = ({ sway }: Pose): string =>
  place(
    { x: -18, y: -17, angle: sway * 13 },
    shape('M4 -14C-18 -24 -34 -20 -54 -36C-62 -4 -36 16 4 10Z', '#ff9cbf'),
    patch('M4 -9C-16 -10 -30 -8 -45 -21C-40 -2 -22 7 4 5Z', SKIN),
  );

export const lottie: Creature = {
  id: 'lottie',
  displayName: 'Lottie',
  description: 'An axolotl whose gills give away every mood.',
  shoulder: [24, -37],
  arm: (length) => softArm(length, SKIN),
  body: (pose) =>
    tail(pose) +
    solid(
      'M-20 -58C-33 -38 -38 -5 -13 -5H13C38 -5 33 -38 20 -58Z',
      SKIN,
      patch(oval(pose.look[0] * 6, -23, 17, 20), BELLY),
    ) +
    feet(pose, plainFoot(SKIN)),
  head: (pose) =>
    pair(() => gills(pose)) +
    solid(
      'M0 -42C34 -42 56 -22 56 4C56 28 32 37 0 37S-56 28 -56 4C-56 -22 -34 -42 0 -42Z',
      SKIN,
      facing(pose, patch(oval(0, -27, 5, 4) + oval(-12, -22, 3) + oval(12, -22, 3), '#ff9cbf')),
    ) +
    place({ y: 2 }, face(pose, { eyeGap: 27, mouthDrop: 9, iris: '#b2568a' })),
};
