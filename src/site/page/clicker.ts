// What a key means, the same on the deck and in the console.
import type { Direction } from './position.ts';

const TYPED_IN =
  'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';

function focused(event: Event, selector: string): boolean {
  // An element in a frame is no instance of this window's Element.
  return Boolean((event.target as Partial<Element> | null)?.closest?.(selector));
}

export function isTyping(event: Event): boolean {
  return focused(event, TYPED_IN);
}

/** Whether the focused control has its own use for this key. Page Up and Page Down are never its. */
export function belongsToControl(event: KeyboardEvent): boolean {
  if (event.key.startsWith('Page')) return false;
  if (isTyping(event) || event.defaultPrevented) return true;
  if (event.key === ' ') return focused(event, 'button, summary, input');
  // Up and down are enough to choose by. After choosing an answer, → must go on and not choose another.
  if (/^Arrow(Up|Down)$/.test(event.key) && focused(event, '[type=radio]')) return true;
  return focused(event, '[type=range], [role=tab], [role=slider], dialog');
}

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Which way a key turns the slides, if it does. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (hasModifier(event) || belongsToControl(event)) return undefined;
  if (event.key === ' ') return event.shiftKey ? -1 : 1;
  if (/^(PageDown|ArrowRight|ArrowDown)$/.test(event.key)) return 1;
  return /^(PageUp|ArrowLeft|ArrowUp)$/.test(event.key) ? -1 : undefined;
}
