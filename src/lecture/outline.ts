import { decodeHTML } from 'entities';
import { LRUCache } from 'lru-cache';
import type { Nodes, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Format } from './formats/format.ts';
import { createReporter, type Problem } from './problem.ts';
import { mergeSettings, readSlideTag, type SlideSettings } from './slide-settings.ts';
import { citedBy, type Definitions } from './source/definitions.ts';
import { onlyDefinesMacros } from './source/maths-syntax.ts';
import { childrenOf, isJsx, lineOf, nodesIn, type JsxElement } from './source/nodes.ts';
import { parsePassage, type Area, type ParsedPassage } from './source/parse-passage.ts';
import type { ParsedSlide } from './source/parse-slide.ts';
import { joinPassages, passageOf, sourceLine, type Passage } from './source/passage.ts';
import type { Syntax } from './source/syntax.ts';

/** A slide's text, and what the rest of its file adds to it. Lines count from the slide's own. */
export interface SlideSource {
  parsed: ParsedSlide;
  syntax: Syntax;
  /** What its file says of every slide, and of this one. */
  defaults: SlideSettings;
  settings: SlideSettings;
  comments: Passage[];
  additions: Passage[];
  /** Those that it may cite, wherever in the file they are. */
  definitions: Definitions;
}

/** A slide that is parsed in full but not yet rendered: enough to give it an id. */
export interface Outline {
  key: string;
  syntax: Syntax;
  body?: ParsedPassage;
  reading?: ParsedPassage;
  notes: ParsedPassage[];
  comments: Passage[];
  settings: SlideSettings;
  /** Its first heading's words, which give it its id. */
  heading?: string;
  /** The same as it is shown, with any maths between dollars. */
  title?: string;
  /** It is a heading and at most a line or two, as a title slide is. */
  isBare: boolean;
  problems: Problem[];
}

const cache = new LRUCache<string, Outline>({ max: 5000 });

export function outlineOf(source: SlideSource): Outline {
  const { parsed, defaults, settings, additions, definitions } = source;
  const key = parsed.key + JSON.stringify([defaults, settings, additions, [...definitions]]);
  const outline = cache.get(key) ?? readOutline(key, source);
  cache.set(key, outline);
  return outline;
}

/** A setting that holds Markdown, such as `credit` or `footer`, is rendered as a slide with only that text. */
export function outlineOfSetting(markdown: string, area: 'slide' | 'reading', format: Format): Outline {
  const syntax = { format, mdx: false, htmlIsJsx: false, widgetTags: [], headingDepths: [] };
  const passage = parsePassage(passageOf(markdown, 0), area, syntax);
  return {
    key: `setting ${area} ${format.name}\n${markdown}`,
    syntax,
    [area === 'slide' ? 'body' : 'reading']: passage,
    notes: [],
    comments: [],
    settings: {},
    isBare: false,
    problems: passage.problems,
  };
}

function readOutline(key: string, source: SlideSource): Outline {
  const { parsed, syntax, definitions } = source;
  const body = completed(parsed.body, source.additions, 'slide', source);
  const [firstReading, ...moreReading] = parsed.reading;
  const reading = firstReading && completed(firstReading, moreReading, 'reading', source);
  const notes = parsed.notes.map((note) => completed(note, [], 'notes', source));
  const comments = source.comments.map((comment) =>
    joinPassages([comment, ...citedBy(comment.text, definitions).values()]),
  );

  const problems = [body, reading, ...notes].flatMap((passage) => passage?.problems ?? []);
  const nodes = nodesOnSlide(body.tree, syntax.widgetTags);
  const settings = mergeSettings(
    source.defaults,
    body.settings,
    source.settings,
    settingsIn(nodes, body, problems),
  );
  const first = nodes.find((node) => headingOf(node) !== undefined);
  const heading = (first && headingOf(first)) || undefined;
  return {
    key,
    syntax,
    body,
    reading,
    notes,
    comments,
    settings,
    heading,
    title: first && heading && titleOf(first, heading),
    isBare: isBare(body.tree),
    problems,
  };
}

/** The passage, with `more` after it and the definitions that it cites from elsewhere. */
function completed(passage: ParsedPassage, more: Passage[], area: Area, source: SlideSource): ParsedPassage {
  const text = [passage, ...more].map((each) => each.text).join('\n');
  const cited = [...citedBy(text, source.definitions)];
  const lent = cited.filter(([label]) => !passage.definitions.has(label)).map(([, definition]) => definition);
  if (more.length + lent.length === 0) return passage;
  return parsePassage(joinPassages([passage, ...more, ...lent]), area, source.syntax);
}

/** Leaves out what is in a widget, where a heading may be part of an answer, and what is in a footnote. */
function nodesOnSlide(parent: Nodes, widgetTags: string[]): Nodes[] {
  return childrenOf(parent)
    .filter(
      (node) => node.type !== 'footnoteDefinition' && !(isJsx(node) && widgetTags.includes(node.name ?? '')),
    )
    .flatMap((node) => [node, ...nodesOnSlide(node, widgetTags)]);
}

function titleOf(node: Nodes, heading: string): string | undefined {
  if (node.type === 'html') return decodeHTML(heading);
  return nodesIn(node).some(({ type }) => type === 'inlineMath') ? headingOf(node, withDollars) : heading;
}

function withDollars(node: Nodes): string {
  return node.type === 'inlineMath' ? `$${node.value.trim()}$` : toString(node).replaceAll('$', '\\$');
}

function headingOf(node: Nodes, textOf: (leaf: Nodes) => string = toString): string | undefined {
  if (node.type === 'heading' || (isJsx(node) && /^h[1-6]$/.test(node.name ?? ''))) {
    return wordsOf(node, textOf).replace(/\s+/g, ' ').trim();
  }
  const inHtml = node.type === 'html' ? /<h[1-6][^>]*>([^]*?)<\/h/i.exec(node.value)?.[1] : undefined;
  return inHtml?.replace(/<[^>]*>/g, '').trim();
}

function wordsOf(node: Nodes, textOf: (leaf: Nodes) => string): string {
  if (node.type === 'break' || (isJsx(node) && node.name === 'br')) return ' ';
  if (node.type === 'html') return /^<br/i.test(node.value) ? ' ' : '';
  return 'children' in node ? node.children.map((child) => wordsOf(child, textOf)).join('') : textOf(node);
}

function isBare({ children }: Root): boolean {
  const isImage = (node: Nodes): boolean =>
    node.type.startsWith('image') || (isJsx(node) && node.name === 'img');
  const isLine = (node: Nodes): boolean =>
    (node.type === 'paragraph' || node.type === 'heading') &&
    toString(node).length <= 160 &&
    !nodesIn(node).some(isImage);
  const isUnseen = (node: Nodes): boolean =>
    node.type === 'definition' ||
    onlyDefinesMacros(node) ||
    isSlideTag(node) ||
    (node.type === 'html' && /^<!--[^>]*>$/.test(node.value));
  const [first, ...rest] = children.filter((node) => !isUnseen(node));
  return first?.type === 'heading' && rest.length <= 2 && rest.every(isLine);
}

function isSlideTag(node: Nodes): node is JsxElement {
  return isJsx(node) && node.name === 'Slide';
}

/** What the slide's `<Slide>` says. */
function settingsIn(nodes: Nodes[], body: Passage, problems: Problem[]): SlideSettings {
  const reporter = createReporter(problems, '', (line) => sourceLine(body, line));
  const [tag, ...others] = nodes.filter(isSlideTag);
  for (const other of others) {
    reporter.error(
      lineOf(other),
      'This slide has a second <Slide>.',
      'Merge the two, or put --- between them.',
    );
  }
  return tag ? { ...readSlideTag(tag, reporter), line: sourceLine(body, lineOf(tag)) } : {};
}
