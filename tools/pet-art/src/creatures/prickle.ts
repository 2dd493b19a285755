import { face, facing } from '../face.ts';
import type { Pose } from '../pose.ts';
import { feet, plainFoot, type Creature } from '../rig.ts';
import { INK, box, hose, line, oval, pair, place, shape, solid } from '../svg.ts';

const GREEN = '#6fce73';
const RIB = '#4fb265';
const CLAY = '#e5865a';

/** The flower opens when things go well, and wilts when they do not. */
function flower({ perk, sway }: Pose): string {
  const petals = [0, 72, 144, 216, 288].map((angle) =>
    place({ angle }, shape(oval(0, -11, 7.5, 9), '#ff86ad')),
  );
  const wilt = Math.max(0, -perk);
  return place(
    { x: 18 + wilt * 17, y: -51 + wilt * 12, angle: sway * 18, scale: 0.9 + perk * 0.15 },
    ...petals,
    shape(oval(0, 0, 6.5), '#ffd04d'),
  );
}

const SPINES = 'M33 -37l7 -6M42 -17l9 -3M44 6l9 1M14 -51l2 -8';

export const prickle: Creature = {
  id: 'prickle',
  displayName: 'Prickle',
  description: 'A potted cactus who blooms when the tests pass.',
  shoulder: [38, -52],
  arm: (length) => hose(`M0 0H${length - 3}`, GREEN, 13) + line(`M${length / 2} 0h4`, RIB, 3),
  body: (pose) => feet(pose, plainFoot('#b9623f')),
  head: (pose) =>
    pair(() => line(SPINES, INK, 3)) +
    solid(
      'M-40 48C-50 0 -48 -53 0 -53S50 0 40 48Z',
      GREEN,
      facing(
        pose,
        line(
          'M0 -56V-24M-14 -54Q-24 -42 -27 -26M14 -54Q24 -42 27 -26M-24 30V46M0 34V46M24 30V46',
          RIB,
          3.5,
        ),
      ),
    ) +
    flower(pose) +
    face(pose, { eyeGap: 19, mouthDrop: 11, iris: '#4d7d55' }),
  front: () =>
    solid(
      'M-38 -36L-31 -11Q0 -5 31 -11L38 -36Z',
      CLAY,
      line('M-32 -19l8 -6l8 6l8 -6l8 6l8 -6l8 6l8 -6l8 6', '#fff0d6', 3),
    ) + solid(box(0, -39, 90, 15, 5), CLAY),
};
