import { face, facing } from '../face.ts';
import type { Pose } from '../pose.ts';
import { feet, type Creature } from '../rig.ts';
import { line, oval, pair, patch, place, shape, solid } from '../svg.ts';

const FEATHERS = '#9480e0';
const WING = '#6d5abd';
const DOWN = '#f6efff';
const HORN = '#ffbb3d';

const FACE_DISC =
  'M0 -17C10 -36 46 -32 46 0C46 24 22 30 0 26C-22 30 -46 24 -46 0C-46 -32 -10 -36 0 -17Z';

function wing(length: number): string {
  const tip = length + 14;
  return shape(
    `M-6 0Q-4 -14 ${tip / 2} -13Q${tip} -12 ${tip + 2} -5Q${tip} -1 ${tip - 5} -1Q${tip} 6 ${tip - 11} 6Q${tip - 9} 13 ${tip / 3} 12Q-6 11 -6 0Z`,
    WING,
  );
}

const tuft = ({ perk }: Pose): string =>
  place(
    { x: 33, y: -35, angle: 14 - perk * (perk < 0 ? 55 : 16) },
    shape('M-16 2Q-8 -18 9 -29Q8 -20 8 -16Q13 -19 18 -19Q18 -2 12 10Z', WING),
  );

function beak({ mouth }: Pose): string {
  const gape = mouth === 'open' || mouth === 'round' ? shape(oval(0, 17, 5.5, 7), '#e5566f') : '';
  return gape + shape('M-7 7Q0 1 7 7Q5 14 0 18Q-5 14 -7 7Z', HORN);
}

function breast({ look }: Pose): string {
  const scallops = [
    [-13, -35],
    [0, -35],
    [13, -35],
    [-7, -23],
    [7, -23],
  ];
  const marks = scallops.map(([x, y]) => `M${x} ${y}m-4 0q4 6 8 0`).join('');
  return place({ x: look[0] * 7 }, patch(oval(0, -28, 28, 26), DOWN), line(marks, FEATHERS, 2.6));
}

export const otus: Creature = {
  id: 'otus',
  displayName: 'Otus',
  description: 'A round owl who is still up, however late you work.',
  shoulder: [39, -46],
  arm: wing,
  body: (pose) =>
    place(
      { x: -30, y: -18, angle: pose.sway * 14 },
      shape('M4 -12L-26 -10Q-28 -3 -21 -1Q-25 7 -16 8L8 8Z', WING),
    ) +
    solid('M-44 -80C-56 -36 -42 -5 0 -5S56 -36 44 -80Z', FEATHERS, breast(pose)) +
    feet(pose, shape('M-11 4Q-12 -5 0 -5T12 4Q9 9 4 5Q0 9 -3 5Q-8 9 -11 4Z', HORN)),
  head: (pose) =>
    pair(() => tuft(pose)) +
    solid(
      'M0 -47C36 -47 55 -30 55 -2C55 24 34 34 0 34S-55 24 -55 -2C-55 -30 -36 -47 0 -47Z',
      FEATHERS,
      facing(pose, patch(FACE_DISC, DOWN)),
    ) +
    place({ y: -2, scale: 1.15 }, face(pose, { eyeGap: 19, iris: '#e59a2f' })) +
    facing(pose, beak(pose)),
};
