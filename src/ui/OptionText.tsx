import { type Context, createContext, type JSX } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';

/** A widget's `markup` setting: pairs of an option's text and the author's HTML for it. */
export const Markup: Context<unknown> = createContext<unknown>(undefined);

/** Lets an option scroll if a formula in it cannot be broken to fit. Returns the way to stop watching. */
function scrollIfTooWide(option: HTMLElement): () => void {
  const parent = option.parentElement ?? option;
  const observer = new ResizeObserver(() => {
    if ([option, parent].every(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth + 1)) return;
    observer.disconnect();
    option.classList.add('option-too-wide');
    option.tabIndex = 0;
  });
  // A formula's size changes when its font arrives.
  for (const part of [parent, ...option.querySelectorAll('math > *')]) observer.observe(part);
  return () => observer.disconnect();
}

/** An option with the code, maths, emphasis or picture that its author gave it. Any other text stays text. */
export function OptionText({ text }: { text: string }): JSX.Element {
  const markup = useContext(Markup) as [text: string, html: string][] | undefined;
  const html = markup?.find(([plain]) => plain === text)?.[1];
  const option = useRef<HTMLElement>(null);
  useEffect(
    () => (option.current && html?.includes('<math') ? scrollIfTooWide(option.current) : undefined),
    [html],
  );
  return html ? (
    <bdi ref={option} class="user-text" dangerouslySetInnerHTML={{ __html: html }} />
  ) : (
    <bdi class="user-text">{text}</bdi>
  );
}
