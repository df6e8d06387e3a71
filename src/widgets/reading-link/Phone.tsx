import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';

export default function ReadingLinkPhone({ readingUrl, place }: WidgetProps<object>): JSX.Element {
  if (place === 'reader' || place === 'print')
    return <p class="muted">In class, this slide shows a QR code that leads to this text.</p>;
  return (
    <a class="button primary" href={readingUrl}>
      Open the reading page
    </a>
  );
}
