import { decodePoints, type Point, type Stroke } from './stroke.ts';

const decoded = new WeakMap<Stroke, Point[]>();

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance(point, [from[0] + share * dx, from[1] + share * dy, 0]);
}

/** Positive on one side of the line, and negative on the other. */
const sideOf = (point: Point, from: Point, to: Point): number =>
  (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

function distanceBetweenLines(a: Point, b: Point, c: Point, d: Point): number {
  const cross = sideOf(a, c, d) * sideOf(b, c, d) < 0 && sideOf(c, a, b) * sideOf(d, a, b) < 0;
  if (cross) return 0;
  return Math.min(
    distanceToLine(a, c, d),
    distanceToLine(b, c, d),
    distanceToLine(c, a, b),
    distanceToLine(d, a, b),
  );
}

/** Adds points along any straight piece that is longer than `most`. */
export function subdivided(points: Point[], most: number): Point[] {
  return points.flatMap((point, index) => {
    const from = points[index - 1] ?? point;
    const length = Math.max(1, Math.ceil(distance(from, point) / most));
    const at = (share: number, axis: 0 | 1 | 2): number => from[axis] + share * (point[axis] - from[axis]);
    const shares = Array.from({ length }, (_, piece) => (piece + 1) / length);
    return shares.map((share): Point => [at(share, 0), at(share, 1), at(share, 2)]);
  });
}

/** Whether an eraser that moves in a straight line touches the stroke. */
export function touches(stroke: Stroke, from: Point, to: Point, radius: number): boolean {
  const points = decoded.get(stroke) ?? decodePoints(stroke.points);
  decoded.set(stroke, points);
  const reach = radius + stroke.size / 2;
  return points.some(
    (point, index) => distanceBetweenLines(points[index - 1] ?? point, point, from, to) <= reach,
  );
}
