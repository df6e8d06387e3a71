/** Lays every slide out at once, for a PDF or for `lectern check` to measure. */
import { hydrateForPrint } from '../page/islands.ts';
import { loadLayerCode } from '../page/layer-code.ts';
import { page } from '../page/page.ts';
import { drawPrinted } from '../page/printed.tsx';
import { markReadyToPrint, REVEAL_EVENT } from '../page/ready.ts';
import { navigator } from './booted.ts';
import { fitSlide, scrollToHighlights } from './fit.ts';
import { isMeasured } from './state.ts';
import { drawFinished, widgetsOn } from './widgets.tsx';

async function annotate(): Promise<void> {
  if (page.annotationsUrl)
    await (await loadLayerCode()).printAnnotations(page.annotationsUrl, navigator.slides);
}

function fitAll(slides: HTMLElement[]): void {
  for (const slide of slides) {
    // Paper cannot scroll, so a PDF has the whole of each listing. `check` measures what the hall sees.
    if (!isMeasured) for (const code of slide.querySelectorAll('.code')) code.removeAttribute('data-scrolls');
    fitSlide(slide);
    scrollToHighlights(slide);
  }
}

/** Draws widgets again as the projector would, from these views of theirs. */
function reveal(views: Record<string, unknown>): Promise<void> {
  const questionsOn = (slide: HTMLElement): ReturnType<typeof widgetsOn> =>
    widgetsOn(slide).filter(([, { id }]) => Object.hasOwn(views, id));
  const slides = navigator.slides.filter((slide) => questionsOn(slide).length > 0);
  const drawn = slides.flatMap(questionsOn).map(([slot, widget]) => {
    widget.emptyView = views[widget.id];
    return drawPrinted(slot, widget, 'Screen', 'deck');
  });
  return markReadyToPrint(Promise.all(drawn), () => fitAll(slides));
}

export function layOutForPrint(): Promise<void> {
  document.documentElement.classList.add('print');
  addEventListener(REVEAL_EVENT, (event) => void reveal((event as CustomEvent).detail));
  const { slides } = navigator;
  const drawn = Promise.all([...slides.map(drawFinished), hydrateForPrint()]).then(annotate);
  return markReadyToPrint(drawn, () => fitAll(slides));
}
