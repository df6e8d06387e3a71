/** Lays out a cloud so that each word stays where it was, unless a larger one has grown into its place. */
export interface Size {
  width: number;
  height: number;
}

export interface Measured {
  key: string;
  count: number;
  /** Its width at a font size of 1. */
  width: number;
}

/** A word's box, with its centre measured from the centre of the cloud. */
export interface Spot extends Size {
  x: number;
  y: number;
  fontSize: number;
}

export const LINE_HEIGHT = 1.15;
const SMALLEST = 20;
const LARGEST = 104;
const FONT_STEP = 4;
const MOST_COVERED = 0.35;
// A word arrives with more room than it needs to stay, so it can grow a little before anything moves.
const GAP_TO_ARRIVE = 14;
const GAP_TO_STAY = 4;

/** From 0 to 1. The first few repeats count for little, or the second "tools" would fill the slide. */
export function weight(count: number, most: number): number {
  return Math.sqrt((count - 1) / Math.max(most - 1, 8));
}

function boxes(words: readonly Measured[], area: Size): (Omit<Spot, 'x' | 'y'> & { key: string })[] {
  const most = Math.max(...words.map(({ count }) => count));
  for (let largest = LARGEST; ; largest -= 3 * FONT_STEP) {
    const sized = words.map(({ key, count, width }) => {
      const growth = Math.round((weight(count, most) * (largest - SMALLEST)) / FONT_STEP) * FONT_STEP;
      const wanted = Math.max(SMALLEST + growth, largest / 3);
      const fontSize = Math.floor(Math.min(wanted, Math.max(SMALLEST, (0.8 * area.width) / width)));
      return { key, fontSize, width: Math.min(width * fontSize, area.width), height: fontSize * LINE_HEIGHT };
    });
    const covered = sized.reduce((sum, { width, height }) => sum + width * height, 0);
    if (covered <= MOST_COVERED * area.width * area.height || largest <= 2.5 * SMALLEST) return sized;
  }
}

function isFree(spot: Spot, taken: readonly Spot[], area: Size, gap: number): boolean {
  if (2 * Math.abs(spot.x) + spot.width > area.width) return false;
  if (2 * Math.abs(spot.y) + spot.height > area.height) return false;
  return taken.every(
    (other) =>
      Math.abs(spot.x - other.x) >= (spot.width + other.width) / 2 + 2 * gap ||
      Math.abs(spot.y - other.y) >= (spot.height + other.height) / 2 + gap / 2,
  );
}

/** Searches outwards in a sunflower's spiral, stretched to the cloud's shape. */
function nearestFree(from: Spot, taken: readonly Spot[], area: Size, gap: number): Spot | undefined {
  const tries = 2500;
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  const spot = { ...from };
  for (let index = 0; index < tries; index++) {
    const reach = 0.8 * (index / tries) ** 0.7;
    spot.x = from.x + Math.round(reach * area.width * Math.cos(index * goldenAngle));
    spot.y = from.y + Math.round(reach * area.height * Math.sin(index * goldenAngle));
    if (isFree(spot, taken, area, gap)) return spot;
  }
  return undefined;
}

/** By key. A word for which there is no room is left out, and the rarest go first. */
export function layOut(
  words: readonly Measured[],
  area: Size,
  before: ReadonlyMap<string, Spot>,
): Map<string, Spot> {
  const isNew = (key: string): number => (before.has(key) ? 0 : 1);
  const queue = boxes(words, area).sort((a, b) => b.fontSize - a.fontSize || isNew(a.key) - isNew(b.key));
  const spots = new Map<string, Spot>();
  for (const { key, ...box } of queue) {
    const old = before.get(key);
    const taken = [...spots.values()];
    const wanted = { ...box, x: old?.x ?? 0, y: old?.y ?? 0 };
    const spot =
      (old ? undefined : nearestFree(wanted, taken, area, GAP_TO_ARRIVE)) ??
      nearestFree(wanted, taken, area, GAP_TO_STAY);
    if (spot) spots.set(key, spot);
  }
  return spots;
}
