import { unmountRemovedIslands } from '../page/islands.ts';
import { page } from '../page/page.ts';
import type { Edit } from '../page/refresh.ts';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { navigator } from './booted.ts';
import { revision } from './state.ts';

/** Puts an edited lecture's slides in place of these, and stays on the slide in view. */
export function swapSlides({ document: edited, data }: Edit, onSwapped: () => void): void {
  const { index, machine } = navigator;
  const { position } = machine;
  const holder = document.querySelector('.slides');
  if (!holder) return;
  for (const [slot] of widgetSlots(holder)) drawInto(slot, null);
  holder.replaceChildren(...edited.querySelectorAll('.slides > .slide'));
  unmountRemovedIslands();
  page.widgets = data.widgets;
  page.lecture = data.lecture;
  navigator.coverQuestions();
  onSwapped();
  const sameIndex = navigator.placeAt(Math.min(index, navigator.slides.length - 1), position.step);
  if (!machine.show(position) && sameIndex) machine.show(sameIndex);
  revision.value = data.lecture.revision;
}
