import type { ComponentType } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { Markup } from '../../ui/OptionText.tsx';

export { PublishedResults } from '../reading/PublishedResults.tsx';
export { Term } from '../home/Term.tsx';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each widget has props of its own
export type Drawable = ComponentType<any>;

/** A component as HTML, for the first paint and for readers without JavaScript. */
export function draw(Component: Drawable, props: object, markup?: unknown): string {
  return renderToString(
    <Markup.Provider value={markup}>
      <Component {...props} />
    </Markup.Provider>,
  );
}
