import { DECK_KEYS, type FromSandbox } from './protocol.ts';

const CONTROL = 'input, textarea, select, button, summary, [contenteditable]';

export function tellParent(message: FromSandbox): void {
  parent.postMessage(message, '*');
}

function forward(event: KeyboardEvent): void {
  event.preventDefault();
  tellParent({ type: 'key', key: event.key, shiftKey: event.shiftKey });
}

/** A frame that has been clicked gets every key. This hands the deck's back, and tells the deck that it will. */
export function forwardKeys(): void {
  // Page Up and Page Down are always the deck's, so they are taken before the page can stop them.
  addEventListener(
    'keydown',
    (event) => {
      if (!event.key.startsWith('Page')) return;
      event.stopImmediatePropagation();
      forward(event);
    },
    true,
  );
  addEventListener('keydown', (event) => {
    const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
    const isControls = control && (event.key === ' ' || !control.matches('button, summary'));
    if (DECK_KEYS.test(event.key) && !event.defaultPrevented && !isControls) forward(event);
  });
  tellParent({ type: 'ready' });
}
