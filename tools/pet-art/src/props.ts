import { INK, WHITE, box, clip, hose, line, oval, patch, place, shape, solid } from './svg.ts';

const GOLD = '#ffd04d';
const SKY = '#6cc7ff';
const PARTY = [GOLD, '#ff7d9c', '#5fdcb4', SKY];

const STAR = 'M0 -11Q2 -2 11 0Q2 2 0 11Q-2 2 -11 0Q-2 -2 0 -11Z';

const sparkle = (x: number, y: number, scale: number, colour = GOLD): string =>
  place({ x, y, scale }, shape(STAR, colour));

/** Stars that fly out from the pet as `progress` goes from 0 to 1. */
export function confetti(progress: number): string {
  const angles = [-115, -80, -48, 48, 80, 115];
  return angles
    .map((degrees, index) => {
      const angle = (degrees * Math.PI) / 180;
      const reach = 70 + progress * 11;
      const y = -104 - Math.cos(angle) * reach * 1.25 + progress * progress * 22;
      const size = (index % 2 ? 0.95 : 0.7) * (1.15 - Math.abs(progress - 0.4));
      return sparkle(Math.sin(angle) * reach, y, size, PARTY[index % PARTY.length]);
    })
    .join('');
}

/** A puff kicked up by a foot, which drifts back and shrinks as `age` goes from 0 to 1. */
export const dust = (age: number): string =>
  place(
    { x: -46 - age * 38, y: -4 - age * 7, scale: 1 - age * 0.7 },
    shape('M-9 5A6 6 0 0 1 -7 -6A7 7 0 0 1 6 -5A5.5 5.5 0 0 1 8 5Z', '#f1e9e2'),
  );

export function rainCloud(size: number, frame: number): string {
  const drops = [-20, 0, 20].map((x, index) => {
    const y = 17 + ((frame + index * 2) % 3) * 7;
    return patch(`M${x} ${y - 5}q7 10 0 11q-7 -1 0 -11Z`, SKY);
  });
  const cloud =
    'M-26 12A11 11 0 0 1 -25 -10A17 15 0 0 1 6 -14A12 11 0 0 1 24 -8A10 10 0 0 1 26 12Z';
  return place({ y: -166, scale: size }, ...drops, solid(cloud, '#a3abc9'));
}

/** Seen from behind, so the pet looks over the lid. */
export function laptop(): string {
  const toes = [-6.5, 0, 6.5].map((x) => patch(oval(x, x === 0 ? -29 : -26, 2.7), WHITE));
  return (
    shape(box(0, -1, 88, 9, 4), '#aab4d4') +
    solid('M-37 -3L-41 -38Q-42 -44 -35 -44H35Q42 -44 41 -38L37 -3Z', '#6f7cb0') +
    toes.join('') +
    patch(oval(0, -19.5, 6, 4.8), WHITE)
  );
}

const GLYPHS = ['M-5 -7L-12 0L-5 7M5 -7L12 0L5 7', 'M-10 -7L-2 0L-10 7M4 8H12'];

/** Bits of code that rise on both sides, half a cycle apart. */
export function flyingCode(phase: number): string {
  return GLYPHS.map((glyph, index) => {
    const age = (phase + index / 2) % 1;
    const side = index === 0 ? -1 : 1;
    return place(
      {
        x: side * (70 + age * 5),
        y: -104 - age * 68,
        angle: side * age * 18,
        scale: 0.75 + Math.sin(age * Math.PI) * 0.35,
      },
      line(glyph, INK, 9),
      line(glyph, index === 0 ? '#6ff0c0' : GOLD, 4.4),
    );
  }).join('');
}

/** A page whose first `ticked` lines have been checked. */
export function checklist(ticked: number): string {
  const rows = [-13, -1, 11].map(
    (y, index) =>
      line(`M0 ${y}H11`, '#aab4d4', 3) +
      (index < ticked
        ? line(`M-13 ${y}l3 3l5 -7`, '#1fb583', 3)
        : patch(oval(-9, y, 2), '#aab4d4')),
  );
  return place({ x: -55, y: -42, angle: -12 }, shape(box(0, 0, 38, 48, 4), WHITE), ...rows);
}

/** A magnifying glass that really enlarges `scene`. */
export function magnifier(
  [x, y]: readonly [number, number],
  [handX, handY]: readonly [number, number],
  scene: string,
): string {
  const zoom = 1.55;
  const lens = oval(x, y, 22);
  return (
    hose(`M${x} ${y}L${handX} ${handY}`, '#a9673f', 5) +
    patch(lens, '#dff4ff') +
    clip(lens, place({ x: x * (1 - zoom), y: y * (1 - zoom), scale: zoom }, scene)) +
    place({ opacity: 0.22 }, patch(lens, '#bfeaff')) +
    hose(lens, GOLD, 3)
  );
}

/** Arcs beside a waving hand. */
export const waveMarks = (x: number, y: number, angle: number): string =>
  place({ x, y, angle }, line('M-9 -17Q0 -21 9 -17', INK, 3), line('M-6 -25Q0 -28 6 -25', INK, 3));

/** A speech bubble with a question mark, in the amber that means "needs you" on the pages. */
export const questionSign = (bob: number): string =>
  place(
    { x: 66, y: -169 + bob },
    shape('M-15 15A21 21 0 1 1 -4 20.6L-19 29Z', '#ffb62e'),
    line('M-7 -6C-7 -16 8 -16 8 -6C8 -1 0 -1 0 4', INK, 5),
    patch(oval(0, 12, 3), INK),
  );
