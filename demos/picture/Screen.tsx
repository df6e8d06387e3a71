import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { DRAWINGS } from './drawings/index.ts';
import type { Settings } from './widget.ts';
import './picture.css';

/** A row of drawings with captions. In class each click adds one, and a page has them all. */
export default function Picture({ settings, step, place }: WidgetProps<Settings>): JSX.Element {
  const { width, panels } = DRAWINGS[settings.of];
  const followsClass = place === 'deck' || place === 'phone';
  return (
    <div class="picture" data-panels={panels.length} style={{ '--width': `${width}px` }}>
      {panels.map(({ alt, Art }, index) => (
        <figure key={index} data-to-come={(followsClass && index > step) || undefined}>
          <svg class="drawing" viewBox={`0 0 ${width} 300`} role="img" aria-label={alt}>
            <Art />
          </svg>
          <figcaption dangerouslySetInnerHTML={{ __html: settings.captions[index]?.html ?? '' }} />
        </figure>
      ))}
    </div>
  );
}
