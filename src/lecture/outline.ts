import { LRUCache } from 'lru-cache';
import type { Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { SKIP, visit } from 'unist-util-visit';
import type { Layout } from './model.ts';
import { suggest } from './names.ts';
import { createReporter, type Problem, type Reporter } from './problem.ts';
import { ID, ID_REMEDY } from './render/widgets.ts';
import { textAttributes } from './source/attributes.ts';
import { isJsx, lineOf, type JsxElement } from './source/blocks.ts';
import { parse } from './source/parse.ts';
import { lineWithin, type Passage } from './source/passage.ts';
import type { Syntax } from './source/tags.ts';

const LAYOUTS: Layout[] = ['default', 'title', 'section', 'centre', 'statement', 'wide'];

export interface SlideSettings {
  id?: string;
  title?: string;
  layout?: Layout;
  background?: string;
  /** Where it was given. */
  line?: number;
}

/** A slide's passages. Their lines count from the slide's own, so that moving a slide does not change them. */
export interface SlideSource {
  body: Passage;
  reading: Passage;
  notes: Passage[];
  comments: Passage[];
  /** What a Marp or Slidev file says of the slide. */
  settings: SlideSettings;
  syntax: Syntax;
}

/** A slide that is parsed but not yet rendered: enough to give it an id. */
export interface Outline {
  key: string;
  source: SlideSource;
  body: Root;
  settings: SlideSettings;
  heading: string | undefined;
  /** It is a heading and at most a line or two, as a title slide is. */
  isBare: boolean;
  problems: Problem[];
}

/** Kept between builds, so that an edit parses only the slides that it changes. */
const outlines = new LRUCache<string, Outline, SlideSource>({
  max: 5000,
  memoMethod: (key, _stale, { context }) => readOutline(key, context),
});

export function outlineOf(source: SlideSource): Outline {
  return outlines.memo(JSON.stringify(source), { context: source });
}

function readOutline(key: string, source: SlideSource): Outline {
  const problems: Problem[] = [];
  const lineInSlide = lineWithin(source.body);
  const reporter = createReporter(problems, '', lineInSlide);
  const body = parse(source.body.text, source.syntax, reporter);

  let heading: string | undefined;
  let own: SlideSettings | undefined;
  visit(body, (node) => {
    const name = isJsx(node) ? (node.name ?? '') : '';
    // A heading inside a widget may be part of an answer.
    if (source.syntax.widgetTags.includes(name) || node.type === 'footnoteDefinition') return SKIP;
    if (node.type === 'heading' || /^h[1-6]$/.test(name)) heading ??= wordsOf(node as RootContent);
    if (node.type === 'html')
      heading ??= /<h[1-6][^>]*>([^]*?)<\/h/i
        .exec(node.value)?.[1]
        ?.replace(/<[^>]*>/g, '')
        .trim();
    if (isJsx(node) && name === 'Slide') {
      if (own)
        reporter.error(
          lineOf(node),
          'This slide has a second <Slide>.',
          'Merge the two, or put --- between them.',
        );
      own ??= { ...readSlideTag(node, reporter), line: lineInSlide(lineOf(node)) };
    }
    return undefined;
  });

  return {
    key,
    source,
    body,
    settings: { ...source.settings, ...own },
    heading: heading || undefined,
    isBare: isBare(body),
    problems,
  };
}

function isBare({ children }: Root): boolean {
  const holdsImage = (node: RootContent): boolean =>
    node.type.startsWith('image') ||
    (isJsx(node) && node.name === 'img') ||
    ('children' in node && node.children.some(holdsImage));
  const isUnseen = (node: RootContent): boolean =>
    node.type === 'definition' ||
    (isJsx(node) && node.name === 'Slide') ||
    (node.type === 'paragraph' &&
      node.children.every(
        (child) => child.type === 'image' && /^bg(?!.*(?:left|right))/.test(child.alt ?? ''),
      ));
  const isLine = (node: RootContent): boolean =>
    (node.type === 'paragraph' || node.type === 'heading') &&
    toString(node).length <= 160 &&
    !holdsImage(node);
  const [first, ...rest] = children.filter((node) => !isUnseen(node));
  return first?.type === 'heading' && rest.length <= 2 && rest.every(isLine);
}

function wordsOf(node: RootContent): string {
  const words = (each: RootContent): string => {
    if (each.type === 'break' || (isJsx(each) && each.name === 'br')) return ' ';
    if (each.type === 'html') return /^<br/i.test(each.value) ? ' ' : '';
    return 'children' in each ? each.children.map(words).join('') : toString(each);
  };
  return words(node).replace(/\s+/g, ' ').trim();
}

function readSlideTag(tag: JsxElement, reporter: Reporter): SlideSettings {
  const { layout: written, ...rest } = textAttributes(tag, ['id', 'title', 'layout', 'background'], reporter);
  const settings: SlideSettings = rest;
  if (settings.id !== undefined && !ID.test(settings.id)) {
    reporter.error(lineOf(tag), `"${settings.id}" cannot be an id.`, ID_REMEDY);
    settings.id = undefined;
  }
  const layout = LAYOUTS.find((each) => each === written?.replace('center', 'centre'));
  if (written && !layout)
    reporter.error(lineOf(tag), `There is no layout "${written}".`, suggest(written, LAYOUTS));
  return layout ? { ...settings, layout } : settings;
}
