import { face, facing } from '../face.ts';
import type { Pose } from '../pose.ts';
import type { Creature } from '../rig.ts';
import { WHITE, hose, line, oval, pair, patch, place, shape, solid } from '../svg.ts';

const SKIN = '#58b9f5';
const DEEP = '#3b8fdb';
const PALE = '#c9ecff';

/** The inner tentacles take the steps, and the outer ones curl with the sway. */
function legs({ steps, sway }: Pose): string {
  const walking = steps.map(([x, y], index) => {
    const side = index ? 1 : -1;
    return `M${side * 12} -54C${side * 8} -26 ${side * 10 + x} ${y - 2} ${side * 26 + x} ${y - 9}`;
  });
  const curl = (side: number): string =>
    hose(`M22 -54C26 -24 40 -6 53 -12Q62 -17 ${57 + side * sway * 5} ${-27 - sway * 3}`, DEEP, 11);
  return pair(curl) + hose(walking.join(''), SKIN, 16);
}

const sailorHat = ({ perk }: Pose): string =>
  place(
    { x: 14 - Math.min(0, perk) * 14, y: -49 - perk * 4, angle: 14 - Math.min(0, perk) * 18 },
    shape('M-16 -6Q0 -36 16 -6Z', WHITE),
    solid(
      'M-19 4L-24 -10Q0 -15 24 -10L19 4Q0 0 -19 4Z',
      WHITE,
      line('M-24 -3Q0 -8 24 -3', '#ef4f55', 3),
    ),
  );

export const inky: Creature = {
  id: 'inky',
  displayName: 'Inky',
  description: 'An octopus with an arm for every agent.',
  shoulder: [30, -46],
  arm: (length) =>
    hose(`M0 0Q${length * 0.7} 8 ${length + 3} -2`, SKIN, 10) +
    patch(oval(length, -0.5, 2.2) + oval(length - 8, 3, 2.2), PALE),
  body: legs,
  head: (pose) =>
    solid(
      'M0 -52C36 -52 57 -28 57 0C57 28 34 42 0 42S-57 28 -57 0C-57 -28 -36 -52 0 -52Z',
      SKIN,
      facing(pose, patch(oval(-30, -28, 8, 6) + oval(-15, -38, 4) + oval(-42, -15, 3), PALE)),
    ) +
    sailorHat(pose) +
    place({ y: 5 }, face(pose, { eyeGap: 23, mouthDrop: 11, iris: '#4a6fc0', blush: '#ff8fb8' })),
};
