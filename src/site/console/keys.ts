import { useLayoutEffect } from 'preact/hooks';
import { directionOf, hasModifier, isTyping } from '../page/clicker.ts';
import { LAYER_KEYS } from '../page/layer-keys.ts';
import { isDrawing, startDrawing } from './Drawing.tsx';
import type { Remote } from './remote.ts';

/** Long notes and panels scroll by keyboard once they have the focus. */
function scrollsPanel({ key, target }: KeyboardEvent): boolean {
  return /^( |ArrowUp|ArrowDown)$/.test(key) && (target as Element).matches('section[tabindex]');
}

function actionFor(event: KeyboardEvent, remote: Remote): (() => void) | undefined {
  const direction = directionOf(event);
  if (direction) return scrollsPanel(event) ? undefined : () => remote.click(direction);
  if (hasModifier(event) || isTyping(event)) return undefined;
  if (/^[bB.]$/.test(event.key)) return remote.toggleBlackout;
  const layerKey = LAYER_KEYS.find(({ key }) => key === event.key.toUpperCase());
  if (layerKey && !document.querySelector('dialog')) return () => startDrawing(layerKey);
  if (event.key === 'Escape' && !document.querySelector('dialog')) {
    return () => {
      isDrawing.value = false;
      remote.endBlackout();
    };
  }
  if (event.key === '/') return () => document.getElementById('jump')?.focus();
  return undefined;
}

export function useKeys(remote: Remote): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = actionFor(event, remote);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [remote]);
}
