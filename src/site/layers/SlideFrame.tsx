import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FrameReport, FrameRequest } from '../deck/framed.ts';
import './slide-frame.css';

interface Props extends FrameRequest {
  /** The address of the deck. */
  deck: string;
  /** Lets the frame follow the class as a screen. */
  token?: string;
  transform?: string;
  /** Called each time that the slide is whole, with its `color-scheme`. */
  onShown: (scheme: string) => void;
}

/** A slide exactly as the projector lays it out, which only the deck itself can do. It fills its parent. */
export function SlideFrame({ deck, token, transform, onShown, ...request }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const [loads, setLoads] = useState(0);
  const [isShown, setShown] = useState(false);

  useLayoutEffect(() => {
    function hear({ source, data }: MessageEvent<FrameReport>): void {
      if (source !== frame.current?.contentWindow) return;
      if (data.type === 'listening') return setLoads((count) => count + 1);
      setShown(true);
      onShown(data.scheme);
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
  useLayoutEffect(() => {
    if (loads > 0) frame.current?.contentWindow?.postMessage(request, location.origin);
  }, [loads, JSON.stringify(request)]);

  return (
    <iframe
      ref={frame}
      class="slide-frame"
      title="The slide, as on the projector"
      src={`${deck}?preview=bare${token ? `#screen=${token}` : ''}`}
      style={{ transform }}
      data-shown={isShown}
      inert
    />
  );
}
