/** Text that runs from an opening mark to a closing one, with no Markdown in between. */
import { endOf, find, startsLine, type Range } from './text.ts';

export interface OpaqueText extends Range {
  kind: 'comment' | 'style' | 'script';
  /** The text between the marks. */
  inner: Range;
  /** If this is false, it runs to the end of the text. */
  isClosed: boolean;
  /** Finds its closing mark. */
  closer: RegExp;
}

const KINDS = [
  // The dashes of `<!--` may also be those of `-->`, as in `<!-->`.
  { kind: 'comment', opening: /<!--/y, closing: /(?<=--)>|-->/g },
  { kind: 'comment', opening: /\{[ \t]*\/\*/y, closing: /\*\/\s*\}/g },
  { kind: 'style', opening: /<style(?=[\s>]|$)/iy, closing: /<\/style\s*>/gi },
  { kind: 'script', opening: /<script(?=[\s>]|$)/iy, closing: /<\/script\s*>/gi },
] as const;

/** The comment, `<style>` or `<script>` that starts at an offset, if one does. */
export function opaqueAt(text: string, start: number): OpaqueText | undefined {
  for (const { kind, opening, closing } of KINDS) {
    const open = find(opening, text, start);
    if (!open) continue;
    const close = find(closing, text, endOf(open));
    const inner = { start: endOf(open), end: close?.index ?? text.length };
    const end = close ? endOf(close) : text.length;

    // In "the <style> element", a closing tag on some later line belongs to something else.
    const isInSentence = !startsLine(text, start) && text[start - 1] !== '>';
    const endsOnItsLine = close && !text.slice(start, end).includes('\n');
    if (kind !== 'comment' && isInSentence && !endsOnItsLine) return undefined;
    return { kind, start, end, inner, isClosed: close !== null, closer: closing };
  }
  return undefined;
}
