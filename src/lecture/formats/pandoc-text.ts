/** The smaller things that Pandoc's Markdown has and CommonMark lacks. The parser has left them as text. */
import type { Nodes, Paragraph, PhrasingContent, Root, Text } from 'mdast';
import { asElement } from '../render/html-tree.ts';
import { figure } from '../source/figures.ts';
import { lineOf, linesOf, nodesIn, rangeOf, replaceNodes } from '../source/nodes.ts';
import type { ConvertContext } from './format.ts';
import { takeBracketed } from './inline-attributes.ts';
import { replaceDashes } from './typography.ts';

/** `x^2^` and `H~2~O`. */
const SCRIPT = /(\^[^\s^[\]]+\^|~[^\s~]+~)/;
/** The start of a line block's line, or of an item such as `a.`, `(ii)` or `#.`. */
const OWN_LINE = /^(?:\| |(?:\(?(?:[a-z]|[ivx]+|@\w*)\)|\(\d+\)|(?:[a-z#]|[ivx]+)\.) )/;
const DEFINITION = /^[:~] +/;

/** What would show as it was typed, by what it is in the source. */
const UNREAD: [type: Nodes['type'], pattern: RegExp, what: string, remedy: string][] = [
  ['text', /\[-?@\w[^\]]*\]/, 'citation', 'Write it out, or make it a footnote.'],
  ['text', /(?<![\w[-])@[a-z][\w:-]*\d{4}/i, 'citation', 'Write it out, or make it a footnote.'],
  [
    'text',
    /(?<![\w:\\])\\(?:[a-z]+\{|pause\b|newpage\b|[a-z]+skip\b)/,
    'LaTeX',
    'Write it in Markdown, or remove it.',
  ],
  [
    'text',
    /(?<!\w)@(?:fig|tbl|sec|lst|thm|lem|cor|prp|cnj|def|exm|exr)-[\w-]+/,
    'reference',
    'Say in words what it refers to.',
  ],
  ['inlineCode', /^`(?:r|\{\w+\}) /, 'code, which is not run,', 'Write its value in its place.'],
  ['paragraph', /^\+[-=:]{3,}\+/, 'table', 'Write it with | between its cells.'],
  ['thematicBreak', /^-{2,} +-{2,}/, 'table', 'Write it with | between its cells.'],
];

export function convertPandocText(tree: Root, context: ConvertContext): void {
  const footnotes: Nodes[] = [];
  for (const node of nodesIn(tree)) warnIfUnread(node, context);
  for (const parent of [tree, ...nodesIn(tree)]) {
    if (!('children' in parent)) continue;
    const children = withFootnotes(withCaptionsAndTerms(parent.children), footnotes);
    parent.children = children as typeof parent.children;
  }
  tree.children.push(...(footnotes as Root['children']));
  replaceNodes(tree, (node, parent) => {
    if (node.type === 'paragraph') return withOwnLines(node);
    return node.type === 'text' && parent.type !== 'link' ? withScripts(node) : node;
  });
  replaceDashes(tree);
}

function warnIfUnread(node: Nodes, { text, reporter }: ConvertContext): void {
  for (const [type, pattern, what, remedy] of UNREAD) {
    const { start, end } = rangeOf(node);
    if (node.type === type && pattern.test(node.type === 'text' ? node.value : text.slice(start, end))) {
      reporter.warn(lineOf(node), `This ${what} shows as it was typed.`, remedy);
    }
  }
}

function startsWith(pattern: RegExp, [first]: PhrasingContent[] = []): boolean {
  return first?.type === 'text' && pattern.test(first.value);
}

function without(pattern: RegExp, nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.map((node, index) =>
    index === 0 && node.type === 'text' ? { ...node, value: node.value.replace(pattern, '') } : node,
  );
}

/** A line that starts with a colon is the caption of the table above it, or else defines the term above it. */
function withCaptionsAndTerms(blocks: Nodes[]): Nodes[] {
  const result: Nodes[] = [];
  for (const block of blocks) {
    const above = result.at(-1);
    if (block.type !== 'paragraph') {
      result.push(block);
    } else if (above?.type === 'table' && startsWith(/^(?:Table)?: /, block.children)) {
      const words = without(/^(?:Table)?: +/, block.children).map((node) =>
        node.type === 'text' ? { ...node, value: node.value.replace(/\s*\{[#.\w][^{}]*\}$/, '') } : node,
      );
      result.splice(-1, 1, figure([above], words, above));
    } else if (above?.type === 'paragraph' && startsWith(DEFINITION, block.children)) {
      result.splice(-1, 1, definitionList([above.children, ...linesOf(block.children)], above));
    } else {
      const lines = linesOf(block.children);
      result.push(startsWith(DEFINITION, lines[1]) ? definitionList(lines, block) : block);
    }
  }
  return result;
}

function definitionList([term = [], ...lines]: PhrasingContent[][], from: Nodes): Nodes {
  const definitions: PhrasingContent[][] = [];
  for (const line of lines) {
    if (startsWith(DEFINITION, line)) definitions.push(without(DEFINITION, line));
    else definitions.at(-1)?.push(...line);
  }
  return asElement(
    'dl',
    {},
    [asElement('dt', {}, term), ...definitions.map((each) => asElement('dd', {}, each))],
    from,
  );
}

/** Moves the text of each `^[footnote]` into `definitions`. */
function withFootnotes(siblings: Nodes[], definitions: Nodes[]): Nodes[] {
  if (!siblings.some((node) => node.type === 'text' && node.value.includes('^['))) return siblings;
  const done: Nodes[] = [];
  for (const node of siblings) {
    const pieces =
      node.type === 'text' ? node.value.split(/(?<=\])/).map((value) => ({ ...node, value })) : [node];
    for (const piece of pieces) {
      done.push(piece);
      const children = takeBracketed(done, '^[') as PhrasingContent[] | undefined;
      if (!children) continue;
      const identifier = `inline ${definitions.length}`;
      definitions.push({
        type: 'footnoteDefinition',
        identifier,
        children: [{ type: 'paragraph', children }],
      });
      done.push({ type: 'footnoteReference', identifier });
    }
  }
  return done;
}

function withOwnLines(paragraph: Paragraph): Paragraph {
  const lines = linesOf(paragraph.children);
  if (!startsWith(OWN_LINE, lines[0])) return paragraph;
  const children = lines.flatMap((line, index): PhrasingContent[] => {
    const needsBreak = index > 0 && startsWith(OWN_LINE, line) && lines[index - 1]?.at(-1)?.type !== 'break';
    return [...(needsBreak ? [{ type: 'break' } as const] : []), ...without(/^\| /, line)];
  });
  return { ...paragraph, children };
}

function withScripts(node: Text): Nodes[] {
  // Splitting on a pattern with a group gives what it matched at the odd places.
  return node.value.split(SCRIPT).flatMap((value, place): Nodes[] => {
    if (place % 2 === 0) return value ? [{ ...node, value }] : [];
    return [
      asElement(value.startsWith('^') ? 'sup' : 'sub', {}, [{ ...node, value: value.slice(1, -1) }], node),
    ];
  });
}
