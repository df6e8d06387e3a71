import type { Mark } from './marks.ts';
import type { Syntax } from './syntax.ts';

export interface Divs {
  /** Whether a mark is within one of them. */
  holds: (mark: Mark) => boolean;
  /** One is still open at the end of the text. */
  isOpen: boolean;
}

/** Pandoc's `:::` blocks, in a format that has them. A heading in one is its title, and starts no slide. */
export function divsIn(marks: Mark[], text: string, { format, hasOpenDiv }: Syntax): Divs {
  const held = new Set<Mark>();
  const open: Mark[] = [];
  for (const mark of format.hasDivs ? marks : []) {
    const innermost = open.at(-1);
    const isFirstInDiv = innermost && text.slice(innermost.end, mark.start).trim() === '';
    if (hasOpenDiv ? isFirstInDiv : innermost) held.add(mark);
    if (mark.type !== 'div') continue;
    if (mark.role === 'closing') open.pop();
    else open.push(mark);
  }
  return { holds: (mark) => held.has(mark), isOpen: open.length > 0 };
}
