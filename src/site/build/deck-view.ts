/** Renders a deck's page. A slide whose props have not changed keeps the HTML that it had. */
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { DeckSlideProps, DrawnSlide, RenderView, ViewProps } from '../views/props.ts';

type Deck = Omit<ViewProps['deck'], 'slides' | 'separator'>;

/** The view writes this around its slides. No course can hold it. */
const separator = randomUUID();

interface Kept {
  /** As JSON, apart from the HTML, which is compared as it is. */
  settings: string;
  html: string;
  drawn: string;
}

/** By lecture, its slides as they were last drawn. A slide shows its number, so it is of use only in its place. */
const cache = new LRUCache<string, Kept[]>({ max: 100 });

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

export async function renderDeck(render: RenderView, deck: Deck, sources: DrawnSlide[]): Promise<string> {
  const before = cache.get(deck.lecture.id) ?? [];
  const changed: { props: DeckSlideProps; slide: Kept }[] = [];
  const slides = sources.map((source, index) => {
    const props = propsOf(deck, source, index);
    const { html, ...rest } = props;
    const slide = { settings: JSON.stringify(rest), html, drawn: '' };
    const kept = before[index];
    if (kept?.settings === slide.settings && kept.html === html) return kept;
    changed.push({ props, slide });
    return slide;
  });
  const page = await render('deck', {
    ...deck,
    separator,
    slides: changed.map(({ props }) => props),
  });
  const [opening, ...parts] = page.split(separator);
  for (const [index, { slide }] of changed.entries()) slide.drawn = parts[index] ?? '';
  cache.set(deck.lecture.id, slides);
  return [opening, ...slides.map(({ drawn }) => drawn), parts.at(-1)].join('');
}
