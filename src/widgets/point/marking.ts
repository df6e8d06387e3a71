import type { Marking } from '../question-base/marking.ts';

/** A place on a picture, in hundredths of its width from the left and of its height from the top. */
export interface Spot {
  x: number;
  y: number;
}

/** A circle about a spot, whose radius is in hundredths of the picture's width, or a box whose top left corner it is. */
export type Region = (Spot & { radius: number }) | (Spot & { width: number; height: number });

export interface Picture {
  alt: string;
  /** Only so that a changed picture begins a new round. */
  file: string;
  /** Its width over its height. */
  ratio: number;
}

export interface Point {
  /** A listing's lines, or else a picture. */
  question: { lines: string[]; picture?: Picture };
  /** A line's number, from 1, or a spot. It is null until the student has chosen. */
  input: { place: number | Spot | null };
  answer: { place: number | Spot };
  /** Any of these is right. If there are none, the question has no right answer. */
  right: (number | Region)[];
  summary: {
    total: number;
    right: number;
    /** For a listing: how many chose each line. */
    counts: number[];
    /** For a picture: spots that are close together, as one with their count. */
    spots: [x: number, y: number, count: number][];
  };
}

function contains(region: Region, { x, y }: Spot, ratio: number): boolean {
  if ('radius' in region) return Math.hypot(x - region.x, (y - region.y) / ratio) <= region.radius;
  return x >= region.x && x <= region.x + region.width && y >= region.y && y <= region.y + region.height;
}

const spotInWords = ({ x, y }: Spot): string => `${x}% across, ${y}% down`;

export const marking: Marking<Point> = {
  read({ place }, { lines, picture }) {
    if (!picture)
      return typeof place === 'number' && lines[place - 1] ? { place } : { refused: 'Choose a line.' };
    const isOnPicture =
      typeof place === 'object' && place && [place.x, place.y].every((at) => at >= 0 && at <= 100);
    if (!isOnPicture) return { refused: 'Choose a place on the picture.' };
    return { place: { x: Math.round(place.x), y: Math.round(place.y) } };
  },
  textOf: ({ place }, { lines }) =>
    typeof place === 'number' ? `Line ${place}: ${lines[place - 1]?.trim()}` : spotInWords(place),
  isRight({ place }, right, { picture }) {
    if (right.length === 0) return undefined;
    if (typeof place === 'number') return right.includes(place);
    return right.some((region) => typeof region === 'object' && contains(region, place, picture?.ratio ?? 1));
  },
};

const THIRDS = [
  ['Top left', 'Top', 'Top right'],
  ['Left', 'Centre', 'Right'],
  ['Bottom left', 'Bottom', 'Bottom right'],
];

/** Which ninth of the picture a spot is in. */
export function areaOf({ x, y }: Spot): string {
  const third = (at: number): number => Math.min(2, Math.floor((at * 3) / 100));
  return `${THIRDS[third(y)]?.[third(x)]} of the picture`;
}
