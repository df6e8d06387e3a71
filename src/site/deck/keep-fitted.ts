import { fitSlide, scrollToHighlights } from './fit.ts';

let watched: HTMLElement | undefined;
/** An edit may give the same slide new content. */
let watchedContent: Element | null = null;

async function fitAgain(): Promise<void> {
  // What is still moving would be measured in the wrong place.
  const moving = watched?.getAnimations({ subtree: true }).filter((each) => each instanceof CSSTransition);
  await Promise.allSettled(moving?.map(({ finished }) => finished) ?? []);
  fitSlide(watched);
  if (watched) scrollToHighlights(watched, 'auto');
}

// Fitting resizes what is observed, which a browser allows only in a later frame.
const observer = new ResizeObserver(() => requestAnimationFrame(() => void fitAgain()));
document.fonts.addEventListener('loadingdone', () => void fitAgain());

/** Fits the slide in view now, and again when a font, a picture or a component changes its size. */
export function keepFitted(slide: HTMLElement): void {
  const content = slide.querySelector('.content');
  if (slide === watched && content === watchedContent) return scrollToHighlights(slide, 'auto');
  watched = slide;
  watchedContent = content;
  fitSlide(slide);
  scrollToHighlights(slide);
  observer.disconnect();
  for (const part of slide.querySelectorAll('.content > *')) observer.observe(part);
}
