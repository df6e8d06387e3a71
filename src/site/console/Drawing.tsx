import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayerCode } from '../page/layer-code.ts';
import { LAYER_KEYS, pressLayerKey, wantedLayers } from '../page/layer-keys.ts';
import type { LiveClass } from './live-class.ts';
import { Clicker } from './Slides.tsx';

/** The lecturer has asked for the large slide, on which layers are used. */
export const isDrawing: Signal<boolean> = signal(false);

export function startDrawing(key: (typeof LAYER_KEYS)[number]): void {
  isDrawing.value = true;
  pressLayerKey(key, false);
}

export function DrawButton(): JSX.Element | null {
  const [first] = LAYER_KEYS;
  return first ? (
    <button type="button" class="button" onClick={() => startDrawing(first)}>
      {first.does}
    </button>
  ) : null;
}

/** Puts the large slide in place of `children`. Closed, it is still there to send what was drawn offline. */
export function Drawing({ live, children }: { live: LiveClass; children: ComponentChildren }): JSX.Element {
  const Pad = useLayerCode(wantedLayers.value.length > 0)?.Pad;
  const isOpen = Pad !== undefined && isDrawing.value;
  return (
    <>
      <div hidden={isOpen}>{children}</div>
      {Pad && (
        <Pad live={live} isOpen={isOpen}>
          <Clicker live={live}>
            <button type="button" class="button" onClick={() => (isDrawing.value = false)}>
              Done
            </button>
          </Clicker>
        </Pad>
      )}
    </>
  );
}
