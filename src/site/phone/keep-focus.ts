import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * A new slide, or a revealed answer, takes away whatever had the focus. The panel then takes it,
 * or a screen reader would start again from the top of the page.
 */
export function useKeepFocus(): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const panel = ref.current as HTMLElement;
    let focused: Element = panel;
    panel.addEventListener('focusin', ({ target }) => (focused = target as Element));
    const observer = new MutationObserver(() => {
      if (focused.isConnected) return;
      focused = panel;
      // As the student's view beside a deck, this page must not take the keys from it.
      if (document.hasFocus() && document.activeElement === document.body)
        panel.focus({ preventScroll: true, focusVisible: false });
    });
    observer.observe(panel, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return ref;
}
