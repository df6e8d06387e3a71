import { SLIDE, type Magnification } from 'lectern/layer';
import { MOST_ZOOM } from './framing.ts';

/** A place in the layer's box, from 0 to 1 each way. Zooming changes which point of the slide is there. */
export type Spot = [across: number, down: number];

export const MIDDLE: Spot = [0.5, 0.5];

const WHOLE: Magnification = { x: SLIDE.width / 2, y: SLIDE.height / 2, scale: 1 };

export function pointAt([across, down]: Spot, zoom: Magnification | null): [x: number, y: number] {
  const { x, y, scale } = zoom ?? WHOLE;
  return [x + ((across - 0.5) * SLIDE.width) / scale, y + ((down - 0.5) * SLIDE.height) / scale];
}

/** The zoom that puts a point of the slide at a spot, or as near as it can be without showing past the slide's edge. */
export function zoomTo([x, y]: [number, number], [across, down]: Spot, wanted: number): Magnification | null {
  const scale = Math.min(wanted, MOST_ZOOM);
  if (scale < 1.03) return null;
  function centre(at: number, share: number, length: number): number {
    const half = length / scale / 2;
    return Math.max(half, Math.min(length - half, at - ((share - 0.5) * length) / scale));
  }
  return { x: centre(x, across, SLIDE.width), y: centre(y, down, SLIDE.height), scale };
}

/** Zooms further in or out, leaving what is at the spot where it is. */
export function zoomBy(zoom: Magnification | null, factor: number, spot: Spot): Magnification | null {
  return zoomTo(pointAt(spot, zoom), spot, (zoom?.scale ?? 1) * factor);
}
