/** What it takes to present a lecture before its release, with nothing of it at an address that anyone can find. */
import { hash } from 'node:crypto';
import type { Lecture, Slide } from '../../lecture/model.ts';
import type { ManifestLecture } from '../../room/manifest.ts';
import { splitDeck } from '../page/split-deck.ts';
import type { RenderView } from '../views/props.ts';
import { deckPage, type Page, presenterPagesOf } from './pages.ts';
import { classDataOf, type Materials } from './shell.ts';
import { usedWidgets } from './widgets.ts';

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

/**
 * A phone shows a drawn-on slide in a frame of the deck, which is private here. So it gets that page with no
 * slides, at an address that only the class is told, and the room gives it each slide that the class has seen.
 */
async function addEmptyDeck(
  render: RenderView,
  materials: Materials,
  lecture: Lecture,
  entry: ManifestLecture,
): Promise<[path: string, html: string]> {
  const blank = { ...lecture, id: '', title: '', description: '', slides: [BLANK] };
  const [whole, empty] = await Promise.all([
    deckPage(render, materials, lecture),
    deckPage(render, materials, blank),
  ]);
  const sections = splitDeck(whole).slides;
  const path = `_lectern/deck-${hash('sha256', empty, 'hex').slice(0, 12)}.html`;
  entry.emptyDeck = materials.base + path;
  for (const [index, slide] of entry.slides.entries()) slide.section = sections[index];
  return [path, empty];
}

export interface EarlyPages {
  emptyDeck: [path: string, html: string];
  forPresenter: Page[];
}

/** Renders an early lecture's pages, and adds to its `entry` in the manifest what its class must be told. */
export async function presentEarly(
  render: RenderView,
  published: Materials,
  lecture: Lecture,
  entry: ManifestLecture,
): Promise<EarlyPages> {
  const { course, widgets, used } = published;
  const materials = {
    ...published,
    course: { ...course, lectures: [...course.lectures, lecture] },
    used: { ...used, ...usedWidgets([lecture], widgets) },
  };
  entry.pageData = classDataOf(materials);
  return {
    emptyDeck: await addEmptyDeck(render, materials, lecture, entry),
    forPresenter: presenterPagesOf(render, materials, lecture),
  };
}
