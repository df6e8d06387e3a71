/**
 * A phone shows a drawn-on slide in a frame of the deck, but the deck of a lecture that is presented early is
 * private. So the public gets that page with no slides, and the room gives its class each one that it has seen.
 */
import { hash } from 'node:crypto';
import type { Lecture, Slide } from '../../lecture/model.ts';
import type { Manifest } from '../../room/manifest.ts';

const BLANK: Slide = {
  id: '',
  title: '',
  line: 1,
  layout: 'default',
  steps: 0,
  html: '',
  reading: '',
  notes: '',
  markdown: '',
  text: '',
  widgets: [],
  fragments: [],
};

/** Each slide's element in a deck's page. The last runs on into closing tags, which a parser drops. */
function sectionsIn(deck: string): string[] {
  const slides = deck.slice(0, deck.lastIndexOf('</main>'));
  return slides.split(/(?=<section class="slide layout-)/).slice(1);
}

/** Adds the slides and the page's address to the lecture's manifest, and returns the page. */
export async function addEmptyDeck(
  lecture: Lecture,
  { lectures }: Manifest,
  base: string,
  renderDeck: (lecture: Lecture) => Promise<string>,
): Promise<[path: string, html: string]> {
  const blank = { ...lecture, id: '', title: '', description: '', slides: [BLANK] };
  const [whole, empty] = await Promise.all([renderDeck(lecture), renderDeck(blank)]);
  const sections = sectionsIn(whole);
  const path = `_lectern/deck-${hash('sha256', empty, 'hex').slice(0, 12)}.html`;
  const entry = lectures[lecture.id];
  if (entry) {
    entry.emptyDeck = base + path;
    for (const [index, slide] of entry.slides.entries()) slide.section = sections[index];
  }
  return [path, empty];
}
