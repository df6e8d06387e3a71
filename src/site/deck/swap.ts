import { unmountRemovedIslands } from '../page/islands.ts';
import { page } from '../page/page.ts';
import type { Edit } from '../page/refresh.ts';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { navigator } from './booted.ts';
import { prepareSlide, type Slideshow } from './reveal.ts';
import { revision } from './state.ts';

/** The HTML of each slide in the page, as the last edit left it. */
let inPage: string[] | undefined;

const openingTagOf = (html = ''): string | undefined => /^<section(?:[^>"]|"[^"]*")*>/.exec(html)?.[0];

function parse(slides: string[]): HTMLElement[] {
  return [...new DOMParser().parseFromString(slides.join(''), 'text/html').body.children] as HTMLElement[];
}

function unmountWidgets(slide: Element): void {
  for (const [slot] of widgetSlots(slide)) drawInto(slot, null);
}

/** Gives a slide new contents. Its element stays, so reveal.js need not go through every slide again. */
function refill(slide: HTMLElement, edited: HTMLElement): HTMLElement {
  unmountWidgets(slide);
  slide.replaceChildren(...edited.childNodes, ...slide.querySelectorAll(':scope > .fragment'));
  // The slide in view was here already, so it does not move in again.
  const arriving = slide.matches('.present') ? slide.querySelector('.content')?.getAnimations() : [];
  for (const animation of arriving ?? []) animation.cancel();
  return slide;
}

/** An element for each slide, and those of them that have changed. The rest are neither parsed nor styled again. */
function elementsFor({ slides, loaded = [], data }: Edit): { all: HTMLElement[]; changed: HTMLElement[] } {
  const before = inPage ?? loaded;
  inPage = slides;
  const old = navigator.slides;
  const hasSameWidgets = JSON.stringify(data.widgets) === JSON.stringify(page.widgets);
  // A slide shows its number, so one that has moved has changed too.
  const isSame = slides.map(
    (html, index) => html === before[index] && (hasSameWidgets || !html.includes('data-widget')),
  );
  const parsed = parse(slides.filter((_, index) => !isSame[index]));
  const all = slides.map((html, index) => {
    const slide = old[index] as HTMLElement;
    if (isSame[index]) return slide;
    const edited = parsed.shift() as HTMLElement;
    return openingTagOf(html) === openingTagOf(before[index]) ? refill(slide, edited) : edited;
  });
  return { all, changed: all.filter((_, index) => !isSame[index]) };
}

/** Makes `elements` the deck's slides, and returns whether any has come or gone. */
function arrange(holder: Element, elements: HTMLElement[]): boolean {
  const wanted = new Set(elements);
  const gone = navigator.slides.filter((slide) => !wanted.has(slide));
  const hasNew = elements.some((slide) => slide.parentElement !== holder);
  for (const slide of gone) {
    unmountWidgets(slide);
    slide.remove();
  }
  let next = holder.firstElementChild;
  for (const element of elements) {
    if (element === next) next = element.nextElementSibling;
    else holder.insertBefore(element, next);
  }
  return hasNew || gone.length > 0;
}

/** Puts an edited lecture's slides in place of these, and stays on the slide in view. */
export function swapSlides(edit: Edit, slideshow: Slideshow): void {
  const { data } = edit;
  const { index, machine } = navigator;
  const { position } = machine;
  const holder = document.querySelector('.slides');
  if (!holder) return;
  const { all, changed } = elementsFor(edit);
  const isRearranged = arrange(holder, all);
  unmountRemovedIslands();
  page.widgets = data.widgets;
  page.lecture = data.lecture;
  navigator.coverQuestions();
  changed.forEach(prepareSlide);
  if (isRearranged) slideshow.sync();
  const sameIndex = navigator.placeAt(Math.min(index, all.length - 1), position.step);
  if (!machine.show(position) && sameIndex) machine.show(sameIndex);
  revision.value = data.lecture.revision;
}
