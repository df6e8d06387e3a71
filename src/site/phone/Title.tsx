import type { JSX } from 'preact';

/** The room sends a title's maths with it, since the join page has no lecture to look it up in. */
export function Title({ title, titleHtml }: { title?: string; titleHtml?: string }): JSX.Element {
  return titleHtml ? <span dangerouslySetInnerHTML={{ __html: titleHtml }} /> : <>{title}</>;
}
