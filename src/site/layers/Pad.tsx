import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SLIDE, transformOf, type Magnification } from '../../ui/layer/magnification.ts';
import type { LiveClass } from '../console/live-class.ts';
import { page } from '../page/page.ts';
import { Layers } from './Layers.tsx';
import './pad.css';
import { SlideFrame } from './SlideFrame.tsx';

interface Props {
  live: LiveClass;
  isOpen: boolean;
  /** The controls under the slide. */
  children: ComponentChildren;
}

/** The console's slide as large as it goes, with the layers over it to be used. */
export function Pad({ live, isOpen, children }: Props): JSX.Element {
  const { link, lecture, stage, opened } = live;
  const room = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(0);
  const [scheme, setScheme] = useState<string>();
  const [magnification, magnify] = useState<Magnification | null>(null);
  useLayoutEffect(() => {
    const measure = ({ clientWidth, clientHeight }: Element): void =>
      setScale(Math.min(clientWidth / SLIDE.width, clientHeight / SLIDE.height));
    const observer = new ResizeObserver(([seen]) => seen && measure(seen.target));
    if (room.current) observer.observe(room.current);
    if (room.current) measure(room.current);
    return () => observer.disconnect();
  }, [isOpen]);

  const offline =
    link.status.value !== 'online' && 'Offline. What you draw is kept, and sent when the class is back.';
  const { slide, step, popup, blackout } = stage;
  return (
    <main class="pad" aria-label="The slide, to draw on" hidden={!isOpen}>
      <div ref={room} class="pad-room">
        <div class="slide-box" style={{ width: scale * SLIDE.width, '--scale': scale }}>
          {isOpen && (
            <SlideFrame
              deck={`${page.base}${lecture.id}/slides/`}
              token={opened.screenToken}
              slide={slide}
              step={step}
              transform={transformOf(magnification)}
              onShown={setScheme}
            />
          )}
          <Layers
            {...{ link, lecture, slide, step, scheme, magnify }}
            place="console"
            covered={popup !== undefined}
            active={isOpen}
            presenting
          />
        </div>
      </div>
      {isOpen && (
        <p class="pad-status" role="status">
          {offline ||
            (blackout ? 'The projector is blacked out.' : `Slide ${stage.index + 1} of ${stage.total}`)}
        </p>
      )}
      {isOpen && children}
    </main>
  );
}
