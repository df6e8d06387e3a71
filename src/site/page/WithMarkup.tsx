import type { ComponentChildren, JSX } from 'preact';
import { Markup } from '../../ui/OptionText.tsx';
import { readJson } from './page.ts';

const markup = readJson('markup') ?? undefined;

/** Lets `Typeset` and `OptionText` find the maths in the titles and options that this page may show. */
export function WithMarkup({ children }: { children: ComponentChildren }): JSX.Element {
  return <Markup.Provider value={markup}>{children}</Markup.Provider>;
}
