import { face } from '../face.ts';
import type { Pose } from '../pose.ts';
import { feet, type Creature } from '../rig.ts';
import { box, clip, hose, line, oval, pair, patch, place, shape, solid } from '../svg.ts';

const SHELL = '#e6eefb';
const STEEL = '#93a3c9';
const TRIM = '#4f9dff';
const GLOW = '#7df5df';

function antenna({ perk, sway }: Pose): string {
  const droop = Math.max(0, -perk);
  const [x, y] = [sway * 7 + droop * 36, -65 - perk * 3 + droop * 9];
  return (
    hose(`M0 -44Q0 -62 ${x} ${y}`, STEEL, 2) +
    shape(oval(x, y, 7), droop > 0.8 ? '#ff6b6b' : '#ffd04d')
  );
}

function screen(pose: Pose): string {
  const glass = box(pose.look[0] * 5, -3, 88, 58, 17);
  const features = face(pose, { eyeGap: 20, mouthDrop: 12, colour: GLOW, iris: '#2fc4c0' });
  const glare = line('M-36 -16Q-35 -24 -27 -25', '#6173a8', 3);
  return (
    shape(glass, '#27305a') +
    clip(glass, place({ x: pose.look[0] * 5 }, glare), place({ y: -5 }, features))
  );
}

export const bolt: Creature = {
  id: 'bolt',
  displayName: 'Bolt',
  description: 'A small robot with a screen for a face and a tell-tale antenna.',
  shoulder: [29, -37],
  arm: (length) => hose(`M0 0H${length}`, STEEL, 5) + shape(oval(length + 1, 0, 8.5), TRIM),
  body: (pose) =>
    solid(
      box(0, -32, 58, 46, 13),
      SHELL,
      patch(box(0, -10, 70, 14, 0), STEEL),
      place({ x: pose.look[0] * 5, y: -31 }, patch('M3 -12L-8 2H-1L-3 12L8 -3H1Z', '#ffb62e')),
    ) + feet(pose, shape('M-11 7V2A12 11 0 0 1 14 2V7Z', TRIM)),
  head: (pose) =>
    antenna(pose) +
    pair(() => solid(box(57, -3, 16, 32, 7), TRIM)) +
    solid(box(0, -4, 110, 80, 25), SHELL) +
    screen(pose),
};
