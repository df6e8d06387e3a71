/** Renders a deck's page. A slide whose props have not changed keeps the HTML that it had. */
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { DeckSlideProps, DrawnSlide, RenderView, ViewProps } from '../views/props.ts';

type Deck = Omit<ViewProps['deck'], 'slides' | 'separator'>;

/** The view writes this around its slides. No course can hold it. */
const separator = randomUUID();

const cache = new LRUCache<string, string>({ max: 5000 });

/** With only what shows, so that a slide which has just moved down its file stays the same. */
function propsOf({ course, lecture }: Deck, slide: DrawnSlide, index: number): DeckSlideProps {
  const { id, title, layout, steps, askedAt, takesAnswers, background, look, html } = slide;
  return {
    course: { logo: course.logo },
    lecture: {
      title: lecture.title,
      format: lecture.format,
      markup: lecture.markup.filter(([plain]) => plain === lecture.title),
    },
    slide: { id, title, layout, steps, askedAt, takesAnswers, background, look },
    html,
    index,
  };
}

const keyOf = ({ html, ...rest }: DeckSlideProps): string => JSON.stringify(rest) + html;

export async function renderDeck(render: RenderView, deck: Deck, drawn: DrawnSlide[]): Promise<string> {
  const slides = drawn.map((slide, index) => {
    const props = propsOf(deck, slide, index);
    const key = keyOf(props);
    return { props, key, html: cache.get(key) };
  });
  const changed = slides.filter(({ html }) => html === undefined);
  const page = await render('deck', {
    ...deck,
    separator,
    slides: changed.map(({ props }) => props),
  });
  const [before, ...parts] = page.split(separator);
  for (const [index, slide] of changed.entries()) {
    slide.html = parts[index];
    cache.set(slide.key, slide.html);
  }
  return [before, ...slides.map(({ html }) => html), parts.at(-1)].join('');
}
