export type Point = readonly [x: number, y: number];

/** Every outline has this colour and weight, which makes the pets one family. */
export const INK = '#3b2436';
const LINE = 3.5;
export const WHITE = '#fffdf8';

const OUTLINE = `stroke="${INK}" stroke-width="${LINE}"`;

export const shape = (path: string, fill: string): string =>
  `<path d="${path}" fill="${fill}" ${OUTLINE}/>`;

/** A shape with no outline. */
export const patch = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, colour = INK, width = LINE): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline: a limb, a stalk or a handle. */
export const hose = (path: string, fill: string, width: number): string =>
  line(path, INK, width + 2 * LINE) + line(path, fill, width);

/** The path of an ellipse. */
export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** The path of a rounded rectangle, given its centre. */
export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return (
    `M${x - across / 2} ${y - height / 2}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`
  );
}

export interface Placement {
  x?: number;
  y?: number;
  /** Degrees, clockwise. */
  angle?: number;
  scale?: number | Point;
  opacity?: number;
}

/** Scales and turns the parts about their origin, then moves them. */
export function place(placement: Placement, ...parts: string[]): string {
  const { x = 0, y = 0, angle = 0, scale = 1, opacity = 1 } = placement;
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${String(scale)})`;
  return `<g transform="${transform}" opacity="${opacity}">${parts.join('')}</g>`;
}

export const mirror = (part: string): string => place({ scale: [-1, 1] }, part);

/** Draws a right-hand part and its mirror image. `side` is -1 on the left and 1 on the right. */
export const pair = (draw: (side: number) => string): string => mirror(draw(-1)) + draw(1);

let clipCount = 0;

export function clip(path: string, ...parts: string[]): string {
  const id = `clip${clipCount++}`;
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${parts.join('')}</g>`;
}

/** An outlined shape, lit from the upper left, with markings that stay inside it. */
export function solid(path: string, fill: string, ...markings: string[]): string {
  const outside = `M-300 -300h600v600h-600Z${path}`;
  const shade = `<path d="${outside}" fill-rule="evenodd" fill="#5a1f55" opacity="0.14" transform="translate(-4 -6)"/>`;
  return patch(path, fill) + clip(path, ...markings, shade) + line(path);
}

export const svgDocument = (viewBox: string, ...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round">${parts.join('')}</svg>`;
