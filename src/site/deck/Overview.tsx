import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { Typeset } from '../page/Typeset.tsx';
import { WithMarkup } from '../page/WithMarkup.tsx';
import { navigator } from './booted.ts';
import { fitSlide, scrollToHighlights } from './fit.ts';
import { Overlay } from './Overlay.tsx';
import './overview.css';
import { overlay, position } from './state.ts';
import { drawFinished } from './widgets.tsx';

function copyOf(slide: HTMLElement): HTMLElement {
  const copy = slide.cloneNode(true) as HTMLElement;
  copy.hidden = false;
  copy.style.removeProperty('display');
  copy.classList.remove('present');
  copy.removeAttribute('data-auto-animate');
  for (const [slot] of widgetSlots(copy)) slot.replaceChildren();
  // A thumbnail is a picture, so an island in it is not hydrated.
  for (const island of copy.querySelectorAll('astro-island')) island.replaceWith(...island.childNodes);
  return copy;
}

function Thumbnail({ slide }: { slide: HTMLElement }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const copy = copyOf(slide);
    // Only thumbnails in sight are drawn, so that a long lecture opens at once.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      frame.current?.append(copy);
      drawFinished(copy).catch(() => undefined);
      fitSlide(copy);
      scrollToHighlights(copy);
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      for (const [slot] of widgetSlots(copy)) drawInto(slot, null);
    };
  }, [slide]);
  return <div ref={frame} class="thumbnail" inert />;
}

function moveFocus(event: TargetedKeyboardEvent<HTMLOListElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(':scope > li > button')];
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(' ').length;
  const right = document.dir === 'rtl' ? -1 : 1;
  const by = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!by) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.target as HTMLElement) + by]?.focus();
}

export function Overview(): JSX.Element {
  function choose(index: number): void {
    overlay.value = undefined;
    navigator.goTo(navigator.placeAt(index));
  }
  return (
    <Overlay title="Overview" name="overview">
      <ol class="overview" onKeyDown={moveFocus}>
        {navigator.slides.map((slide, index) => (
          <li>
            <Thumbnail slide={slide} />
            <button
              type="button"
              aria-current={slide.dataset.slide === position.value.slide}
              onClick={() => choose(index)}
            >
              <b>{index + 1}</b>{' '}
              <WithMarkup>
                <Typeset text={slide.dataset.title} />
              </WithMarkup>
            </button>
          </li>
        ))}
      </ol>
    </Overlay>
  );
}
