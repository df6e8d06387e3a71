import { joinUrl, QrCode, shortAddress, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import './reading-link.css';

export default function ReadingLink({ link, readingUrl, place }: WidgetProps<object>): JSX.Element {
  // Without the course's `url`, neither a build nor a PDF knows where the site will live.
  const isLasting = readingUrl.startsWith('http');
  if (!isLasting && (place === 'print' || !globalThis.location)) {
    return <p class="muted">The reading page is on the course site, at {readingUrl}</p>;
  }
  const url = isLasting
    ? readingUrl
    : new URL(readingUrl, joinUrl(link?.classInfo.value) ?? location.origin).href;
  return (
    <a class="reading-link" href={url}>
      <QrCode text={url} label="QR code of the reading page" />
      <span class="user-text" dir="ltr">
        {shortAddress(url)}
      </span>
    </a>
  );
}
