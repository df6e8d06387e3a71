/** Tells the `<` that starts a tag from the `<` of prose, as in "a<b" or "List<String>". */
import { htmlTagNames } from 'html-tag-names';
import { htmlVoidElements } from 'html-void-elements';
import { mathmlTagNames } from 'mathml-tag-names';
import { svgTagNames } from 'svg-tag-names';
import type { Syntax } from './syntax.ts';
import { endOf, endsLine, find, matchesAt, startsLine, type Range } from './text.ts';

export const COMPONENTS = ['Slide', 'Steps', 'Step', 'Columns', 'Column', 'Code'];
/** These mark text that is not on the slide. They are cut out with it, so they are never rendered. */
export const SECTION_TAGS = ['Notes', 'Reading'];

const ELEMENTS = new Set([...htmlTagNames, ...svgTagNames, ...mathmlTagNames]);
const VOID = new Set(htmlVoidElements);

const TAG_START = /<(?<slash>[ \t]*\/)?(?<name>[A-Za-z][\w.-]*(?::[a-z][\w-]*(?=\s|\/>))?)(?=[\s/>]|$)/y;
/** No parser takes `< Notes >` for a tag, but its author does. */
const SPACED_NOTES = /<(?<slash>[ \t]*\/)?[ \t]*(?<name>[Nn]otes)(?=[ \t]*>)/y;
const TAG_END = /(?:"[^"\n]*"|'[^'\n]*'|[^<>"'])*>/y;

/** Text that has the shape of a tag. If its `>` is missing, it ends after its name. */
export interface Tag extends Range {
  name: string;
  closes: boolean;
}

export function tagAt(text: string, start: number): Tag | undefined {
  const opening = find(TAG_START, text, start) ?? find(SPACED_NOTES, text, start);
  if (!opening) return undefined;
  const { slash, name = '' } = opening.groups ?? {};
  const rest = find(TAG_END, text, endOf(opening));
  return { name, closes: slash !== undefined, start, end: endOf(rest ?? opening) };
}

export function isElement(name: string): boolean {
  return ELEMENTS.has(name);
}

export function isVoid(name: string): boolean {
  return VOID.has(name);
}

/** Whether a tag is a component that the file imports or defines, or MDX's own `<Fragment>`. */
export function isImported(name: string, declared: string[] | undefined): boolean {
  const [root = '', member] = name.split('.');
  const mayBeComponent = member !== undefined || /^[A-Z]/.test(root);
  return declared !== undefined && mayBeComponent && (declared.includes(root) || name === 'Fragment');
}

/**
 * How to read a tag. `isPaired` says whether its name is both opened and closed in the text. An `unknown`
 * tag is plainly meant as one, but is neither a component nor an HTML element.
 */
export function readAs(
  tag: Tag,
  text: string,
  isPaired: boolean,
  { htmlIsJsx, widgetTags, declared }: Syntax,
): 'jsx' | 'html' | 'prose' | 'unknown' {
  const { name, closes, start, end } = tag;
  const isMeant = isPaired || looksDeliberate(tag, text);
  const isBare = text.slice(start, end) === `<${name}>`;

  if (SECTION_TAGS.includes(name)) return 'jsx';
  // An import may define a custom element, whose name has a hyphen.
  const isCustom = declared !== undefined && /^[a-z]\w*-/.test(name) && isMeant;
  if (COMPONENTS.includes(name) || widgetTags.includes(name) || isImported(name, declared) || isCustom) {
    const followsWord = /\w/.test(text[start - 1] ?? '');
    return isMeant || closes || !followsWord ? 'jsx' : 'prose';
  }
  if (htmlIsJsx && isElement(name)) return isMeant || (isVoid(name) && isBare) ? 'jsx' : 'prose';

  const isShouted = /^[A-Z\d]{2,}$/.test(name) && isElement(name.toLowerCase());
  if (!htmlIsJsx && (isElement(name) || isShouted)) {
    // As HTML, "the <title> tag" would hide the words after it.
    const isMention = isBare && !isMeant && !isVoid(name) && !startsLine(text, start);
    return isMention ? 'prose' : 'html';
  }
  return isMeant || closes ? 'unknown' : 'prose';
}

/**
 * Whether the parser should try JSX at an offset. It cannot yet know if the tag's partner is in code,
 * so `checkTags` later turns any tag that proves to have none back into prose.
 */
export function mayBeJsx(text: string, offset: number, syntax: Syntax): boolean {
  const tag = tagAt(text, offset);
  if (!tag) return false;
  const mayBePaired = text.includes(tag.closes ? `<${tag.name}` : `</${tag.name}`);
  return readAs(tag, text, mayBePaired, syntax) === 'jsx';
}

/** It has a line to itself, closes itself, or has an attribute with a value. */
function looksDeliberate({ start, end }: Tag, text: string): boolean {
  const standsAlone = startsLine(text, start) && endsLine(text, end);
  return standsAlone || text.endsWith('/>', end) || matchesAt(/<[^\s>]+\s+[\w:@-]+=["'{]/y, text, start);
}
