import { transformOf, useRelay } from 'lectern/layer';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Relayed } from './activity.ts';
import Ink from './Annotations.tsx';
import './layer.css';
import { Motion } from './motion.ts';
import { Moving } from './Moving.tsx';
import { BoardPager, Palette } from './Palette.tsx';
import { Surface } from './Surface.tsx';
import { useControls } from './use-controls.ts';
import { useFraming } from './use-framing.ts';
import { useInk, type InkProps } from './use-ink.ts';
import { useKeys } from './use-keys.ts';
import type { Spot } from './zoom.ts';

/** The pen, the pointer and zoom. */
export default function InkLayer(props: InkProps): JSX.Element {
  const { link, id, place, covered, active, presenting } = props;
  const [framing, reframe] = useFraming(props);
  const ink = useInk(props, framing.page);
  const controls = useControls(props, ink, framing, reframe);

  const motion = useMemo(() => new Motion(), [link]);
  motion.relay = useRelay<Relayed>(link, id, (message) => motion.receive(message));
  useLayoutEffect(() => {
    for (const { key, slide } of motion.drafts.peek()) {
      if (ink.stored.get(slide)?.some((stroke) => stroke.key === key)) motion.forget(key);
    }
  }, [ink.stored]);

  const box = useRef<HTMLDivElement>(null);
  function spotOf({ clientX, clientY }: { clientX: number; clientY: number }): Spot {
    const { left = 0, top = 0, width = 1, height = 1 } = box.current?.getBoundingClientRect() ?? {};
    return [(clientX - left) / width, (clientY - top) / height];
  }
  useKeys(props, controls, spotOf);

  const isBoard = framing.page > 0;
  // What covers the slide is soon gone, so ink on it would have nowhere to stay. It can be pointed at.
  const takesInk = isBoard || !covered;
  const inHand = presenting && active ? controls.tool : undefined;
  const tool = inHand && (takesInk || inHand === 'zoom' ? inHand : 'pointer');
  const hasPalette = tool && controls.hasPalette;

  return (
    <div ref={box} class="ink" data-place={place}>
      <div
        class={isBoard ? 'ink-page' : 'ink-page slide-scheme'}
        data-board={isBoard}
        style={{ transform: transformOf(framing.zoom) }}
      >
        {takesInk && <Ink annotations={ink.strokes} />}
        <Moving motion={motion} framing={framing} />
      </div>
      {tool && (
        <Surface
          tool={tool}
          spotOf={spotOf}
          canvas={{ ink, motion, framing, reframe, colour: controls.colour }}
        />
      )}
      {hasPalette && <Palette controls={controls} canClose={place === 'deck'} />}
      {hasPalette && isBoard && <BoardPager controls={controls} />}
      {tool && ink.refusal && (
        <p class="ink-refusal" role="alert">
          {ink.refusal}
        </p>
      )}
    </div>
  );
}
