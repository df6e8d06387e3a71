import { unmountRemovedIslands } from '../page/islands.ts';
import { page } from '../page/page.ts';
import type { Edit } from '../page/refresh.ts';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { navigator } from './booted.ts';
import { revision } from './state.ts';

/** By their HTML, the slides that the last edit left in the page. */
let inPage = new Map<string, Element>();

/** An element for each slide. One that has not changed keeps its own, and so is neither parsed nor styled again. */
function elementsFor({ slides, data }: Edit): Element[] {
  const hasSameWidgets = JSON.stringify(data.widgets) === JSON.stringify(page.widgets);
  const keptFor = (html: string): Element | undefined =>
    hasSameWidgets || !html.includes('data-widget') ? inPage.get(html) : undefined;
  const changed = slides.filter((html) => !keptFor(html)).join('');
  const parsed = [...new DOMParser().parseFromString(changed, 'text/html').body.children];
  inPage = new Map(slides.map((html) => [html, keptFor(html) ?? (parsed.shift() as Element)]));
  return [...inPage.values()];
}

/** Puts an edited lecture's slides in place of these, and stays on the slide in view. */
export function swapSlides(edit: Edit, onSwapped: () => void): void {
  const { data } = edit;
  const { index, machine } = navigator;
  const { position } = machine;
  const holder = document.querySelector('.slides');
  if (!holder) return;
  const elements = elementsFor(edit);
  const wanted = new Set(elements);
  for (const old of navigator.slides.filter((slide) => !wanted.has(slide))) {
    for (const [slot] of widgetSlots(old)) drawInto(slot, null);
    old.remove();
  }
  let next = holder.firstElementChild;
  for (const element of elements) {
    if (element === next) next = element.nextElementSibling;
    else holder.insertBefore(element, next);
  }
  unmountRemovedIslands();
  page.widgets = data.widgets;
  page.lecture = data.lecture;
  navigator.coverQuestions();
  onSwapped();
  const sameIndex = navigator.placeAt(Math.min(index, navigator.slides.length - 1), position.step);
  if (!machine.show(position) && sameIndex) machine.show(sameIndex);
  revision.value = data.lecture.revision;
}
