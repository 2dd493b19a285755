import { BUILT_IN_PET_ID } from '@open-pets/protocol';
import { face, facing } from '../face.ts';
import type { Pose } from '../pose.ts';
import { feet, plainFoot, softArm, type Creature } from '../rig.ts';
import { INK, hose, line, oval, pair, patch, place, shape, solid } from '../svg.ts';

const FUR = '#f88a3d';
const RUST = '#cf5a2c';
const SOCKS = '#8d4a3a';
const CREAM = '#fff3df';
const SCARF = '#27bfae';

const HEAD =
  'M0 -47C30 -47 50 -31 54 -6L62 3L55 7L60 16L51 18C42 33 22 37 0 37' +
  'C-22 37 -42 33 -51 18L-60 16L-55 7L-62 3L-54 -6C-50 -31 -30 -47 0 -47Z';

function tail({ sway }: Pose): string {
  const rings = [-22, -41].map((y) => line(`M-30 ${y - 5}Q0 ${y + 9} 30 ${y - 5}`, RUST, 9));
  return place(
    { x: -18, y: -15, angle: -58 + sway * 14 },
    solid(
      'M-6 4C-24 -12 -27 -50 2 -68C24 -54 22 -16 6 4Z',
      FUR,
      ...rings,
      patch(oval(0, -68, 24, 15), CREAM),
    ),
  );
}

function scarf({ sway }: Pose): string {
  const end = solid('M-6 0L-8 22Q0 26 9 21L6 0Z', SCARF, line('M-10 16H10', CREAM, 3));
  return (
    place({ x: 13, y: -44, angle: -8 + sway * 12 }, end) + hose('M-25 -51Q0 -38 25 -51', SCARF, 9)
  );
}

const ear = ({ perk, look }: Pose, side: number): string =>
  place(
    { x: 33 - side * look[0] * 3, y: -29, angle: 30 - perk * (perk < 0 ? 48 : 14) },
    solid(
      'M-18 6C-21 -14 -11 -32 0 -37C12 -32 21 -14 18 6Z',
      CREAM,
      patch('M-10 8C-12 -8 -6 -21 0 -25C7 -21 12 -8 10 8Z', SOCKS),
    ),
  );

export const pip: Creature = {
  id: BUILT_IN_PET_ID,
  displayName: 'Pip',
  description: 'A red panda in a scarf who keeps an eye on your agents.',
  shoulder: [26, -37],
  arm: (length) => softArm(length, FUR, SOCKS),
  body: (pose) =>
    tail(pose) +
    solid(
      'M-22 -58C-36 -38 -40 -5 -14 -5H14C40 -5 36 -38 22 -58Z',
      FUR,
      patch(oval(pose.look[0] * 6, -22, 18, 19), CREAM),
    ) +
    feet(pose, plainFoot(SOCKS)) +
    scarf(pose),
  head: (pose) =>
    pair((side) => ear(pose, side)) +
    solid(
      HEAD,
      FUR,
      facing(
        pose,
        pair(() => patch('M36 -4C48 -12 70 -6 80 10L50 42L28 34C36 24 32 8 36 -4Z', CREAM)),
        pair(() => place({ x: 19, y: -21, angle: 12 }, patch(oval(0, 0, 7.5, 4.8), CREAM))),
        patch(oval(0, 18, 19, 16), CREAM),
      ),
    ) +
    shape('M-9 -45Q-8 -56 1 -58Q-1 -53 2 -50Q6 -55 12 -53Q8 -50 8 -45', FUR) +
    face(pose, { eyeGap: 23, mouthDrop: 16 }) +
    facing(pose, patch('M-5.5 8Q0 5 5.5 8Q5 13 0 14.5Q-5 13 -5.5 8Z', INK)),
};
