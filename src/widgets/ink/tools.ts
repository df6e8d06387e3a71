/** What each tool does between a press and its release. */
import type { Framing } from './framing.ts';
import { distance, touches } from './geometry.ts';
import type { Draft, Motion } from './motion.ts';
import { encodePoints, MOST_POINTS, rounded, type Colour, type Point } from './stroke.ts';
import { newKey } from './unsent.ts';
import type { Reframe } from './use-framing.ts';
import type { Ink } from './use-ink.ts';
import { MIDDLE, pointAt, zoomBy, zoomTo, type Spot } from './zoom.ts';

export type Tool = 'pen' | 'highlighter' | 'eraser' | 'pointer' | 'zoom';

export interface Sample {
  spot: Spot;
  pressure: number;
}

export interface Gesture {
  /** It gets the press itself first. */
  move(samples: Sample[]): void;
  /** `isKept` is false if it turned out to be a palm, or the start of a pinch. */
  end(isKept: boolean): void;
}

/** The layer as it is at the moment. */
export interface Canvas {
  ink: Ink;
  motion: Motion;
  framing: Framing;
  reframe: Reframe;
  colour: Colour;
}

/** On the screen, in the slide's pixels. Zoomed in, a tool is that much finer on the slide. */
const SIZES = { pen: 5.5, highlighter: 30, eraser: 14, leastMove: 1.2 };
export const USUAL_ZOOM = 2;

const pointOf = ({ spot, pressure }: Sample, { zoom }: Framing): Point =>
  rounded([...pointAt(spot, zoom), pressure]);

/** A stroke stays with the page on which it began. */
function draw({ ink, motion, framing, colour }: Canvas, tool: 'pen' | 'highlighter'): Gesture {
  const scale = framing.zoom?.scale ?? 1;
  const nib = {
    colour,
    size: Number((SIZES[tool] / scale).toFixed(2)),
    highlighter: tool === 'highlighter' || undefined,
  };
  const begin = (points: Point[]): Draft => ({
    key: newKey(),
    slide: framing.slide,
    page: framing.page,
    nib,
    points,
  });
  let draft = begin([]);

  function end(isKept: boolean): void {
    const { key, page, points } = draft;
    motion.endStroke(key, isKept);
    if (isKept && points.length > 0) ink.add({ key, page, value: { ...nib, points: encodePoints(points) } });
  }
  function move(samples: Sample[]): void {
    for (const point of samples.map((sample) => pointOf(sample, framing))) {
      const last = draft.points.at(-1);
      if (last && distance(last, point) < SIZES.leastMove / scale) continue;
      if (last && draft.points.length >= MOST_POINTS) {
        end(true);
        draft = begin([last]);
      }
      draft.points.push(point);
    }
    motion.draw(draft);
  }
  return { move, end };
}

function erase({ ink, framing }: Canvas): Gesture {
  const radius = SIZES.eraser / (framing.zoom?.scale ?? 1);
  let left = ink.strokes;
  let last: Point | undefined;
  return {
    move(samples) {
      const sample = samples.at(-1);
      if (!sample) return;
      const point = pointOf(sample, framing);
      const hit = left.filter(({ value }) => touches(value, last ?? point, point, radius));
      ink.erase(hit, left.length < ink.strokes.length);
      left = left.filter((stroke) => !hit.includes(stroke));
      last = point;
    },
    end: () => undefined,
  };
}

function point({ motion, framing }: Canvas): Gesture {
  return {
    move(samples) {
      const sample = samples.at(-1);
      if (sample) motion.point(framing.slide, pointAt(sample.spot, framing.zoom));
    },
    end: () => motion.point(framing.slide, null),
  };
}

/** A drag moves the slide. A click zooms in there, or brings that place to the middle. */
function pan({ framing: { zoom }, reframe }: Canvas): Gesture {
  let start: Spot | undefined;
  let isDrag = false;
  return {
    move(samples) {
      const { spot = MIDDLE } = samples.at(-1) ?? {};
      start ??= spot;
      isDrag ||= Math.hypot(spot[0] - start[0], spot[1] - start[1]) > 0.008;
      const held = pointAt(start, zoom);
      if (isDrag && zoom) reframe(() => ({ zoom: zoomTo(held, spot, zoom.scale) }));
    },
    end(isKept) {
      if (!isKept || isDrag || !start) return;
      const zoomed = zoom
        ? zoomTo(pointAt(start, zoom), MIDDLE, zoom.scale)
        : zoomBy(null, USUAL_ZOOM, start);
      reframe(() => ({ zoom: zoomed }));
    },
  };
}

export function startGesture(tool: Tool, canvas: Canvas): Gesture {
  switch (tool) {
    case 'pen':
    case 'highlighter':
      return draw(canvas, tool);
    case 'eraser':
      return erase(canvas);
    case 'pointer':
      return point(canvas);
    case 'zoom':
      return pan(canvas);
  }
}

/** Two fingers zoom and move the slide, whatever the tool. Returns what to call as they move. */
export function startPinch({ framing: { zoom }, reframe }: Canvas, first: Spot[]): (now: Spot[]) => void {
  const middle = ([a = MIDDLE, b = MIDDLE]: Spot[]): Spot => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  const spread = ([a = MIDDLE, b = MIDDLE]: Spot[]): number =>
    distance([...pointAt(a, null), 0], [...pointAt(b, null), 0]) || 1;
  const held = pointAt(middle(first), zoom);
  return (now) => {
    const scale = ((zoom?.scale ?? 1) * spread(now)) / spread(first);
    reframe(() => ({ zoom: zoomTo(held, middle(now), scale) }));
  };
}
