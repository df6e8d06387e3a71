import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

/** What a clicker can send. An agent wrote the app in the frame, so it may press nothing else. */
const CLICKER_KEYS = ['PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight', 'F5', 'Escape', 'b', 'B', '.'];
const ANSWER_WITHIN_MS = 1000;

/**
 * Keeps the clicker working after a click in one of the frames within `root`. The spike adds a script to
 * each app's pages that passes the clicker's keys up. A frame without it may not keep the keyboard.
 */
export function useClicker(root: RefObject<HTMLElement>): void {
  useEffect(() => {
    let unanswered: ReturnType<typeof setTimeout> | undefined;

    function focusedFrame(): HTMLIFrameElement | undefined {
      const focused = document.activeElement;
      return focused instanceof HTMLIFrameElement && root.current?.contains(focused) ? focused : undefined;
    }

    function takeKeyboard(): void {
      if (focusedFrame()) root.current?.focus();
    }

    function onMessage({ source, data }: MessageEvent<{ lectern?: string } | null>): void {
      if (!source || source !== focusedFrame()?.contentWindow) return;
      const key = data?.lectern ?? '';
      if (key === 'pong') {
        clearTimeout(unanswered);
        unanswered = undefined;
      } else if (CLICKER_KEYS.includes(key)) {
        takeKeyboard();
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      }
    }

    // No event says that the focus has gone from one frame to another, or that a frame's page has changed.
    const asking = setInterval(() => {
      const frame = focusedFrame();
      if (!frame) return;
      frame.contentWindow?.postMessage({ lectern: 'ping' }, '*');
      unanswered ??= setTimeout(() => {
        unanswered = undefined;
        takeKeyboard();
      }, ANSWER_WITHIN_MS);
    }, ANSWER_WITHIN_MS / 4);

    addEventListener('message', onMessage);
    return () => {
      removeEventListener('message', onMessage);
      clearInterval(asking);
      clearTimeout(unanswered);
    };
  }, []);
}
