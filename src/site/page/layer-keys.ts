/** Takes the keys of widgets that lie over every slide. It is all that a page loads of them until one is used. */
import { signal, type Signal } from '@preact/signals';
import type { KeyPress } from '../../ui/layer/props.ts';
import { preloadFace } from './faces.ts';
import { page } from './page.ts';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup'] as const;

export const LAYER_KEYS: { kind: string; key: string; does: string }[] = Object.entries(page.kinds).flatMap(
  ([kind, { keys = {} }]) => Object.entries(keys).map(([key, does]) => ({ kind, key, does })),
);

/** The kinds whose keys have been pressed. */
export const wantedLayers: Signal<string[]> = signal([]);

/** What has yet to reach a layer. Its code may still be loading, while the lecturer has already begun to draw. */
export const waiting: { presses: Signal<(KeyPress & { kind: string })[]>; pointer?: PointerEvent[] } = {
  presses: signal([]),
};

let mouse: KeyPress['mouse'];
for (const type of POINTER_EVENTS) {
  addEventListener(type, (event) => {
    if (event.pointerType === 'mouse') mouse = event;
    if (event.buttons || type === 'pointerup') waiting.pointer?.push(event);
  });
}

export function pressLayerKey({ kind, key }: { kind: string; key: string }, byKeyboard = true): void {
  if (!wantedLayers.value.includes(kind)) {
    waiting.pointer = [];
    preloadFace(kind, 'Layer');
    wantedLayers.value = [...wantedLayers.value, kind];
  }
  waiting.presses.value = [...waiting.presses.value, { kind, key, mouse: byKeyboard ? mouse : undefined }];
}
