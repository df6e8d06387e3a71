import type { Html, Root } from 'mdast';
import type { MdxjsEsm } from 'mdast-util-mdxjs-esm';
import type { WrittenSettings } from '../formats/format.ts';
import { convertImageKeywords } from '../formats/image-keywords.ts';
import { createReporter, type Problem, type Reporter } from '../problem.ts';
import { linkAddresses } from './autolinks.ts';
import { convertAlerts } from './callouts.ts';
import { checkTags } from './check-tags.ts';
import { definitionsIn, type Definitions } from './definitions.ts';
import { DEEPEST } from './depth-limit.ts';
import { liftBlocks, nestTags } from './elements.ts';
import { fillInFrontMatter, warnOfUnknownNames } from './expressions.ts';
import { convertCitations, markDisplays } from './maths-syntax.ts';
import { warnOfMistakes } from './mistakes.ts';
import { rangeOf, replaceNodes, type Opaque } from './nodes.ts';
import { opaqueAt } from './opaque.ts';
import { parseMarkdown, type Parsed } from './parse.ts';
import { sourceLine, type Passage } from './passage.ts';
import type { Syntax } from './syntax.ts';
import { unescapeBars } from './table-maths.ts';
import { countNewlines, matchesAt } from './text.ts';

/** Where a passage will show. */
export type Area = 'slide' | 'reading' | 'notes';

/**
 * A passage that is ready to render. A node's offsets are in `text`, which holds nothing from another area,
 * and `sourceLine` gives the line that a node's line came from. It is cached, so nothing may change it.
 */
export interface ParsedPassage extends Passage {
  tree: Root;
  /** MDX's `import` and `export` blocks. One that is not valid JavaScript has no `data.estree`. */
  modules: MdxjsEsm[];
  definitions: Definitions;
  /** What its text says of its slide, as an image marked `bg` does. Its line is a source line. */
  settings: WrittenSettings;
  problems: Problem[];
}

/** `parsed` saves parsing the text again, and its tree is changed. */
export function parsePassage(
  passage: Passage,
  area: Area,
  syntax: Syntax,
  parsed = parseMarkdown(passage.text, syntax),
): ParsedPassage {
  const { text, lines } = passage;
  const problems: Problem[] = [];
  const reporter = createReporter(problems, '', (line) => sourceLine(passage, line));
  const { tree } = parsed;
  const definitions = definitionsIn(tree, passage);
  const modules = takeModules(tree, area);
  const settings: WrittenSettings = {};
  if (!buildElements(parsed, text, syntax, reporter)) {
    // Without its tags, a question would show its answer.
    return { text, lines, tree: { type: 'root', children: [] }, modules, definitions, settings, problems };
  }

  markDisplays(tree, text);
  convertCitations(tree, text);
  if (text.includes('\\|') && !syntax.format.hasPandocTables) unescapeBars(tree, reporter);
  linkAddresses(tree, text);
  const { convert, hasImageKeywords = !syntax.htmlIsJsx } = syntax.format;
  const context = { text, area, syntax, reporter, settings };
  if (text.includes('[!')) convertAlerts(tree, reporter);
  convert?.(tree, context);
  if (area === 'slide' && hasImageKeywords) convertImageKeywords(tree, context);
  if (settings.line !== undefined) settings.line = sourceLine(passage, settings.line);
  return { text, lines, tree, modules, definitions, settings, problems };
}

function takeModules(tree: Root, area: Area): MdxjsEsm[] {
  const modules = tree.children.filter((node) => node.type === 'mdxjsEsm');
  if (area !== 'notes') {
    tree.children = tree.children.filter((node) => node.type !== 'mdxjsEsm');
    return modules;
  }
  // In a note, the lecturer is only quoting one.
  tree.children = tree.children.map((node) =>
    node.type === 'mdxjsEsm' ? { type: 'code', value: node.value } : node,
  );
  return [];
}

/** Returns false, after reporting why, if the text's structure cannot be made out. */
function buildElements(parsed: Parsed, text: string, syntax: Syntax, reporter: Reporter): boolean {
  const { tree, tooDeep } = parsed;
  if (tooDeep !== undefined) {
    const line = countNewlines(text, 0, tooDeep) + 1;
    reporter.error(
      line,
      `Lists, quotations or emphasis are nested more than ${DEEPEST} deep.`,
      'Flatten them.',
    );
    return false;
  }
  warnOfMistakes(tree, text, syntax.format, reporter);
  if (!/[<{]/.test(text)) return true;

  replaceNodes(tree, (node) => (node.type === 'opaque' ? placedComment(node, text, syntax) : node));
  if (!checkTags(parsed, text, syntax, reporter) || !nestTags(tree, reporter)) return false;
  warnOfUnknownNames(tree, text, syntax, reporter);
  if (syntax.frontMatter) fillInFrontMatter(tree, syntax);
  liftBlocks(tree, syntax);
  return true;
}

/** Of all that is opaque, only a comment that the format has a use for goes on into the HTML. */
function placedComment(node: Opaque, text: string, { format }: Syntax): Html[] {
  const { kind, inner } = opaqueAt(text, rangeOf(node).start) ?? {};
  if (kind !== 'comment' || !inner || !matchesAt(format.placedComment, text, inner.start)) return [];
  const words = text.slice(inner.start, inner.end).replace(/--!?>/g, '');
  return [{ type: 'html', value: `<!--${words} -->`, position: node.position }];
}
