/** Shrinks a slide until it holds its content: first its pictures and its spacing, and then all of it. */

/** Pictures, scrolling code and gaps give way this far before the text does. */
const LEAST_ROOM = 0.55;
/** Far too small to read, which `lectern check` reports. */
const LEAST_FIT = 0.12;
const BISECTIONS = 7;
/** A widget takes the room that is left, and fits itself into that. */
const LEAST_WIDGET_HEIGHT = 240;

/** One flag for each way in which the content may not fit. */
function faultsOf(content: HTMLElement): boolean[] {
  const isTooWide = (box: Element): boolean => box.scrollWidth > box.clientWidth + 1;
  const within = (selector: string): HTMLElement[] => [...content.querySelectorAll<HTMLElement>(selector)];
  return [
    content.scrollHeight > content.clientHeight + 1,
    isTooWide(content),
    within(':is(pre, .column, .maths):not(.widget *)').some(isTooWide),
    within('.widget').some((widget) => widget.offsetHeight < LEAST_WIDGET_HEIGHT),
  ];
}

/** Leaves a property of the slide at about the largest value, from `least` to 1, at which `fits` holds. */
function shrink(slide: HTMLElement, property: string, least: number, fits: () => boolean): void {
  const fitsAt = (value: number): boolean => {
    slide.style.setProperty(property, value.toFixed(3));
    return fits();
  };
  if (fits() || !fitsAt(least)) return;
  let [small, large] = [least, 1];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = Math.sqrt(small * large);
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}

/** The result depends on the slide alone, and not on its step or its screen, so every view shows the same. */
export function fitSlide(slide: HTMLElement | null | undefined): void {
  const content = slide?.querySelector<HTMLElement>('.content');
  if (!slide || !content?.clientHeight) return;
  const reset = (): void => ['--room', '--fit'].forEach((name) => slide.style.removeProperty(name));
  reset();
  if (!faultsOf(content).includes(true)) return;

  slide.classList.add('fitting');
  // What is placed outside the slide stays there at any size, so shrinking for it would only do harm.
  slide.style.setProperty('--room', String(LEAST_ROOM));
  slide.style.setProperty('--fit', String(LEAST_FIT));
  const lasting = faultsOf(content);
  reset();
  const fits = (): boolean => faultsOf(content).every((fault, index) => !fault || lasting[index]);
  shrink(slide, '--room', LEAST_ROOM, fits);
  shrink(slide, '--fit', LEAST_FIT, fits);
  slide.classList.remove('fitting');
}

/** Brings the lit lines of each scrolling listing to the middle of its box. */
export function scrollToHighlights(slide: HTMLElement, behavior: ScrollBehavior = 'instant'): void {
  for (const box of slide.querySelectorAll<HTMLElement>('[data-scrolls] pre')) {
    const lit = [...box.querySelectorAll<HTMLElement>('.lit')];
    const [first, last] = [lit[0], lit.at(-1)];
    if (!first || !last) continue;
    const spare = box.clientHeight - (last.offsetTop + last.offsetHeight - first.offsetTop);
    box.scrollTo({ top: first.offsetTop - Math.max(0, spare / 2), behavior });
  }
}
