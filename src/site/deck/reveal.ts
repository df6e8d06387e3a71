import Reveal from 'reveal.js';
import { navigator } from './booted.ts';
import { keepFitted } from './keep-fitted.ts';

/** Adds what reveal.js needs to a slide that is new to the page, or has new contents. */
export function prepareSlide(slide: HTMLElement): void {
  // It counts steps by fragments, so each step gets an empty one.
  const missing = Number(slide.dataset.steps) - slide.querySelectorAll(':scope > .fragment').length;
  if (missing > 0) slide.insertAdjacentHTML('beforeend', '<i class="fragment"></i>'.repeat(missing));
  if (!slide.hasAttribute('data-auto-animate')) return;
  // Auto-animate matches elements by `data-id`, so a line of code that stays moves to its new place.
  for (const line of slide.querySelectorAll<HTMLElement>('.code .line'))
    line.dataset.id = line.textContent.trim();
}

export interface Slideshow {
  /** Shows what the navigator says. */
  follow(): void;
  /** Slides have been added to the page, or removed from it. */
  sync(): void;
}

/** Hands the slides to reveal.js, which shows and animates them, plays their media and takes swipes. */
export async function startReveal(element: HTMLElement): Promise<Slideshow> {
  navigator.slides.forEach(prepareSlide);
  const reveal = new Reveal(element, {
    // Keys, the address and scaling already work from the inline script.
    keyboard: false,
    hash: false,
    respondToHashChanges: false,
    disableLayout: true,
    scrollActivationWidth: 0,
    controls: false,
    overview: false,
    help: false,
    center: false,
    postMessage: false,
    touch: !navigator.locked,
    display: 'flex',
    // Each slide names its own transition. Styles stop those for reduced motion, but cannot stop auto-animate.
    transition: 'none',
    autoAnimate: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    viewDistance: 2,
  });
  await reveal.initialize();
  element.removeAttribute('role');
  // Its announcements read out steps still to come, and tallies that then go stale. The deck makes its own.
  element.querySelector('.aria-status')?.remove();

  let following = false;
  function follow(): void {
    const { index, slides, machine } = navigator;
    const { h, f = -1 } = reveal.getIndices();
    // reveal.js goes through every slide even to stay where it is.
    if (h === index && f + 1 === machine.position.step && reveal.getCurrentSlide() === slides[index]) return;
    following = true;
    reveal.slide(index, 0, machine.position.step - 1);
    following = false;
  }
  /** reveal.js has moved by itself, at a swipe. That counts as a click, which may lead somewhere else. */
  function takeSwipe(): void {
    const { h, f = -1 } = reveal.getIndices();
    const ahead = h - navigator.index || f + 1 - navigator.machine.position.step;
    if (ahead !== 0) navigator.click(ahead > 0 ? 1 : -1);
    follow();
  }
  // Auto-animate measures the new slide straight after this event.
  reveal.on('slidechanged', () => keepFitted(reveal.getCurrentSlide()));
  for (const event of ['slidechanged', 'fragmentshown', 'fragmenthidden']) {
    reveal.on(event, () => following || queueMicrotask(takeSwipe));
  }
  return {
    follow,
    sync() {
      following = true;
      reveal.sync();
      following = false;
    },
  };
}
