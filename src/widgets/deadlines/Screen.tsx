import { Radar, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type { Settings } from './widget.ts';

export default function Deadlines({ settings, place, readingUrl }: WidgetProps<Settings>): JSX.Element {
  // The feed is at the site's base, one level above the reading page.
  return (
    <Radar
      {...settings}
      printed={place === 'print'}
      feedUrl={readingUrl.replace(/[^/]+\/?$/, 'deadlines.ics')}
    />
  );
}
