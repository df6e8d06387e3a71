import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DECK_KEYS, type FromSandbox } from './protocol.ts';

/** Listens to a sandboxed frame. The keys that it hands back are pressed again in this page. */
export function useFrameMessages(
  frame: RefObject<HTMLIFrameElement>,
  onMessage: (message: FromSandbox) => void,
): void {
  const latest = useRef(onMessage);
  latest.current = onMessage;
  useLayoutEffect(() => {
    function listen({ source, data }: MessageEvent<FromSandbox | null>): void {
      if (!data || !source || source !== frame.current?.contentWindow) return;
      if (data.type !== 'key') return latest.current(data);
      if (document.activeElement !== frame.current || !DECK_KEYS.test(data.key)) return;
      frame.current.blur();
      window.focus();
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: data.key, shiftKey: data.shiftKey, bubbles: true }),
      );
    }
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);
}
