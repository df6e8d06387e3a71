export const SLIDE = { width: 1280, height: 720 };

/** The slide is shown `scale` times as large, with this point of it in the middle. */
export interface Magnification {
  x: number;
  y: number;
  scale: number;
}

/** The CSS transform that does this to a box of the slide's shape, whatever its size. */
export function transformOf(magnification: Magnification | null): string {
  const { x, y, scale } = magnification ?? { x: SLIDE.width / 2, y: SLIDE.height / 2, scale: 1 };
  return `scale(${scale}) translate(${50 - (100 * x) / SLIDE.width}%, ${50 - (100 * y) / SLIDE.height}%)`;
}
