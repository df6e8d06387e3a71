import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PageWidget } from '../page/data.ts';
import { loadFace, preloadFace } from '../page/faces.ts';
import { LiveWidget, widgetStep } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import type { Place } from '../page/position.ts';
import { drawPrinted } from '../page/printed.tsx';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { showStep } from '../page/steps.ts';
import { SoloWidget } from '../solo/SoloWidget.tsx';
import { navigator } from './booted.ts';
import { currentSlide, isPresenting, isPreview, isProjector, link, position, role } from './state.ts';

export function widgetsOn(slide: ParentNode | undefined): [HTMLElement, PageWidget][] {
  return (slide ? widgetSlots(slide) : []).flatMap(([slot, id]) => {
    const widget = page.widgets[id];
    return widget ? [[slot, widget] as [HTMLElement, PageWidget]] : [];
  });
}

function DeckWidget({ widget, slide }: { widget: PageWidget; slide: HTMLElement }): JSX.Element {
  const here = currentSlide() === slide;
  // A widget that is left behind stays at the step it had.
  const step = useRef(0);
  if (here) step.current = widgetStep(widget, position.value.step);
  const goToStep = (to: number): void =>
    navigator.goTo({ slide: slide.dataset.slide ?? '', step: widget.firstStep + to });
  const props = {
    widget,
    face: 'Screen',
    place: 'deck',
    step: step.current,
    active: here,
    isProjector,
    goToStep,
  } as const;

  if (role === 'solo' && !isPreview) return <SoloWidget {...props} />;
  // A preview only looks, so it must not run the widget's timers and traffic a second time.
  return <LiveWidget {...props} active={here && !isPreview} link={link.value} presenting={isPresenting()} />;
}

/** Draws a slide's widgets as it is shown, when they have a size to measure. */
export function mountWidgets(slide: HTMLElement): void {
  for (const [slot, widget] of widgetsOn(slide)) {
    const draw = (): void => drawInto(slot, <DeckWidget widget={widget} slide={slide} />);
    // What the build drew stays until the code to replace it has come.
    if (slot.hasChildNodes()) loadFace(widget.kind, 'Screen').then(draw, draw);
    else draw();
  }
}

/** Whether a step of the present slide is one that only a class has a use for, such as a discussion. */
export function isForClassOnly({ step }: Place): boolean {
  return widgetsOn(currentSlide()).some(
    ([, { firstStep, steps, solo }]) => solo && step > firstStep + solo.steps && step <= firstStep + steps,
  );
}

export function preloadWidgets(slides: HTMLElement[]): void {
  for (const [, { kind }] of slides.flatMap(widgetsOn)) preloadFace(kind, 'Screen');
}

/** Puts a slide in its last state, as for a PDF's page or a thumbnail. */
export async function drawFinished(slide: HTMLElement): Promise<void> {
  showStep(slide, Infinity);
  await Promise.all(widgetsOn(slide).map(([slot, widget]) => drawPrinted(slot, widget, 'Screen')));
}
