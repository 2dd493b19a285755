import { STANDING, type Pose } from './pose.ts';
import {
  checklist,
  confetti,
  dust,
  flyingCode,
  laptop,
  questionSign,
  rainCloud,
  waveMarks,
} from './props.ts';
import type { Point } from './svg.ts';

type Frame = Partial<Pose>;

/** Frames of a loop. `wave(lag)` is a sine over the loop, `lag` of a loop late. */
function loop(
  count: number,
  draw: (index: number, wave: (lag?: number) => number) => Frame,
): Frame[] {
  return Array.from({ length: count }, (_, index) =>
    draw(index, (lag = 0) => Math.sin((index / count - lag) * 2 * Math.PI)),
  );
}

const bothHands = (x: number, y: number): Pose['hands'] => [
  [-x, y],
  [x, y],
];
const bothFeet = (x: number, y: number): Pose['steps'] => [
  [-x, y],
  [x, y],
];

/** Each is a pose that can be held. The pages show the fifth while the pet sleeps. */
const idle: Frame[] = [
  {},
  { stretch: 1.02, sway: 0.4, perk: 0.2 },
  { stretch: 1.01, sway: 0.8, perk: 0.5, tilt: 3, look: [0.4, -0.1] },
  { stretch: 1, sway: 0.3, perk: 0.2, tilt: 1 },
  { stretch: 0.975, sway: -0.3, perk: -0.2, tilt: -3, nod: 1, eyes: 'closed' },
  { stretch: 0.99, sway: -0.5, tilt: -1 },
];

/** A bounding run: the feet gather under the body on landing, and fly apart in the air. */
const runRight = loop(8, (index, wave) => {
  const air = Math.abs(wave());
  const kick = wave(0.06);
  return {
    lift: 3 + air * 13,
    stretch: 0.94 + air * 0.1,
    lean: 9,
    tilt: -6 + air * 3,
    look: [1, 0],
    mouth: 'open',
    hands: [
      [-36 - kick * 7, -31 - kick * 8],
      [37 - kick * 6, -33 + kick * 9],
    ],
    steps: [
      [5 - air * 20, 3 - air * (8 + kick * 5)],
      [-5 + air * 17, -air * (8 - kick * 5)],
    ],
    perk: 0.3 - Math.abs(wave(0.1)) * 0.8,
    sway: Math.abs(wave(0.12)) * 1.6 - 1,
    scenery: dust((index % 4) / 4),
  };
});

const waveAt = (hand: Point, angle: number, frame: Frame): Frame => ({
  mouth: 'open',
  perk: 0.7,
  hands: [[-33, -28], hand],
  held: waveMarks(...hand, angle),
  ...frame,
});

const waving = [
  waveAt([56, -52], 55, { tilt: -3, lean: -1, sway: -0.5 }),
  waveAt([55, -70], 35, { tilt: -8, lean: -3, sway: 0.4, stretch: 1.03, eyes: 'happy' }),
  waveAt([58, -50], 60, { tilt: -6, lean: -2, sway: 1, eyes: 'happy' }),
  waveAt([55, -68], 35, { tilt: -8, lean: -3, sway: 0.1, stretch: 1.02 }),
];

const cheering: Frame = { eyes: 'happy', mouth: 'open' };
const jumping: Frame[] = [
  { stretch: 0.84, nod: 4, eyes: 'squeezed', hands: bothHands(40, -20), perk: -0.3 },
  {
    ...cheering,
    lift: 15,
    stretch: 1.09,
    hands: bothHands(50, -60),
    steps: bothFeet(-4, 3),
    perk: -0.6,
    sway: -1,
    scenery: confetti(0),
  },
  {
    ...cheering,
    lift: 26,
    tilt: 4,
    hands: bothHands(56, -62),
    steps: bothFeet(10, -7),
    perk: 0.5,
    scenery: confetti(0.35),
  },
  {
    ...cheering,
    lift: 15,
    stretch: 1.04,
    tilt: -3,
    hands: bothHands(55, -50),
    steps: bothFeet(4, 0),
    perk: 1,
    sway: 1,
    scenery: confetti(0.7),
  },
  {
    ...cheering,
    stretch: 0.91,
    nod: 2,
    hands: bothHands(44, -32),
    perk: -0.3,
    sway: 0.4,
    scenery: confetti(1),
  },
];

const failed: Frame[] = [
  {
    stretch: 1.07,
    lift: 4,
    eyes: 'shocked',
    mouth: 'round',
    hands: bothHands(50, -48),
    perk: 1,
    sway: 1,
  },
  {
    eyes: 'shocked',
    mouth: 'frown',
    hands: bothHands(44, -36),
    perk: -0.2,
    scenery: rainCloud(0.55, 0),
  },
  ...loop(6, (index, wave) => {
    const sobbing = index === 2 || index === 3;
    return {
      stretch: 0.91 + (index % 2) * 0.02,
      nod: 5,
      tilt: wave() * 4,
      look: [0, 0.6],
      eyes: sobbing ? 'squeezed' : 'sad',
      mouth: 'frown',
      hands: sobbing ? bothHands(20, -52) : bothHands(31, -20),
      steps: bothFeet(6, 0),
      perk: -1 + wave(0.15) * 0.08,
      sway: -1,
      scenery: rainCloud(1, index),
    };
  }),
];

/** A paw in the air, as in class. No other row faces the viewer under an amber sign. */
const waiting = loop(6, (index, wave) => ({
  stretch: 1.02,
  lean: 3,
  tilt: index < 3 ? 7 : 4,
  eyes: 'eager',
  mouth: 'round',
  hands: [
    [-63 + wave(0.25) * 2, -84 - wave() * 4],
    [14, -27],
  ],
  steps: [
    [0, 0],
    [3, index % 2 ? -8 : 0],
  ],
  perk: 0.8 + wave(0.2) * 0.2,
  sway: wave(0.15),
  scenery: questionSign(Math.round(wave(0.1) * 3)),
}));

const working = loop(6, (index, wave) => {
  const beat = index % 2 ? 1 : -1;
  return {
    stretch: 0.985 + beat * 0.008,
    nod: 1,
    tilt: wave() * 2,
    look: [wave() * 0.4, 0.5],
    eyes: 'focused',
    mouth: 'tongue',
    hands: [
      [-46, -42 + beat * 9],
      [46, -42 - beat * 9],
    ],
    perk: 0.3 + beat * 0.12,
    sway: wave(0.2) * 0.7,
    desk: laptop(),
    scenery: flyingCode(index / 6),
  };
});

const review = loop(6, (index, wave) => {
  const lens: Point = [19 + wave() * 4, -84 + wave(0.25) * 2];
  return {
    tilt: -4 + wave() * 2,
    look: [-0.4 + wave() * 0.3, 0.3],
    mouth: index < 4 ? 'flat' : 'smile',
    hands: [
      [-39, -27],
      [lens[0] + 27, lens[1] + 39],
    ],
    perk: index < 4 ? 0.1 : 0.8,
    sway: wave(0.2) * 0.5,
    held: checklist(Math.ceil(index * 0.6)),
    lens,
  };
});

/** The rows of the atlas, in the order that the pack format fixes. */
export const ROWS: Pose[][] = [
  idle,
  runRight,
  runRight.map((frame) => ({ ...frame, mirrored: true })),
  waving,
  jumping,
  failed,
  waiting,
  working,
  review,
].map((frames) => frames.map((frame) => ({ ...STANDING, ...frame })));
