/** Finds the questions in a lecture or page, each with the text that asks it. */
import { escapeUTF8 } from 'entities';
import { fromHtml } from 'hast-util-from-html';
import type { Lecture, Slide, WidgetUse } from '../../lecture/model.ts';
import { digestOf } from '../../room/digest.ts';
import { isReviewed } from '../../room/state/review.ts';
import type { Widgets } from './widgets.ts';

/** A slide's questions stay together, since they may share a listing. One in running text stands alone. */
export interface QuestionGroup {
  slide: Slide;
  /** As HTML. */
  heading: string;
  /** The id to link to. */
  anchor: string;
  html: string;
  /** `name` stays the same for as long as the question does, wherever it is moved. */
  questions: { use: WidgetUse; name: string }[];
}

type Unnamed = Omit<QuestionGroup, 'questions'> & { uses: WidgetUse[] };

/** In running text, a question is taken to be asked by at most this many blocks before it. */
const BLOCKS_OF_CONTEXT = 4;
const HEADING = /^<h[1-6]\b([^>]*)>([^]*)<\/h[1-6]>$/;
const SLIDE_TITLE = /<h2 class="slide-title"[^>]*>([^]*?)<\/h2>/;
const SLOT = /<div class="widget" data-widget="([^"]+)"><\/div>/g;

const wordsIn = (html: string): string => html.replace(/<[^>]*>/g, '');

/** The public part of what a question asks. It is the same under any base. Nothing for another kind of widget. */
export function askedBy({ kind, settings }: WidgetUse, { activities }: Widgets): unknown {
  const rules = activities[kind];
  return rules && isReviewed(rules) ? [kind, rules.asks?.(settings)] : undefined;
}

function blocksOf(html: string): string[] {
  const elements = fromHtml(html, { fragment: true }).children.filter(({ type }) => type === 'element');
  return elements.map(({ position }) => html.slice(position?.start.offset, position?.end.offset ?? 0));
}

function groupsIn(slide: Slide, html: string, uses: WidgetUse[], isSlide: boolean): Unnamed[] {
  const usesIn = (text: string): WidgetUse[] => uses.filter(({ id }) => text.includes(`data-widget="${id}"`));
  if (usesIn(html).length === 0) return [];
  const blocks = blocksOf(html);
  const last = blocks.findLastIndex((block) => usesIn(block).length > 0);

  const groups: Unnamed[] = [];
  let where = { heading: SLIDE_TITLE.exec(slide.html)?.[1] ?? escapeUTF8(slide.title), anchor: slide.id };
  let before: string[] = [];
  for (const [index, block] of blocks.entries()) {
    const [, attributes = '', heading] = HEADING.exec(block) ?? [];
    if (attributes.includes('slide-title')) continue;
    if (heading !== undefined && !isSlide) {
      where = { heading, anchor: / id="([^"]+)"/.exec(attributes)?.[1] ?? where.anchor };
      before = [];
    } else if (isSlide ? index === last : usesIn(block).length > 0) {
      const text = [...(isSlide ? before : before.slice(-BLOCKS_OF_CONTEXT)), block].join('');
      const withoutOthers = text.replace(SLOT, (slot) => (usesIn(slot).length > 0 ? slot : ''));
      groups.push({ slide, ...where, html: withoutOthers, uses: usesIn(text) });
      before = [];
    } else before.push(block);
  }
  return groups;
}

export function questionsIn(entry: Lecture, widgets: Widgets): QuestionGroup[] {
  return entry.slides.flatMap((slide) => {
    const asking = slide.widgets.filter((use) => askedBy(use, widgets));
    const onSlide = asking.filter(({ readingOnly }) => !readingOnly);
    const inText = asking.filter(({ readingOnly }) => readingOnly);
    const groups = [
      ...groupsIn(slide, slide.html, onSlide, true),
      ...groupsIn(slide, slide.html + slide.reading, inText, false),
    ];
    return groups.map(({ uses, ...group }) => {
      const words = [entry.id, wordsIn(group.heading), wordsIn(group.html)];
      const questions = uses.map((use, place) => ({
        use,
        name: digestOf([words, place, askedBy(use, widgets)]),
      }));
      return { ...group, questions };
    });
  });
}
