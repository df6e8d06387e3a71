/** Finds a fence or comment that is left open. It would swallow the notes and slides after it. */
import type { Reporter } from '../problem.ts';
import type { Mark, MarkOf } from './marks.ts';
import type { SlideInFile } from './split.ts';

export interface Unclosed {
  start: number;
  /** Finds what may yet close it, later in the file. It is unset if nothing can. */
  closer?: RegExp;
  cause: string;
  remedy: string;
}

const HOW_TO_END_COMMENT = 'End <!-- with -->, and {/* with */}.';

/** Code in these languages may well quote a whole lecture. */
const MAY_QUOTE_SLIDES = /^(?:mdx?|markdown|te?xt|html|[jt]sx|diff)\b/i;

export function asUnclosed(mark: Mark, text: string): Unclosed | undefined {
  if (mark.type === 'fence') return unclosedFence(mark, text);
  if (mark.type !== 'opaque' || mark.isClosed) return undefined;
  const { kind, start, closer } = mark;
  if (kind === 'comment') {
    return { start, closer, cause: 'This comment is never closed.', remedy: HOW_TO_END_COMMENT };
  }
  const remedy = `End it with </${kind}>, or put it in \`backticks\` to show it as text.`;
  return { start, closer, cause: `<${kind}> is never closed.`, remedy };
}

function unclosedFence({ node, parent, start, end }: MarkOf<'fence'>, text: string): Unclosed | undefined {
  const fence = /^(?:`+|~+)/.exec(text.slice(start, end).trimStart())?.[0] ?? '```';
  const unclosed = {
    start,
    cause: 'This block of code is never closed.',
    remedy:
      'End it with a line of as many backticks as opened it. To quote slides or fences, use four backticks.',
  };
  if (ranOn(node.value, node.lang ?? '', fence)) return unclosed;
  if (node.data?.fences === 2) return undefined;
  if (parent.type === 'root') return { ...unclosed, closer: new RegExp(`${fence}[ \\t]*$`, 'gm') };
  // The end of a list item or quotation closes a fence, but perhaps only after a note.
  return /^[ \t]*(?:<Notes|<!--|\{\/\*)/m.test(node.value) ? unclosed : undefined;
}

/** Whether a fence was left open, and ran on over a slide break or a note into the next block of code. */
function ranOn(code: string, language: string, fence: string): boolean {
  const mayQuoteSlides = MAY_QUOTE_SLIDES.test(language) || fence !== '```';
  if (!mayQuoteSlides && /^[ \t]*<Notes>/m.test(code) && /^---/m.test(code)) return true;
  const nextOpening = code.search(new RegExp(`^[ \\t]*${fence}${fence[0]}*[ \\t]*\\w`, 'm'));
  return nextOpening >= 0 && /^---|<Notes|<!--/im.test(code.slice(0, nextOpening));
}

/** Warns of each comment that was left open, and so ends only where the next one does. */
export function warnOfRunOnComments({ line, parsed }: SlideInFile, reporter: Reporter): void {
  for (const { text, lines } of parsed.comments) {
    const opens = (opening: string, closing: string): boolean =>
      text.includes(opening) && !text.includes(closing);
    if (!opens('<!--', '-->') && !opens('{/*', '*/')) continue;
    const cause = `This comment runs on into another, and hides everything up to line ${line + (lines.at(-1) ?? 0)}.`;
    reporter.warn(line + (lines[0] ?? 0), cause, HOW_TO_END_COMMENT);
  }
}
