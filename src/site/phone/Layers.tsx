/** A phone fetches this only once the class has used a layer. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Link } from '../../client/link.ts';
import { layerId } from '../../room/annotation.ts';
import type { Face } from '../page/data.ts';
import { LiveWidget } from '../page/LiveWidget.tsx';
import { page } from '../page/page.ts';
import { Drawing } from './Drawing.tsx';
import './layers.css';

interface Props {
  link: Link;
  /** The slide that the student is looking at. */
  slide: string;
}

/** It lasts from slide to slide, so that one tap is enough for a whole lecture. */
const wantsDrawing = signal(false);

/** What goes above the slide: each layer's own face, and the slide as it has been drawn on. */
export default function Layers({ link, slide }: Props): JSX.Element {
  const { layers = {}, popup, slide: live } = link.stage.value ?? {};
  const kindsWith = (face: Face): string[] =>
    Object.keys(layers).filter((kind) => page.kinds[kind]?.faces[face]);
  const annotating = kindsWith('Annotations').filter((kind) => layers[kind]?.includes(slide));
  const isCovered = popup !== undefined && slide === live;
  return (
    <>
      {kindsWith('Phone').map((kind) => (
        <LiveWidget
          key={kind}
          link={link}
          widget={{ id: layerId(kind), kind, settings: {}, firstStep: 0, steps: 0 }}
          face="Phone"
          place="phone"
          step={0}
        />
      ))}
      {annotating.length > 0 && !isCovered && (
        <div class="phone-drawing">
          <button
            type="button"
            class="button small"
            aria-expanded={wantsDrawing.value}
            onClick={() => (wantsDrawing.value = !wantsDrawing.value)}
          >
            {wantsDrawing.value ? 'Hide the drawing' : 'See the lecturer’s drawing'}
          </button>
          {wantsDrawing.value && (
            <Drawing key={[slide, ...annotating].join()} link={link} slide={slide} kinds={annotating} />
          )}
        </div>
      )}
    </>
  );
}
