import type { Eyes, Mouth, Pose } from './pose.ts';
import { INK, WHITE, clip, line, mirror, oval, patch, place, shape } from './svg.ts';

export interface FaceStyle {
  /** From the middle of the face to the middle of an eye. */
  eyeGap: number;
  /** How far the mouth is below the eyes. Without it the creature draws its own. */
  mouthDrop?: number;
  colour?: string;
  /** The glow at the bottom of an open eye. */
  iris?: string;
  blush?: string;
}

const TEAR = '#8fd8ff';
const TONGUE = '#ff8496';

/** Highlights are lit from the left in both eyes, so only lids and brows use `side`. */
function eye(kind: Eyes, side: number, { colour = INK, iris = '#8a5568' }: FaceStyle): string {
  const sided = (part: string): string => (side < 0 ? mirror(part) : part);
  const ball =
    patch(oval(0, 0, 8, 10), colour) +
    patch(oval(0, 5, 5, 3.2), iris) +
    patch(oval(-2.4, -3.8, 3.3), WHITE) +
    patch(oval(3.2, 2.6, 1.5), WHITE);
  switch (kind) {
    case 'open':
      return ball;
    case 'eager':
      return place({ scale: 1.2 }, ball);
    case 'happy':
      return line('M-8 3Q0 -10 8 3', colour, 4.2);
    case 'closed':
      return line('M-8 1Q0 9 8 1', colour, 4);
    case 'squeezed':
      return sided(line('M7 -6L-6 0L7 6', colour, 4.2));
    case 'shocked':
      return shape(oval(0, 0, 9.5, 11), WHITE) + patch(oval(0, 0, 3), INK);
    case 'focused':
      return place({ y: 1, scale: 0.95 }, ball) + sided(line('M-6 -14Q0 -17 6 -16', colour, 2.6));
    case 'sad':
      return ball + patch(oval(0, 9, 9, 3.4), TEAR) + sided(line('M-6 -18Q0 -13 8 -13', colour, 3));
  }
}

function mouth(kind: Mouth, colour: string): string {
  const grin = 'M-8 -1Q0 1 8 -1Q8 12 0 12Q-8 12 -8 -1Z';
  switch (kind) {
    case 'smile':
      return line('M-8 0Q-4 6 0 0Q4 6 8 0', colour, 2.8);
    case 'open':
      return (
        patch(grin, '#7a2a44') +
        clip(grin, patch(oval(0, 11, 7, 6), TONGUE)) +
        line(grin, colour, 2.6)
      );
    case 'round':
      return patch(oval(0, 4, 3.6, 4.4), colour);
    case 'frown':
      return line('M-7 7Q0 -1 7 7', colour, 2.8);
    case 'flat':
      return line('M-4 4L5 2.5', colour, 2.8);
    case 'tongue':
      return patch(oval(3, 5.5, 3.6, 4.4), TONGUE) + line('M-7 1Q0 5 7 1', colour, 2.8);
  }
}

/** Moves markings with the gaze, which is what makes a flat head seem to turn. */
export const facing = ({ look }: Pose, ...parts: string[]): string =>
  place({ x: look[0] * 11, y: look[1] * 6 }, ...parts);

/** Eyes, cheeks and mouth, with the origin between the eyes. */
export function face(pose: Pose, style: FaceStyle): string {
  const { eyeGap, mouthDrop, colour = INK, blush = '#ff7d8e' } = style;
  const halves = [-1, 1].map(
    (side) =>
      place({ x: side * (eyeGap + 11), y: 13, opacity: 0.6 }, patch(oval(0, 0, 7.5, 4.6), blush)) +
      place({ x: side * eyeGap }, eye(pose.eyes, side, style)),
  );
  const lips = mouthDrop === undefined ? '' : place({ y: mouthDrop }, mouth(pose.mouth, colour));
  return facing(pose, ...halves, lips);
}
