import type { Pose } from './pose.ts';
import { magnifier } from './props.ts';
import { clip, line, mirror, oval, patch, place, shape, type Point } from './svg.ts';

/** A creature draws its parts, and the rig moves them. */
export interface Creature {
  id: string;
  displayName: string;
  description: string;
  /** The right shoulder. The left one mirrors it. */
  shoulder: Point;
  /** Everything below the head, with the origin on the ground. */
  body(pose: Pose): string;
  /** The origin is between the eyes. */
  head(pose: Pose): string;
  /** What covers the head, with the origin on the ground. */
  front?(pose: Pose): string;
  /** A right arm that starts at the origin and points along the x axis. */
  arm(length: number): string;
}

const EYE_LEVEL = -85;
const NECK = -52;

/** An arm that swells into a paw. Its outline is open at the shoulder, so it grows out of the body. */
export function softArm(length: number, fill: string, paw = fill): string {
  const outline = `M0 -7L${length} -8.5A8.5 8.5 0 0 1 ${length} 8.5L0 7`;
  const whole = `${outline}A7 7 0 0 1 0 -7`;
  return patch(whole, fill) + clip(whole, patch(oval(length + 5, 0, 13), paw)) + line(outline);
}

/** Puts a right foot and its mirror image where the pose has them. */
export const feet = (pose: Pose, foot: string, gap = 17): string =>
  pose.steps
    .map(([x, y], index) =>
      place(
        { x: x + (index ? gap : -gap), y: y - 5, angle: index ? y * 2 : -y * 2 },
        index ? foot : mirror(foot),
      ),
    )
    .join('');

export const plainFoot = (fill: string): string => shape(oval(1, 0, 13, 8), fill);

function arms(creature: Creature, pose: Pose): string {
  const [shoulderX, shoulderY] = creature.shoulder;
  const reach = (x: number, y: number): string => {
    const [dx, dy] = [x - shoulderX, y - shoulderY];
    const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
    return place({ x: shoulderX, y: shoulderY, angle }, creature.arm(Math.hypot(dx, dy)));
  };
  const [left, right] = pose.hands;
  return mirror(reach(-left[0], left[1])) + reach(...right);
}

/** One frame, with the origin on the ground. */
export function drawFrame(creature: Creature, pose: Pose): string {
  const head = place(
    { y: NECK + pose.nod, angle: pose.tilt },
    place({ y: EYE_LEVEL - NECK }, creature.head(pose)),
  );
  const figure = place(
    { y: -pose.lift, angle: pose.lean, scale: [1 + (1 - pose.stretch) * 0.8, pose.stretch] },
    creature.body(pose),
    head,
    creature.front?.(pose) ?? '',
    pose.held,
    pose.lens ? magnifier(pose.lens, pose.hands[1], head) : '',
    arms(creature, pose),
  );
  const frame = figure + pose.desk + pose.scenery;
  return pose.mirrored ? mirror(frame) : frame;
}
