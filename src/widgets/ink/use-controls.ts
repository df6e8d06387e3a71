import { useEffect, useState } from 'preact/hooks';
import type { Framing } from './framing.ts';
import type { Colour } from './stroke.ts';
import { USUAL_ZOOM, type Tool } from './tools.ts';
import type { Reframe } from './use-framing.ts';
import type { Ink, InkProps } from './use-ink.ts';
import { MIDDLE, zoomBy, type Spot } from './zoom.ts';

/** All that the palette and the keys can do. */
export interface Controls {
  ink: Ink;
  framing: Framing;
  tool: Tool | undefined;
  colour: Colour;
  /** The pointer and zoom need none, and the hall should not have to look at it. */
  hasPalette: boolean;
  take: (tool: Tool) => void;
  /** Takes the tool, or puts it down if it is in hand. */
  toggle: (tool: Tool) => void;
  pickColour: (colour: Colour) => void;
  clear: () => void;
  toggleZoom: (spot?: Spot) => void;
  zoomBy: (factor: number) => void;
  toggleBoard: () => void;
  turnTo: (page: number) => void;
  /** Leaves the slide as it was, with its ink. */
  putAway: () => void;
}

interface Hand {
  tool?: Tool;
  /** What to go back to after a zoom. */
  before?: Tool;
  hasPalette?: boolean;
}

export function useControls(
  { place, view, link, active, act }: InkProps,
  ink: Ink,
  framing: Framing,
  reframe: Reframe,
): Controls {
  // The console's large slide is only for drawing, so there a tool is always in hand.
  const empty: Hand = place === 'console' ? { tool: 'pen', hasPalette: true } : {};
  const [hand, setHand] = useState(empty);
  const [colours, setColours] = useState<Record<'pen' | 'highlighter', Colour>>({
    pen: 'red',
    highlighter: 'yellow',
  });
  const nib = hand.tool === 'highlighter' ? 'highlighter' : 'pen';

  useEffect(() => void (active || setHand(empty)), [active]);
  // The screens load this layer when its view appears, and so are ready by the first stroke.
  const mustBegin = active && hand.tool !== undefined && view === null && link?.status.value === 'online';
  useEffect(() => void (mustBegin && act('begin', {})), [mustBegin]);

  const holding = ({ tool: before, hasPalette }: Hand, tool: Tool): Hand => ({
    tool,
    before: before === 'zoom' ? undefined : before,
    hasPalette: hasPalette || (tool !== 'pointer' && tool !== 'zoom'),
  });
  const take = (tool: Tool): void => setHand((hand) => holding(hand, tool));
  const turnTo = (page: number): void => reframe(() => ({ page, zoom: null }));

  return {
    ink,
    framing,
    tool: hand.tool,
    colour: colours[nib],
    hasPalette: hand.hasPalette ?? false,
    take,
    turnTo,
    toggle: (tool) => setHand((hand) => (hand.tool === tool ? empty : holding(hand, tool))),
    pickColour(colour) {
      setColours({ ...colours, [nib]: colour });
      take(nib);
    },
    clear: () => ink.erase(ink.strokes),
    toggleZoom(spot = MIDDLE) {
      reframe(({ zoom }) => {
        if (!zoom) setHand((hand) => holding(hand, 'zoom'));
        else
          setHand((hand) => (hand.tool !== 'zoom' ? hand : hand.before ? holding(hand, hand.before) : empty));
        return { zoom: zoom ? null : zoomBy(null, USUAL_ZOOM, spot) };
      });
    },
    zoomBy: (factor) => reframe(({ zoom }) => ({ zoom: zoomBy(zoom, factor, MIDDLE) })),
    toggleBoard() {
      const latest = ink.onSlide.findLast(({ page }) => page > 0)?.page ?? 1;
      reframe(({ page }) => {
        if (page === 0) setHand((hand) => holding(hand, nib));
        return { page: page === 0 ? latest : 0, zoom: null };
      });
    },
    putAway() {
      setHand(empty);
      if (framing.page > 0 || framing.zoom) turnTo(0);
    },
  };
}
