/** A stroke as it is stored and sent. */

export const COLOURS = ['red', 'blue', 'green', 'yellow', 'plain'] as const;
export type Colour = (typeof COLOURS)[number];

/** In the slide's pixels. Pressure runs from 0 to 1. */
export type Point = [x: number, y: number, pressure: number];

export interface Nib {
  colour: Colour;
  /** Its width in the slide's pixels. */
  size: number;
  highlighter?: boolean;
}

export interface Stroke extends Nib {
  /** From `encodePoints`. */
  points: string;
}

/** A longer line goes on as another stroke. */
export const MOST_POINTS = 1000;
export const MOST_BOARDS = 50;

/** Steps in each unit of a point. A quarter of a pixel still looks smooth when the slide is enlarged. */
const STEPS: Point = [4, 4, 15];
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;

/** The point as it will be once it has been stored. */
export const rounded = (point: Point): Point =>
  STEPS.map((steps, axis) => Math.round((point[axis] ?? 0) * steps) / steps) as Point;

/** Each number's difference from the last, as a variable-length quantity. Most points take three characters. */
export function encodePoints(points: readonly Point[]): string {
  const last = [0, 0, 0];
  let text = '';
  for (const point of points) {
    for (const [axis, steps] of STEPS.entries()) {
      const value = Math.round((point[axis] ?? 0) * steps);
      const difference = value - (last[axis] ?? 0);
      last[axis] = value;
      let rest = difference < 0 ? -2 * difference - 1 : 2 * difference;
      for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += DIGITS[BASE + (rest % BASE)];
      text += DIGITS[rest];
    }
  }
  return text;
}

export function decodePoints(text: string): Point[] {
  const differences: number[] = [];
  let [sum, weight] = [0, 1];
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    sum += (digit % BASE) * weight;
    weight *= BASE;
    if (digit >= BASE) continue;
    differences.push(sum % 2 === 0 ? sum / 2 : -(sum + 1) / 2);
    [sum, weight] = [0, 1];
  }
  const points: Point[] = [];
  let [x, y, pressure] = [0, 0, 0];
  for (let index = 0; index + 2 < differences.length; index += 3) {
    x += differences[index] ?? 0;
    y += differences[index + 1] ?? 0;
    pressure += differences[index + 2] ?? 0;
    points.push([x / STEPS[0], y / STEPS[1], pressure / STEPS[2]]);
  }
  return points;
}
