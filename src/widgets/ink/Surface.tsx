import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Contacts, type Surface as Props } from './contacts.ts';
import { zoomBy } from './zoom.ts';

/** How far the wheel turns to double the zoom. */
const WHEEL_PIXELS = 400;

/** Takes the mouse, fingers and stylus while a tool is in hand. It never takes the focus, so the clicker works on. */
export function Surface(props: Props): JSX.Element {
  const { tool, canvas, spotOf } = props;
  const latest = useRef(props);
  latest.current = props;
  const contacts = useMemo(() => new Contacts(() => latest.current), []);

  // A stroke goes on over the palette and past the window's edge.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointermove', (event) => contacts.move(event), { signal });
    addEventListener('pointerup', (event) => contacts.up(event), { signal });
    addEventListener('pointercancel', (event) => contacts.up(event), { signal });
    addEventListener('pagehide', () => contacts.stop(true), { signal });
    return () => listening.abort();
  }, []);
  // A click in the middle of a stroke ends it on the page where it began.
  useLayoutEffect(() => () => contacts.stop(true), [tool, canvas.framing.slide, canvas.framing.page]);

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in far smaller steps. So do a wheel's lines.
    const pixels = event.deltaY * (event.ctrlKey || event.deltaMode > 0 ? 8 : 1);
    contacts.stop(true);
    canvas.reframe(({ zoom }) => ({ zoom: zoomBy(zoom, 2 ** (-pixels / WHEEL_PIXELS), spotOf(event)) }));
  }

  return (
    <div
      class="ink-surface"
      data-tool={tool}
      data-zoomed={canvas.framing.zoom !== null}
      onPointerDown={(event) => contacts.down(event)}
      onPointerMove={(event) => contacts.hover(event)}
      onPointerLeave={() => contacts.leave()}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      // Or else Safari takes quick strokes of a stylus for a double tap, and drops them.
      onTouchStart={(event) => event.preventDefault()}
      onWheel={onWheel}
    />
  );
}
