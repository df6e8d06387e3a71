import { htmlTagNames } from 'html-tag-names';
import { htmlVoidElements } from 'html-void-elements';
import { mathmlTagNames } from 'mathml-tag-names';
import { svgTagNames } from 'svg-tag-names';
import { nearest, suggest } from '../names.ts';
import type { Reporter } from '../problem.ts';
import type { Dialect } from './breaks.ts';
import { lineFinder } from './passage.ts';
import { find, scan, startsLine, type Mark } from './scan.ts';

export const COMPONENTS = ['Slide', 'Steps', 'Step', 'Columns', 'Column', 'Code'];
const ELEMENTS = new Set([...htmlTagNames, ...svgTagNames, ...mathmlTagNames]);
const VOID = new Set(htmlVoidElements);

export function isElement(name: string): boolean {
  return ELEMENTS.has(name);
}

export function isVoid(name: string): boolean {
  return VOID.has(name);
}

export interface Syntax {
  /** The file may hold widgets. */
  mdx: boolean;
  /** Not in a Marp or Slidev deck, whose HTML must mean the same once it is renamed to take widgets. */
  htmlIsJsx: boolean;
  dialect: Dialect;
  widgetTags: string[];
}

/** Offsets of `<`. In plain Markdown, any that is in neither set starts HTML. */
interface Sorted {
  jsx: Set<number>;
  prose: Set<number>;
}

/** Decides which `<` in a passage start JSX tags, and which are prose, as in "a<b" or "List<String>". */
export function sortTags(text: string, { mdx, htmlIsJsx, widgetTags }: Syntax, reporter: Reporter): Sorted {
  const tags = scan(text).filter((mark) => mark.type === 'tag');
  const closed = new Set(tags.filter(({ closes }) => closes).map(({ name }) => name));
  const paired = new Set(
    tags.filter(({ name, closes }) => !closes && closed.has(name)).map(({ name }) => name),
  );
  const components = [...COMPONENTS, ...widgetTags];
  // Any other name may be one of Slidev's components, whose content shows. A misspelt question's must not.
  const isMisspelt = (name: string): boolean =>
    [...components, 'Reading'].some((known) => known.toLowerCase() === name.toLowerCase()) ||
    (mdx && nearest(name, widgetTags) !== undefined);
  const lineAt = lineFinder(text);
  const [jsx, prose] = [new Set<number>(), new Set<number>()];

  for (const tag of tags) {
    const { name, closes, start, end } = tag;
    const refuse = (cause: string, remedy: string): void => {
      if (!closes || !paired.has(name)) reporter.error(lineAt(start), `<${name}> ${cause}.`, remedy);
    };
    const isMeant = paired.has(name) || looksDeliberate(text, tag);

    if (name === 'Slide' && closes) {
      prose.add(start);
      const remedy = 'Remove </Slide>. A line of --- ends a slide, and <Slide … /> only gives its settings.';
      reporter.error(lineAt(start), '<Slide> does not wrap a slide.', remedy);
    } else if (components.includes(name)) {
      const isTag = isMeant || closes || !/\w/.test(text[start - 1] ?? '');
      (isTag ? jsx : prose).add(start);
      if (isTag && !mdx && widgetTags.includes(name))
        refuse('is a widget, and a .md file has none', 'Rename the file so that it ends in .mdx.');
    } else if (
      isElement(name) ||
      (/^[A-Z\d]{2,}$/.test(name) && isElement(name.toLowerCase()) && !htmlIsJsx)
    ) {
      const isTag = isMeant || (isVoid(name) && text.slice(start, end) === `<${name}>`);
      if (htmlIsJsx) (isTag ? jsx : prose).add(start);
      // As HTML, "the <title> tag" would hide the words after it.
      else if (!isTag && !startsLine(text, start) && text.slice(start, end) === `<${name}>`) prose.add(start);
    } else if (!isMeant && !closes) prose.add(start);
    else if (name === 'Reading') refuse('cannot stand inside <Notes>', 'Close the note before it.');
    else if (htmlIsJsx || isMisspelt(name)) {
      prose.add(start);
      const remedy = suggest(name, ['Notes', 'Reading', ...components], (known) => `<${known}>`);
      refuse('is not a component', `${remedy} To show it as text, put it in \`backticks\`.`);
    }
  }
  return { jsx, prose };
}

/** It has a line to itself, closes itself, or has an attribute with a value. */
function looksDeliberate(text: string, { start, end }: Mark): boolean {
  const standsAlone = startsLine(text, start) && find(/[ \t]*(?:\n|$)/y, text, end) !== null;
  return standsAlone || text.endsWith('/>', end) || find(/<[^\s>]+\s+[\w:@-]+=["'{]/y, text, start) !== null;
}
