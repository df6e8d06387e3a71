import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What the back row reads with ease, and the least that is better than being cut off. */
const READABLE_PX = 22;
const LEAST_PX = 18;

function shrinkToFit(box: HTMLElement): void {
  const overflows = (): boolean => box.scrollHeight > box.clientHeight;
  box.style.removeProperty('font-size');
  box.removeAttribute('data-crammed');
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (size > LEAST_PX && overflows()) {
    size = Math.max(size > READABLE_PX ? READABLE_PX : LEAST_PX, size * 0.93);
    box.style.fontSize = `${size}px`;
  }
  box.toggleAttribute('data-crammed', overflows());
}

/**
 * Shrinks a box's text until the box holds it, and again when one of `changes` does.
 * If the smallest text is still too much, the box gets `data-crammed`, for its styles to deal with and `lectern check` to report.
 */
export function useShrinkToFit(changes: unknown[]): RefObject<HTMLDivElement> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const fit = (): void => shrinkToFit(element);
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    void document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, changes);
  return box;
}
