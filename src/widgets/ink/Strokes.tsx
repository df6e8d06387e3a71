import { SLIDE } from 'lectern/layer';
import { getStroke } from 'perfect-freehand';
import type { ComponentChildren, JSX } from 'preact';
import { subdivided } from './geometry.ts';
import { decodePoints, type Nib, type Point, type Stroke } from './stroke.ts';
import './strokes.css';

/** Smoothing cuts a share off each piece, which between points that lie far apart would miss the corner. */
const LONGEST_PIECE = 24;

const pair = ([x = 0, y = 0]: number[]): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** The edge of a pen's line, which widens with pressure. Each corner is rounded off between its neighbours. */
function outlineOf(points: Point[], size: number): string {
  const options = {
    size,
    thinning: 0.55,
    smoothing: 0.4,
    streamline: 0.3,
    simulatePressure: false,
    last: true,
  };
  const corners = getStroke(subdivided(points, LONGEST_PIECE), options);
  const curves = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] ?? [x, y];
    return `${pair([x, y])} ${pair([(x + nextX) / 2, (y + nextY) / 2])}`;
  });
  return corners[0] ? `M${pair(corners[0])}Q${curves.join(' ')}Z` : '';
}

export function Line({ nib, points }: { nib: Nib; points: Point[] }): JSX.Element {
  const { colour, size, highlighter } = nib;
  if (!highlighter) return <path data-colour={colour} d={outlineOf(points, size)} />;
  // The last piece has no length, so that a single point shows too.
  return (
    <path
      class="ink-highlight"
      data-colour={colour}
      stroke-width={size}
      d={`M${points.map(pair).join(' ')}h0`}
    />
  );
}

const drawn = new WeakMap<Stroke, JSX.Element>();

/** Preact passes over an element that it has seen before, so a full slide costs little as one more stroke is added. */
export function storedLine(key: string, stroke: Stroke): JSX.Element {
  const line = drawn.get(stroke) ?? <Line key={key} nib={stroke} points={decodePoints(stroke.points)} />;
  drawn.set(stroke, line);
  return line;
}

export function Sheet({ label, children }: { label?: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg
      class="ink-strokes"
      viewBox={`0 0 ${SLIDE.width} ${SLIDE.height}`}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {children}
    </svg>
  );
}
