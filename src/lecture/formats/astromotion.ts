/** astromotion's decks: MDX, with Marp's backgrounds and with directives in its comments. */
import type { Image, Nodes } from 'mdast';
import { renderSVG } from 'uqr';
import type { Reporter } from '../problem.ts';
import { asId, classesIn, type SlideSettings } from '../slide-settings.ts';
import { jsxElement, replaceNodes } from '../source/nodes.ts';
import type { Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';
import { dropUnreadableDate, noticeNotApplied, showsAnything, transitionLike } from './common.ts';
import type { Format, TextMatches, PlannedImport, PlannedSlide } from './format.ts';
import { lectern, withoutEmptyEnds } from './lectern.ts';
import { replaceDashes } from './typography.ts';

const OWN_SYNTAX = /^\{\/\*\s*(?:_(?:class|id|if):|_animate\b|@include )/m;
const DIRECTIVE = /^\s*(_class|_id|_if|_animate|@include)\b:?\s*(.*?)\s*$/;
const HARMLESS = ['author', 'image', 'listed'];
const LAYOUTS = new Map<string, SlideSettings['layout']>([
  ['hero', 'title'],
  ['banner', 'title'],
  ['impact', 'centre'],
  ['quote', 'centre'],
  ['centered', 'centre'],
]);

export function looksLikeAstromotion(path: string, textMatches: TextMatches): boolean {
  return /\.deck\.mdx$/i.test(path) || textMatches(OWN_SYNTAX);
}

export const astromotion: Format = {
  ...lectern,
  name: 'astromotion',
  isOwn: false,
  hasImageKeywords: true,
  specialFences: { note: /[ \t]*(?:`{3,}|~{3,})[ \t]*comment\b/y },

  convert(tree) {
    replaceDashes(tree);
    replaceNodes(tree, (node) => (node.type === 'image' && node.alt === 'qr' ? qrCode(node) : node));
  },

  plan(slides, { frontMatter, otherNames, deck, reporter }) {
    deck.scheme = 'dark';
    deck.defaults.transition = transitionLike(
      frontMatter.text('transition'),
      frontMatter.lineOf('transition'),
      reporter,
    );
    dropUnreadableDate(frontMatter, reporter);
    for (const name of otherNames.filter((each) => !HARMLESS.includes(each))) {
      noticeNotApplied(`The setting "${name}"`, frontMatter.lineOf(name), reporter);
    }
    return withoutEmptyEnds(slides).flatMap((slide) => planSlide(slide, reporter));
  },
};

function qrCode(image: Image): Nodes {
  const url = `data:image/svg+xml,${encodeURIComponent(renderSVG(image.url, { border: 2 }))}`;
  const link: Nodes = { type: 'link', url: image.url, children: [{ type: 'text', value: image.url }] };
  const picture = jsxElement('img', { src: url, alt: 'QR code', width: '400', height: '400' }, [], image);
  return jsxElement('span', { class: 'qr-link' }, [picture, link], image);
}

function planSlide(slide: SlideInFile, reporter: Reporter): (PlannedSlide | PlannedImport)[] {
  const settings: SlideSettings = {};
  const comments: Passage[] = [];
  const imports: PlannedImport[] = [];
  let isHidden = false;
  for (const comment of slide.parsed.comments) {
    const [, name, value = ''] = DIRECTIVE.exec(comment.text) ?? [];
    const line = slide.line + (comment.lines[0] ?? 0);
    if (!name) comments.push({ ...comment, text: comment.text.replace(/^\s*notes:[ \t]*/, '') });
    if (name === '_id') settings.id = asId(value);
    if (name === '_class') settings.classes = [...(settings.classes ?? []), ...classesIn(value)];
    if (name === '_animate')
      settings.animation = { 'data-auto-animate': '', ...(value && { 'data-auto-animate-id': value }) };
    if (name === '@include') imports.push({ src: value, line, hidden: false });
    if (name === '_if') {
      isHidden = true;
      reporter.notice(
        line,
        `This slide is left out, as it is without "?${value}" in astromotion.`,
        'Remove the comment to show it.',
      );
    }
  }
  if (isHidden) return imports.map((each) => ({ ...each, hidden: true }));
  settings.layout = settings.classes?.map((name) => LAYOUTS.get(name)).find(Boolean);
  const { notes, body } = slide.parsed;
  if (imports.length > 0 && !showsAnything(slide) && notes.length + body.problems.length === 0)
    return imports;
  for (const { src, line } of imports) {
    reporter.notice(
      line,
      `What ${src} holds starts a slide of its own, after this one.`,
      'To have it on this slide, copy it here.',
    );
  }
  return [{ slide, settings, comments }, ...imports];
}
