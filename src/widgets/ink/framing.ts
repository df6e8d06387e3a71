/** What the projector shows of a slide: a blank board in its place, and how far either is enlarged. */
import type { Magnification } from 'lectern/layer';

export interface Framing {
  slide: string;
  step: number;
  /** 0 is the slide itself, and its boards count from 1. */
  page: number;
  zoom: Magnification | null;
}

export const MOST_ZOOM = 6;

/** A board goes at the next click, which must be seen to do something. A zoom lasts through the slide's steps. */
export function framingAt(framing: Framing | null, slide: string, step: number): Framing {
  if (framing?.slide !== slide) return { slide, step, page: 0, zoom: null };
  if (framing.step === step) return framing;
  return { slide, step, page: 0, zoom: framing.page === 0 ? framing.zoom : null };
}
