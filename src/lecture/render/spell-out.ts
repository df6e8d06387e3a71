import type { Element, Root } from 'hast';
import { toText } from 'hast-util-to-text';
import { element, elementsIn, hasClass, replaceElement, text } from './html-tree.ts';

/** A copy whose plain text still means what the formatting did: 10<sup>3</sup> reads 10^3, and a picture as its alt text. */
export function spellOut(tree: Root): Root {
  const copy = structuredClone(tree);
  // Innermost first, so that an exponent's own exponent is already text.
  for (const node of elementsIn(copy).reverse()) {
    const words = wordsFor(node);
    if (words !== undefined) replaceElement(node, element('span', {}, [text(words)]));
  }
  return copy;
}

function wordsFor(node: Element): string | undefined {
  switch (node.tagName) {
    case 'img':
      return ` ${String(node.properties.alt ?? '')} `;
    case 'sup':
      return hasClass(node, 'footnote-mark') ? `[${toText(node)}]` : `^${bracketed(toText(node))}`;
    case 'sub':
      return `_${bracketed(toText(node))}`;
    case 'del':
    case 's':
      return `~~${toText(node)}~~`;
    default:
      return undefined;
  }
}

function bracketed(term: string): string {
  return /^[-−+]?(?:[\d.]+|\p{L}+)$/u.test(term) ? term : `(${term})`;
}
