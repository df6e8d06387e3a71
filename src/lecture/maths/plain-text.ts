/** A formula as one line of text that means the same, for a CSV file, a browser's tab or a search. */
import { isOfClass, type MathNode } from './mathml.ts';

const ACCENTS: Record<string, string> = {
  '^': '\u0302',
  ˆ: '\u0302',
  '~': '\u0303',
  '˜': '\u0303',
  '‾': '\u0304',
  '¯': '\u0304',
  '˙': '\u0307',
  '¨': '\u0308',
  '→': '\u20d7',
};
const SPACED = /^[=≠<>≤≥≈≡∼∝∈∉⊂⊆⊃⊇→←↔↦⇒⇐⇔⟹⟺]$/;
/** A number, a letter, or one pair of brackets with what is in them. */
const ONE_TERM = /^(?:[\d.]+|[^\s\d]\p{M}*′*|\([^()]*\))$/u;

export function plainText(formula: MathNode): string {
  return textOf(formula).replace(/\s+/g, ' ').trim();
}

function term(text: string): string {
  return ONE_TERM.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}

const lowered = (text: string): string => (text.trim() ? `_${term(text)}` : '');

function raised(text: string): string {
  if (!text.trim()) return '';
  return /^′+$/.test(text) ? text : `^${/^−[\d.]+$/.test(text) ? text : term(text)}`;
}

const isScript = ({ type = '' }: MathNode): boolean => /^m(?:su[bp]|under|over|frac|sqrt|root)/.test(type);

/** Side by side, `x^2` and `3` must not read as `x^23`, nor `1/2` and `x` as `1/2x`. */
function rowOf(nodes: MathNode[], texts: string[]): string {
  return nodes
    .map((node, index) => {
      const text = texts[index] ?? '';
      const touches = (other = ''): boolean => /[\p{L}\p{N}(]/u.test(other);
      const touchesNext = touches(Array.from(texts[index + 1] ?? '')[0]);
      const inner = unwrapped(node);
      if (inner.type === 'mfrac' && (touchesNext || /[\d/]$/.test(texts[index - 1] ?? ''))) return term(text);
      return isScript(inner) && touchesNext && !/[′\p{M}]$/u.test(text) ? `${text} ` : text;
    })
    .join('');
}

/** The node itself, without any rows that only wrap it. */
function unwrapped(node: MathNode): MathNode {
  const [only, other] = node.children ?? [];
  return only?.type && !other && /^m(?:row|style)$/.test(node.type ?? '') ? unwrapped(only) : node;
}

function textOf(node: MathNode): string {
  if (node.text !== undefined) return node.text.replace(/[\u2061-\u2064\u200b]|\p{Variation_Selector}/gu, '');
  const children = node.children ?? [];
  const texts = children.map(textOf);
  const [first = '', second = '', third = ''] = texts;
  const base = children[0] && unwrapped(children[0]).type === 'mfrac' ? term(first) : first;
  switch (node.type) {
    case 'mfrac':
      return node.attributes?.linethickness?.startsWith('0px')
        ? `${term(first)} choose ${term(second)}`
        : `${term(first)}/${term(second)}`;
    case 'msqrt':
      return `√${term(rowOf(children, texts))}`;
    case 'mroot':
      return `${term(first)}^(1/${term(second)})`;
    case 'mover':
      return ACCENTS[second] ? term(first) + ACCENTS[second] : base + raised(second);
    case 'msup':
      return base + raised(second);
    case 'msub':
    case 'munder':
      return base + lowered(second);
    case 'msubsup':
    case 'munderover':
      return base + lowered(second) + raised(third);
    case 'menclose': {
      const notation = node.attributes?.notation ?? '';
      const name = /strike/.test(notation) ? 'cancel' : { top: 'overline', bottom: 'underline' }[notation];
      return name ? `${name}(${rowOf(children, texts)})` : rowOf(children, texts);
    }
    case 'mtable':
      return texts.join('; ');
    case 'mtr':
      return texts
        .filter((cell) => cell.trim())
        .reduce((row, cell) => row + (row && !cell.startsWith(' ') ? ', ' : '') + cell, '');
    case 'mtext':
      return isOfClass(node, 'tml-tag') ? ` ${texts.join('')}` : texts.join('');
    case 'mo':
      return SPACED.test(first) ? ` ${first} ` : texts.join('');
    case 'mspace':
      return Number.parseFloat(node.attributes?.width ?? '') > 0 ? ' ' : '';
    case 'mphantom':
      return '';
    default:
      return rowOf(children, texts);
  }
}
