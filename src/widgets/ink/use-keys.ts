import type { KeyPress } from 'lectern/layer';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COLOURS } from './stroke.ts';
import type { Controls } from './use-controls.ts';
import type { InkProps } from './use-ink.ts';
import type { Spot } from './zoom.ts';

const ZOOM_STEP = 1.4;

/** The keys that work only while a tool is in hand. */
function actionFor(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  controls: Controls,
): (() => void) | undefined {
  const letter = key.toUpperCase();
  if (ctrlKey || metaKey || altKey) return letter === 'Z' && !altKey ? controls.ink.undo : undefined;
  const colour = COLOURS[Number(key) - 1];
  if (colour) return () => controls.pickColour(colour);
  const actions: Record<string, () => void> = {
    M: () => controls.take('highlighter'),
    E: () => controls.take('eraser'),
    U: controls.ink.undo,
    C: controls.clear,
    '+': () => controls.zoomBy(ZOOM_STEP),
    '=': () => controls.zoomBy(ZOOM_STEP),
    '-': () => controls.zoomBy(1 / ZOOM_STEP),
  };
  return actions[letter];
}

export function useKeys(
  { onKey, presenting, active }: InkProps,
  controls: Controls,
  spotOf: (mouse: NonNullable<KeyPress['mouse']>) => Spot,
): void {
  const latest = useRef(controls);
  latest.current = controls;

  useLayoutEffect(() => {
    if (!presenting || !active) return undefined;
    const stop = onKey(({ key, mouse }) => {
      const { toggle, toggleBoard, toggleZoom } = latest.current;
      if (key === 'W') toggleBoard();
      else if (key === 'Z') toggleZoom(mouse && spotOf(mouse));
      else toggle(key === 'L' ? 'pointer' : 'pen');
    });
    function onKeyDown(event: KeyboardEvent): void {
      if (
        event.target instanceof Element &&
        event.target.closest('input, textarea, [contenteditable], dialog')
      )
        return;
      if (event.key === 'Escape') return latest.current.putAway();
      const action = latest.current.tool && actionFor(event, latest.current);
      if (!action) return;
      event.preventDefault();
      action();
    }
    // Ahead of the console's own listener, at whose Escape this layer stops being active.
    addEventListener('keydown', onKeyDown, true);
    return () => {
      stop();
      removeEventListener('keydown', onKeyDown, true);
    };
  }, [onKey, presenting, active]);
}
