import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import type { PhoneSlide } from '../../room/manifest.ts';
import type { Bundle } from '../page/data.ts';
import { loadBundle } from '../page/faces.ts';
import { LiveWidget, widgetStep } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { showStep } from '../page/steps.ts';
import { useLoaded } from '../page/use-loaded.ts';
import type { default as loadComponents, ShowComponents } from './components.ts';

interface Props {
  link: Link;
  slide: PhoneSlide;
  step: number;
  /** It is the class's slide, not one looked back at. */
  onStage: boolean;
}

/** The address's fragment holds the join code, so a link within the slide scrolls without changing it. */
function followInPlace(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  if (!href?.startsWith('#')) return;
  event.preventDefault();
  document.getElementById(href.slice(1))?.scrollIntoView({ block: 'nearest' });
}

async function fetchComponents(bundle: Bundle): Promise<ShowComponents> {
  const loader = loadBundle<typeof loadComponents>(page.componentLoader as Bundle);
  // Side by side, since each is a round trip.
  const [load] = await Promise.all([loader, loadBundle(bundle)]);
  return load(bundle);
}

/** A slide as readable text, with its widgets working in place. */
export function SlideBody({ link, slide, step, onStage }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const bundle = page.components?.[link.classInfo.value?.lecture ?? ''];
  const show = useLoaded(async () => bundle && fetchComponents(bundle), bundle);

  useLayoutEffect(() => (root.current ? show?.(root.current) : undefined), [slide.html, show]);

  useLayoutEffect(() => {
    const slots = root.current ? widgetSlots(root.current) : [];
    root.current?.closest('.phone-panel')?.scrollTo(0, 0);
    return () => slots.forEach(([slot]) => drawInto(slot, null));
  }, [slide.html, show]);

  useLayoutEffect(() => {
    if (!root.current) return;
    showStep(root.current, step);
    for (const [slot, id] of widgetSlots(root.current)) {
      const widget = slide.widgets.find((candidate) => candidate.id === id);
      if (!widget) continue;
      drawInto(
        slot,
        <LiveWidget
          link={link}
          widget={widget}
          face="Phone"
          place="phone"
          step={widgetStep(widget, step)}
          onStage={onStage}
        />,
      );
    }
  }, [link, slide, step, onStage, show]);

  return (
    <div
      ref={root}
      class={`content phone-slide ${slide.look?.classes ?? ''}`}
      data-slide={slide.look && slide.id}
      data-format={slide.look?.format}
      lang={slide.look?.lang}
      dir={slide.look?.dir}
      onClick={followInPlace}
      dangerouslySetInnerHTML={{ __html: slide.html }}
    />
  );
}
