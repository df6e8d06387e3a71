/** Published annotations, on the reading page and on paper. */
import { render, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PublicAnnotations } from '../../room/api/types.ts';
import { hasFace, loadFace } from '../page/faces.ts';
import { LiveWidget } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { Annotated, PageAnnotations, pagesIn, type OnSlide } from './Annotated.tsx';
import { SlideFrame } from './SlideFrame.tsx';

interface Published {
  bySlide: Map<string, OnSlide>;
  /** By widget id, the tallies that were drawn over. */
  views: Record<string, unknown>;
  withheld: string[];
}

async function fetchAnnotations(url: string): Promise<Published> {
  const { annotated, withheld } = (await (await fetch(url)).json()) as PublicAnnotations;
  const bySlide = new Map<string, OnSlide>();
  for (const { kind, slide, annotations } of annotated) {
    // The course may have lost a widget since the class.
    if (!hasFace(kind, 'Annotations')) continue;
    const Face = await loadFace(kind, 'Annotations');
    bySlide.set(slide, [...(bySlide.get(slide) ?? []), { Face, annotations }]);
  }
  return { bySlide, withheld, views: Object.assign({}, ...annotated.map(({ views }) => views)) };
}

interface FigureProps {
  slide: string;
  onSlide: OnSlide;
  views: Published['views'];
  forPrint: boolean;
  onShown: () => void;
}

function Figure({ slide, onSlide, views, forPrint, onShown }: FigureProps): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  const [isNear, setNear] = useState(false);
  const [scheme, setScheme] = useState<string>();
  // Each frame is a whole deck, so only those near the reader are kept.
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setNear(seen.at(-1)?.isIntersecting ?? false), {
      rootMargin: '1000px 0px',
    });
    if (figure.current) observer.observe(figure.current);
    return () => observer.disconnect();
  }, []);

  function takeScheme(shown: string): void {
    setScheme(shown);
    onShown();
  }
  return (
    <figure ref={figure} class="annotated" data-print={forPrint}>
      <Annotated onSlide={onSlide} scheme={scheme}>
        {(isNear || forPrint) && (
          <SlideFrame
            deck={`${page.base}${page.lecture.id}/slides/`}
            slide={slide}
            views={views}
            onShown={takeScheme}
          />
        )}
      </Annotated>
      <figcaption>Drawn by the lecturer in class.</figcaption>
    </figure>
  );
}

/** A place in a passage, between its slide and its reading text. */
function holderIn(slide: string): Element {
  const passage = document.querySelector(`.passage[id="${CSS.escape(slide)}"]`);
  const holder = document.createElement('div');
  passage?.insertBefore(holder, passage.querySelector(':scope > .passage-text'));
  return holder;
}

/** Adds them to the reading page. For print, it resolves once every slide under them is whole. */
export async function showAnnotations(url: string, forPrint = false): Promise<void> {
  const { bySlide, views, withheld } = await fetchAnnotations(url);
  for (const slide of new Set(forPrint ? [] : withheld)) {
    render(
      <p class="muted">What was drawn on this slide appears here once its answer does.</p>,
      holderIn(slide),
    );
  }
  const shown = [...bySlide].map(
    ([slide, onSlide]) =>
      new Promise<void>((onShown) => {
        render(<Figure {...{ slide, onSlide, views, forPrint, onShown }} />, holderIn(slide));
        if (!forPrint || !pagesIn(onSlide).includes(0)) onShown();
      }),
  );
  await Promise.all(shown);
}

/** Adds them to a deck that has been laid out for print. Each blank page becomes a page after its slide. */
export async function printAnnotations(url: string, slides: HTMLElement[]): Promise<void> {
  const { bySlide, views } = await fetchAnnotations(url);
  for (const [slot, id] of widgetSlots(document)) {
    const widget = page.widgets[id];
    if (!widget || !Object.hasOwn(views, id)) continue;
    widget.emptyView = views[id];
    drawInto(
      slot,
      <LiveWidget
        widget={widget}
        face="Screen"
        place="deck"
        step={widget.steps}
        link={undefined}
        active={false}
      />,
    );
  }
  for (const slide of slides) {
    const onSlide = bySlide.get(slide.dataset.slide ?? '') ?? [];
    let sheet = slide;
    for (const page of pagesIn(onSlide)) {
      if (page > 0) {
        const blank = Object.assign(document.createElement('section'), { className: 'slide' });
        sheet.after(blank);
        sheet = blank;
      }
      render(
        <PageAnnotations onSlide={onSlide} page={page} />,
        sheet.appendChild(document.createElement('div')),
      );
    }
  }
}
