import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { groupBy } from '../question-base/group-by.ts';
import { areaOf, type Point } from './marking.ts';

type Spots = Point['summary']['spots'];

/** In pixels, along the picture's longer side. The browser enlarges it smoothly. */
const SIDE = 200;
const BLUR = 5;
const REACH = 3 * BLUR;
/** From few to many, darker all the way, so that it reads without telling red from green. */
const RAMP = [
  [255, 224, 70],
  [255, 140, 20],
  [214, 30, 50],
  [110, 0, 90],
];

function densityOf(spots: Spots, width: number, height: number): Float32Array {
  const density = new Float32Array(width * height);
  for (const [across, down, count] of spots) {
    const [spotX, spotY] = [
      Math.round((across * (width - 1)) / 100),
      Math.round((down * (height - 1)) / 100),
    ];
    for (let y = Math.max(0, spotY - REACH); y <= Math.min(height - 1, spotY + REACH); y++) {
      for (let x = Math.max(0, spotX - REACH); x <= Math.min(width - 1, spotX + REACH); x++) {
        const weight = Math.exp(-((x - spotX) ** 2 + (y - spotY) ** 2) / (2 * BLUR ** 2));
        density[y * width + x] = (density[y * width + x] ?? 0) + count * weight;
      }
    }
  }
  return density;
}

/** Red, green, blue and opacity for a heat from 0 to 1. The picture always shows through. */
function colourOf(heat: number): number[] {
  const at = heat * (RAMP.length - 1);
  const [from = [], to = []] = [RAMP[Math.floor(at)], RAMP[Math.ceil(at)]];
  const mixed = from.map((channel, index) => channel + ((to[index] ?? 0) - channel) * (at % 1));
  return [...mixed, 190 * Math.min(1, 2.2 * heat)];
}

function paint(canvas: HTMLCanvasElement, spots: Spots): void {
  const { width, height } = canvas;
  const density = densityOf(spots, width, height);
  const peak = density.reduce((most, each) => Math.max(most, each), 0);
  const image = new ImageData(width, height);
  // The power lifts a small cluster, which a large one would otherwise wash out.
  density.forEach((each, pixel) => each > 0 && image.data.set(colourOf((each / peak) ** 0.7), 4 * pixel));
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

function describe(spots: Spots): string {
  const areas = [...groupBy(spots, ([x, y]) => areaOf({ x, y }))]
    .map(([area, within]) => ({ area, count: within.reduce((sum, [, , count]) => sum + count, 0) }))
    .sort((a, b) => b.count - a.count);
  return ['Heat map', ...areas.map(({ area, count }) => `${area}: ${count}`)].join('. ');
}

export function HeatMap({ spots, ratio }: { spots: Spots; ratio: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void (canvas.current && paint(canvas.current, spots)), [spots.join(), ratio]);
  const [width, height] = [Math.ceil(SIDE * Math.min(1, ratio)), Math.ceil(SIDE / Math.max(1, ratio))];
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={describe(spots)} />;
}
