/** A deck inside another page, which lays its own layers or annotations over it. */
import type { Projected } from '../../room/protocol/payloads.ts';
import { loadFace } from '../page/faces.ts';
import { page } from '../page/page.ts';
import { EDIT_EVENT, type Edit } from '../page/refresh.ts';
import { navigator } from './booted.ts';
import { currentSlide } from './state.ts';
import { widgetsOn } from './widgets.tsx';

/** Without a step, the slide is shown at its last. */
export type FrameRequest = Pick<Projected, 'slide'> & Partial<Projected> & { step?: number };

export type FrameReport = { type: 'listening' } | { type: 'shown'; scheme: string };

const report = (message: FrameReport): void => parent.postMessage(message, location.origin);

function takeSlide({ section, widgets }: NonNullable<Projected['early']>): void {
  const byId = Object.fromEntries(widgets.map((widget) => [widget.id, { ...widget, hasSecrets: false }]));
  const detail: Edit = { slides: [section], data: { ...page, widgets: byId } };
  dispatchEvent(new CustomEvent(EDIT_EVENT, { detail }));
}

async function show({ slide, step = Infinity, views = {}, early }: FrameRequest): Promise<void> {
  if (early && navigator.indexOf(slide) < 0) takeSlide(early);
  for (const widget of Object.values(page.widgets)) widget.emptyView = views[widget.id] ?? widget.emptyView;
  navigator.machine.show({ slide, step });
  const element = currentSlide() as HTMLElement;
  const images = [...element.querySelectorAll('img')].map((image) =>
    Object.assign(image, { loading: 'eager' }).decode(),
  );
  await Promise.allSettled([
    ...widgetsOn(element).map(([, { kind }]) => loadFace(kind, 'Screen')),
    ...images,
  ]);
  await document.fonts.ready;
  if (element === currentSlide()) report({ type: 'shown', scheme: getComputedStyle(element).colorScheme });
}

export function showWhatParentAsks(): void {
  document.documentElement.classList.add('bare');
  addEventListener('message', ({ source, origin, data }: MessageEvent<FrameRequest>) => {
    if (source === parent && origin === location.origin) void show(data);
  });
  report({ type: 'listening' });
}
