import type { Element } from 'hast';
import type { Break, Root, Text } from 'mdast';
import { addClasses, elementsIn } from '../render/html-tree.ts';
import { NEXT_STEP } from '../render/steps.ts';
import type { Fields } from '../settings/fields.ts';
import { nodesIn, rangeOf, replaceNodes } from '../source/nodes.ts';
import { matchesAt } from '../source/text.ts';
import { dropUnreadableDate } from './common.ts';
import { replaceEmoji } from './emoji.ts';
import type { Format, TextMatches } from './format.ts';
import { MarpDirectives } from './marp-directives.ts';

const OWN_SETTINGS = ['marp', 'headingDivider', 'paginate', '_class', 'backgroundColor'];
const OWN_SYNTAX =
  /^<!--\s*[$_]?(?:class|paginate|headingDivider|theme|backgroundColor|header|footer):|^!\[bg[ \]]/m;

export function looksLikeMarp(frontMatter: Fields, textMatches: TextMatches): boolean {
  const hasOwnTheme = /^(?:gaia|uncover)$/.test(String(frontMatter.data('theme')));
  return (
    OWN_SETTINGS.some((name) => frontMatter.names.includes(name)) || hasOwnTheme || textMatches(OWN_SYNTAX)
  );
}

export const marp: Format = {
  name: 'marp',
  numbersOnlyLabelled: true,
  htmlIsJsx: false,
  ruler: / {0,3}(?:(?:-[ \t]*){3,}|(?:\*[ \t]*){3,}|(?:_[ \t]*){3,})$/my,
  breaksInLists: false,
  // In Marp, a rem is the size of the slide's text.
  css: { rem: 28 },
  placedComment: /\s*fit\s*-->/y,

  /** `headingDivider: 2` means depths 1 and 2, and `[2]` means depth 2 alone. */
  headingDepths(frontMatter, text, comments) {
    const pattern = /^\s*\$?headingDivider:(.*)/m;
    const mayBeInComment = /(?:<!--|\/\*)[^>]*headingDivider:/.test(text);
    const inComment = mayBeInComment
      ? pattern.exec(comments().findLast((each) => pattern.test(each)) ?? '')
      : null;
    const written = inComment?.[1] ?? JSON.stringify(frontMatter.data('headingDivider') ?? '');
    const depths = written.match(/[1-6]/g)?.map(Number) ?? [];
    return written.includes('[') ? depths : [1, 2, 3, 4, 5, 6].slice(0, depths[0] ?? 0);
  },

  convert(tree, { text, area }) {
    replaceEmoji(tree);
    if (area !== 'slide') return;
    stepThroughLists(tree, text);
    keepLineBreaks(tree);
  },

  convertHtml(tree) {
    const isFitted = (node: Element): boolean =>
      node.children.some((child) => child.type === 'comment' && child.value.trim() === 'fit');
    for (const node of elementsIn(tree))
      if (/^h\d$/.test(node.tagName) && isFitted(node)) addClasses(node, 'r-fit-text');
  },

  plan(slides, file) {
    file.deck.scheme = 'light';
    dropUnreadableDate(file.frontMatter, file.reporter);
    const directives = new MarpDirectives(file);
    return slides.map((slide) => directives.apply(slide));
  },
};

/** In Marp, items marked "*" or "1)" appear one at a time. */
function stepThroughLists(tree: Root, text: string): void {
  for (const node of nodesIn(tree)) {
    if (node.type === 'listItem' && matchesAt(/\*|\d+\)/y, text, rangeOf(node).start)) {
      node.data = { hProperties: { dataStep: NEXT_STEP } };
    }
  }
}

function keepLineBreaks(tree: Root): void {
  replaceNodes(tree, (node) => {
    if (node.type !== 'text') return node;
    const pieces = node.value.split(/(\n)/).filter((piece) => piece !== '');
    return pieces.map((value): Break | Text =>
      value === '\n' ? { type: 'break' } : { type: 'text', value },
    );
  });
}
