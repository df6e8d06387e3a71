import type { Root } from 'mdast';
import type { Reporter } from '../problem.ts';
import { nearest, suggest } from '../typos.ts';
import { marksIn, type MarkOf } from './marks.ts';
import { isJsx, rangeOf, replaceNodes } from './nodes.ts';
import type { Parsed } from './parse.ts';
import type { Syntax } from './syntax.ts';
import { COMPONENTS, readAs, SECTION_TAGS, type Tag } from './tags.ts';
import { countNewlines } from './text.ts';

interface Fault {
  cause: string;
  remedy: string;
}

/**
 * Reports the tags that cannot be used, and turns those that are only prose back into text.
 * Returns false if a tag cannot be read at all, since what it was meant to hide would then show.
 */
export function checkTags(
  { tree, unreadable }: Parsed,
  text: string,
  syntax: Syntax,
  reporter: Reporter,
): boolean {
  const tags = marksIn(tree, text, syntax)
    .filter((mark) => mark.type === 'tag')
    .filter(isWrittenAsTag);
  const closed = new Set(tags.filter(({ closes }) => closes).map(({ name }) => name));
  const opened = new Set(tags.filter(({ closes }) => !closes).map(({ name }) => name));
  const paired = opened.intersection(closed);
  const prose = new Set<number>();

  for (const tag of tags) {
    const meaning = readAs(tag, text, paired.has(tag.name), syntax);
    const error = meaning === 'jsx' && unreadable.get(tag.start);
    if (error) {
      reportUnreadable(error, reporter);
      return false;
    }
    const fault = meaning === 'prose' ? undefined : faultOf(tag, meaning, syntax);
    if (fault || meaning === 'prose') prose.add(tag.start);
    // One problem is enough for a pair of tags.
    const isReported = tag.closes && paired.has(tag.name) && tag.name !== 'Slide';
    if (fault && !isReported)
      reporter.error(countNewlines(text, 0, tag.start) + 1, fault.cause, fault.remedy);
  }
  if (prose.size > 0) turnIntoText(tree, text, prose);
  return true;
}

/** It is not part of some maths, an image's description or another tag's attribute. */
function isWrittenAsTag({ node, start }: MarkOf<'tag'>): boolean {
  return isJsx(node) ? start === rangeOf(node).start : ['text', 'html', 'foreign'].includes(node.type);
}

function faultOf({ name, closes }: Tag, meaning: string, syntax: Syntax): Fault | undefined {
  const { mdx, htmlIsJsx, widgetTags, declared = [] } = syntax;
  if (name === 'Slide' && closes) {
    const remedy = 'Remove </Slide>. A line of --- ends a slide, and <Slide … /> only gives its settings.';
    return { cause: '<Slide> does not wrap a slide.', remedy };
  }
  if (name === 'Reading') {
    return { cause: '<Reading> cannot stand inside <Notes>.', remedy: 'Close the note before it.' };
  }
  if (name === 'Notes') {
    return {
      cause: '<Notes> cannot stand inside a note or a setting.',
      remedy: 'Move it to the slide itself.',
    };
  }
  if (!mdx && widgetTags.includes(name)) {
    const remedy = 'Rename the file so that it ends in .mdx.';
    return { cause: `<${name}> is a widget, and a .md file has none.`, remedy };
  }
  if (meaning === 'unknown' && (htmlIsJsx || isMisspelt(name, syntax))) {
    const known = [
      ...SECTION_TAGS,
      ...COMPONENTS,
      ...widgetTags,
      ...declared.filter((each) => /^[A-Z]/.test(each)),
    ];
    const meant = suggest(name, known, (each) => `<${each}>`);
    const remedy = `${meant} One of your own needs an import. To show it as text, put it in \`backticks\`.`;
    return { cause: `<${name}> is not a component.`, remedy };
  }
  return undefined;
}

/** Any other name may be one of Slidev's components, whose content shows. A misspelt question's must not. */
function isMisspelt(name: string, { mdx, widgetTags }: Syntax): boolean {
  const known = [...COMPONENTS, ...widgetTags, 'Reading'];
  const hasWrongCase = known.some((each) => each.toLowerCase() === name.toLowerCase());
  return hasWrongCase || (mdx && nearest(name, widgetTags) !== undefined);
}

function turnIntoText(tree: Root, text: string, offsets: Set<number>): void {
  replaceNodes(tree, (node) => {
    const { start, end } = rangeOf(node);
    // A block of HTML that goes on for several lines is more than a mention of its first tag.
    const isOneTag = isJsx(node) || (node.type === 'html' && !node.value.includes('\n'));
    if (!offsets.has(start) || !isOneTag) return node;
    return { type: 'text', value: text.slice(start, end), position: node.position };
  });
}

function reportUnreadable({ message, line = 1 }: Error & { line?: number }, reporter: Reporter): void {
  if (/character `[“”‘’„]/.test(message)) {
    const remedy = 'Type straight ones, as in id="first", and turn off your editor’s smart quotes.';
    reporter.error(line, 'This tag has curly quotes.', remedy);
  } else {
    const [reason] = message.split(/, expected| \(/);
    const remedy =
      'Write attributes as name="text" or name={3}, and end the tag with >. To show it as text, put it in `backticks`.';
    reporter.error(line, `This tag cannot be read: ${reason}.`, remedy);
  }
}
