import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { DRAWINGS } from './drawings/index.ts';
import type { Settings } from './widget.ts';
import './picture.css';

/** A row of drawings with captions. The projector adds one at each click, and every other view has them all. */
export default function Picture({ settings, step, place }: WidgetProps<Settings>): JSX.Element {
  const { width, panels } = DRAWINGS[settings.of];
  return (
    <div class="picture" data-panels={panels.length}>
      {panels.map(({ alt, Art }, index) => (
        <figure key={index} data-to-come={(place === 'deck' && index > step) || undefined}>
          <svg class="drawing" viewBox={`0 0 ${width} 300`} role="img" aria-label={alt}>
            <Art />
          </svg>
          <figcaption dangerouslySetInnerHTML={{ __html: settings.captions[index]?.html ?? '' }} />
        </figure>
      ))}
    </div>
  );
}
