/**
 * GitHub's Markdown makes a link of a bare address, up to the next space. Chinese and Japanese have no
 * spaces, so here their punctuation ends the address too.
 */
import type { Root, Text } from 'mdast';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import type { Extension } from 'micromark-util-types';
import { gate } from './constructs.ts';
import { replaceNodes } from './nodes.ts';
import { matchesAt } from './text.ts';

const MAY_HOLD_ADDRESS = /@|:\/\/|www\./i;
const CJK_PUNCTUATION = '\u3001-\u3003\u3008-\u301f\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65';
const ADDRESS = `(?<![\\w.-])(?:https?://|www\\.)[^\\s<${CJK_PUNCTUATION}]+(?=[${CJK_PUNCTUATION}])`;
const ADDRESS_IN_CJK = new RegExp(ADDRESS, 'iy');
const AROUND_ADDRESS_IN_CJK = new RegExp(`(${ADDRESS})`, 'i');

const AUTOLINKS = gfmAutolinkLiteral();
const LINK_FINDERS = gfmFromMarkdown().flatMap(({ transforms }) => transforms ?? []);

/** The parser would try this at every word, so it is left out of text that has no address. */
export function autolinkSyntax(text: string): Extension {
  if (!MAY_HOLD_ADDRESS.test(text)) return {};
  return { text: gate(AUTOLINKS.text, (offset) => !matchesAt(ADDRESS_IN_CJK, text, offset)) };
}

/** Links the addresses that the parser left as text. The nodes that this makes have no positions. */
export function linkAddresses(tree: Root, text: string): void {
  if (!MAY_HOLD_ADDRESS.test(text)) return;
  replaceNodes(tree, (node) => {
    if (node.type !== 'text' || !AROUND_ADDRESS_IN_CJK.test(node.value)) return node;
    return node.value.split(AROUND_ADDRESS_IN_CJK).map((value): Text => ({ type: 'text', value }));
  });
  for (const findLinks of LINK_FINDERS) findLinks(tree);
}
