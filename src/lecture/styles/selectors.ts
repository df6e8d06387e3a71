/**
 * Takes apart a selector that was written for a whole page, so that it can be put together again for slides
 * alone. Each tool has its own elements around a slide's content, and all of them stand for the slide here.
 */
import parser, { type Node, type Selector } from 'postcss-selector-parser';
import { slideClass } from './classes.ts';

export interface Target {
  /** What the slide must be, as in `.lead`. It may be empty. */
  slide: string;
  /** What is styled within the slide. It is empty if the slide itself is. */
  inner: string;
  /** `inner` starts among the slide's own children. */
  isChild: boolean;
  pseudoElement: string;
}

export interface SlideNames {
  classes: Set<string>;
  ids: Set<string>;
}

/** Simple selectors that have no combinator between them, and the combinator before them. */
interface Compound {
  combinator: string;
  nodes: Node[];
}

const AROUND_CONTENT =
  /^(?:html|body|section|:root|:scope|#(?:app|slide-content|slideshow)|\.(?:reveal|reveal-viewport|slides?|present|marpit|slidev-layout|slidev-page))$/;

/** Other tools' names for what Lectern draws in its own way. */
const ALIASES = new Map([
  ['.fragment', '[data-step]'],
  ['.visible', ':not(.waiting)'],
  ['.slidev-vclick-target', '[data-step]'],
  ['.slidev-vclick-hidden', '.waiting'],
  ['.slidev-code', ':is(pre)'],
  ['.sourceCode', ':is(pre)'],
  ['.hljs', ':is(pre>code)'],
  ['marp-pre', 'pre'],
  ['.footer', ':is(.footer,footer)'],
  ['.katex', '.maths'],
  ['.katex-display', '.maths'],
]);

const textOf = (node: Node): string => String(node).trim();

/** What a selector may mean. It means nothing if it cannot be read, or leads from a slide to what is beside it. */
export function targetsOf(written: string, names: SlideNames): Target[] {
  const selector = parse(written.replace(/::?(?:v-)?(?:deep|global)\(([^()]*)\)/g, ' $1').trim());
  if (!selector) return [];
  const last = selector.nodes.findIndex((node) => parser.isPseudoElement(node));
  const pseudoElement = last < 0 ? '' : selector.nodes.slice(last).map(textOf).join('');
  const compounds = compoundsOf(last < 0 ? selector.nodes : selector.nodes.slice(0, last));

  const isAround = ({ nodes }: Compound): boolean => nodes.some((node) => AROUND_CONTENT.test(textOf(node)));
  const firstInner = compounds.findIndex((compound) => !isAround(compound));
  const count = firstInner < 0 ? compounds.length : firstInner;
  // A class or an id may be the slide's own, as well as that of something on it.
  const next = compounds[count]?.nodes ?? [];
  const mayBeSlide =
    !next.some(parser.isTag) &&
    next.some(
      ({ type, value = '' }) =>
        (type === 'class' && names.classes.has(value)) || (type === 'id' && names.ids.has(value)),
    );
  return (mayBeSlide ? [count, count + 1] : [count])
    .filter((split) => !compounds.slice(0, split + 1).some(({ combinator }) => /[+~|]/.test(combinator)))
    .map((split) => ({ ...targetOf(compounds.slice(0, split), compounds.slice(split)), pseudoElement }));
}

/** The classes that a selector names. */
export function classesNamedBy(written: string): string[] {
  const found: string[] = [];
  parse(written)?.walkClasses(({ value }) => void found.push(value));
  return found;
}

function parse(written: string): Selector | undefined {
  try {
    const { nodes } = parser().astSync(written);
    return nodes.length === 1 ? nodes[0] : undefined;
  } catch {
    return undefined;
  }
}

function compoundsOf(nodes: Node[]): Compound[] {
  const compounds: Compound[] = [{ combinator: '', nodes: [] }];
  for (const node of nodes) {
    if (parser.isCombinator(node)) compounds.push({ combinator: node.value.trim() || ' ', nodes: [] });
    else if (!parser.isComment(node)) compounds.at(-1)?.nodes.push(node);
  }
  return compounds;
}

function targetOf(around: Compound[], within: Compound[]): Omit<Target, 'pseudoElement'> {
  const outer = around.flatMap(({ nodes }) => nodes);
  const conditions = outer.filter((node) => !AROUND_CONTENT.test(textOf(node)) && !parser.isUniversal(node));
  const parts = within.map(
    ({ combinator, nodes }, index) => (index > 0 ? combinator : '') + (nodes.map(innerText).join('') || '*'),
  );
  return {
    slide: conditions.map(conditionText).join(''),
    inner: parts.join(''),
    isChild: within[0]?.combinator === '>',
  };
}

function conditionText(node: Node): string {
  if (parser.isIdentifier(node)) return `[data-slide=${JSON.stringify(node.value)}]`;
  if (parser.isClassName(node) && slideClass(node.value) !== node.value) return `.${slideClass(node.value)}`;
  return parser.isTag(node) ? `:is(${textOf(node)})` : textOf(node);
}

function innerText(node: Node): string {
  const text = textOf(node);
  if (parser.isPseudo(node) && node.nodes.length > 0) {
    const list = node.nodes.map(({ nodes }) =>
      nodes.map((each) => (parser.isCombinator(each) ? ` ${each.value} ` : innerText(each))).join(''),
    );
    return `${node.value}(${list.join(',')})`;
  }
  // Headings are ranked anew for screen readers. This matches the depth that was written, and weighs the same.
  if (/^h[1-6]$/i.test(text)) return `:is(h2,h3,h4,h5,h6):where([data-depth="${text.slice(1)}"])`;
  return ALIASES.get(text) ?? text;
}
