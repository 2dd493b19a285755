import { face } from '../face.ts';
import type { Pose } from '../pose.ts';
import { feet, plainFoot, softArm, type Creature } from '../rig.ts';
import { WHITE, oval, patch, place, shape, solid } from '../svg.ts';

const STEM = '#fff0d6';
const CAP = '#ef4f55';
const BOOTS = '#a9734d';

/** The brim lifts and sags like a pair of ears. */
function cap({ perk, sway, look }: Pose): string {
  const brim = -14 - perk * (perk < 0 ? 16 : 4);
  const dome = `M0 -70C38 -70 66 -44 69 ${brim - 4}Q69 ${brim + 5} 56 ${brim + 1}Q0 -31 -56 ${brim + 1}Q-69 ${brim + 5} -69 ${brim - 4}C-66 -44 -38 -70 0 -70Z`;
  const spots =
    oval(-24, -50, 12, 9) +
    oval(17, -61, 9, 6) +
    oval(40, -38, 11, 9) +
    oval(-52, -28, 7) +
    oval(5, -38, 6, 5);
  return place(
    { angle: sway * 2 },
    solid(dome, CAP, place({ x: look[0] * 7 }, patch(spots, WHITE))),
  );
}

export const nita: Creature = {
  id: 'nita',
  displayName: 'Nita',
  description: 'A toadstool in boots who sprang up overnight beside your terminal.',
  shoulder: [29, -37],
  arm: (length) => softArm(length, STEM),
  body: (pose) =>
    solid('M-24 -60C-36 -40 -42 -6 -14 -6H14C42 -6 36 -40 24 -60Z', STEM) +
    shape(
      'M-26 -56L-35 -41Q-26 -34 -18 -40Q-9 -30 0 -38Q9 -30 18 -40Q26 -34 35 -41L26 -56Z',
      '#8fd06a',
    ) +
    feet(pose, plainFoot(BOOTS)),
  head: (pose) =>
    shape(oval(0, -12, 60, 19), '#e8bd9a') +
    solid('M-36 -34C-52 0 -52 36 0 36S52 0 36 -34Z', STEM) +
    place({ y: 4 }, face(pose, { eyeGap: 19, mouthDrop: 12 })) +
    cap(pose),
};
