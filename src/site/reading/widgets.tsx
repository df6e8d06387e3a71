import { render } from 'preact';
import { loadFace } from '../page/faces.ts';
import { page } from '../page/page.ts';
import { drawPrinted } from '../page/printed.tsx';
import { drawInto, widgetSlots } from '../page/slots.ts';
import { soloRoomFor } from '../solo/rooms.ts';
import { WhyWaiting } from '../solo/WhyWaiting.tsx';
import { handOverFocus } from './focus.ts';
import { ReaderWidget } from './ReaderWidget.tsx';

/** Puts a notice above a widget's picture, and returns the way to take it down. */
function sayWhyWaiting(slot: HTMLElement): () => void {
  const holder = Object.assign(document.createElement('div'), { className: 'widget-notice' });
  slot.prepend(holder);
  render(<WhyWaiting />, holder);
  return () => render(null, holder);
}

/** Brings each widget to life as the reader nears it, and rests it when it is far away again. */
export function wakeWidgetsNearby(): void {
  const near = new Set<Element>();
  const awake = new Set<Element>();
  const notices = new Map<Element, () => void>();
  const slots = widgetSlots(document).map(([slot]) => slot);
  let tabbing = false;

  async function update(slot: HTMLElement): Promise<void> {
    const widget = page.widgets[slot.dataset.widget ?? ''];
    if (!widget || !(tabbing || near.has(slot) || awake.has(slot))) return;
    if (near.has(slot) && !awake.has(slot) && !notices.has(slot)) notices.set(slot, sayWhyWaiting(slot));
    // The widget will ask for its room, which need not wait for the widget's own code.
    if (near.has(slot) && page.kinds[widget.kind]?.hasActivity) soloRoomFor(widget).catch(() => undefined);
    // What the build drew stays if the code cannot be had. The next approach tries again.
    if (!(await loadFace(widget.kind, 'Reader').catch(() => undefined))) return;
    notices.get(slot)?.();
    notices.delete(slot);
    if (!awake.has(slot)) handOverFocus(slot);
    awake.add(slot);
    drawInto(slot, <ReaderWidget widget={widget} active={near.has(slot)} />);
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) near.add(target);
        else near.delete(target);
        void update(target as HTMLElement);
      }
    },
    { rootMargin: '400px 0px' },
  );
  for (const slot of slots) observer.observe(slot);

  // Tab leaps further than scrolling does, and would pass over a widget that was still loading.
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Tab' || tabbing) return;
    tabbing = true;
    for (const slot of slots) void update(slot);
  });
}

/** For the handout: widgets with nothing to answer take the state that explains them. */
export async function drawWidgetsForPrint(): Promise<void> {
  const drawn = widgetSlots(document).map(async ([slot, id]) => {
    const widget = page.widgets[id];
    if (widget && !page.kinds[widget.kind]?.hasActivity) await drawPrinted(slot, widget, 'Reader');
  });
  await Promise.all(drawn);
}
