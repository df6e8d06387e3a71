import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { framingAt, type Framing } from './framing.ts';
import type { InkProps } from './use-ink.ts';

/** A pinch changes the framing with every frame. The screens glide between the few that they are sent. */
const SEND_EVERY_MS = 80;

export type Reframe = (change: (framing: Framing) => Partial<Framing>) => void;

/** The class's framing, or this page's own while the room has yet to store that. */
export function useFraming({ view, slide, step, link, act, magnify }: InkProps): [Framing, Reframe] {
  const [, redraw] = useState({});
  const own = useMemo((): { framing?: Framing; isSending?: boolean } => ({}), [link]);
  if (own.framing) own.framing = framingAt(own.framing, slide, step);
  const framing = own.framing ?? framingAt(view, slide, step);

  async function send(): Promise<void> {
    own.isSending = true;
    for (let sent; own.framing && own.framing !== sent;) {
      sent = own.framing;
      await act('frame', sent);
      await new Promise((waited) => setTimeout(waited, SEND_EVERY_MS));
    }
    own.isSending = false;
    if (link?.status.peek() !== 'closed') own.framing = undefined;
    redraw({});
  }

  const reframe: Reframe = (change) => {
    const before = own.framing ?? framing;
    own.framing = { ...before, ...change(before) };
    redraw({});
    if (link && !own.isSending) void send();
  };

  const { zoom } = framing;
  useLayoutEffect(() => magnify(zoom), [zoom?.x, zoom?.y, zoom?.scale]);
  // The next class has no such layer, and must not be left zoomed in.
  useLayoutEffect(() => () => magnify(null), []);
  return [framing, reframe];
}
