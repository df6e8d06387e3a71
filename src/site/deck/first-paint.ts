// Runs inline in the head. Each byte here comes before the first slide, so it has only what that needs to look right.
import { fitSlide, scrollToHighlights } from './fit.ts';
import { fitToWindow } from './scale.ts';

declare global {
  interface Window {
    /** For boot.ts, which would otherwise need its own copy. */
    lecternFitSlide(): void;
  }
}

window.lecternFitSlide = () => {
  const slide = document.querySelector<HTMLElement>('.slide.present');
  fitSlide(slide);
  if (slide) scrollToHighlights(slide);
};

// Asking for a size forces a layout, so it waits for the frame that needs one anyway.
requestAnimationFrame(() => {
  fitToWindow();
  window.lecternFitSlide();
});
addEventListener('resize', fitToWindow);

// A link to a later slide must not flash the first, nor the first slide its later steps.
const { classList } = document.documentElement;
classList.add('arriving');
classList.toggle('seeking', location.hash.length > 2);
