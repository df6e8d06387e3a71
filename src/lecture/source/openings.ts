/** The marks that open a note or reading text, and how each of them is closed. */
import { nearest } from '../names.ts';
import type { Mark, MarkOf } from './marks.ts';
import type { SectionContext } from './sections.ts';
import { isElement } from './tags.ts';
import { startsLine, type Range } from './text.ts';
import type { Unclosed } from './unclosed.ts';

export interface Opening {
  kind: 'note' | 'reading' | 'ignored';
  /** As messages name it. */
  name: string;
  innerStart: number;
  closing?: Range;
  /** What to say if `closing` is missing. */
  unclosed?: Unclosed;
}

const NOTES_CLASS = /\sclass(?:Name)?\s*=\s*(?:notes[\s/>]|\{?["'](?:[^"']*\s)?notes[\s"'])/i;

/** What `marks[index]` opens, if anything. */
export function openingAt(marks: Mark[], index: number, context: SectionContext): Opening | undefined {
  const mark = marks[index];
  return mark?.type === 'tag' ? tagOpening(mark, marks, context) : undefined;
}

function tagOpening(tag: MarkOf<'tag'>, marks: Mark[], context: SectionContext): Opening | undefined {
  const { text, reporter } = context;
  const kind = tag.name === 'Reading' ? 'reading' : 'note';
  if (kind === 'note' && !meansNotes(tag, marks, context)) return undefined;

  const written = text.slice(tag.start, tag.end);
  const tagAlone: Opening = {
    kind: 'ignored',
    name: written,
    innerStart: tag.end,
    closing: { start: tag.end, end: tag.end },
  };
  if (tag.closes) {
    if (kind === 'reading')
      reporter.error(tag.start, '</Reading> closes nothing.', 'Put <Reading> before the text.');
    else {
      const cause = `${written} closes nothing, so the note before it would be public.`;
      reporter.error(tag.start, cause, 'Put <Notes> before the note.');
    }
    return tagAlone;
  }
  if (written.endsWith('/>')) return tagAlone;

  const partner = partnerOf(tag, marks);
  const opening: Opening = {
    kind,
    name: written,
    innerStart: tag.end,
    closing: partner?.closes ? partner : undefined,
  };
  if (!['Notes', 'Reading', 'aside'].includes(tag.name) && tag.name !== 'ASIDE') {
    const cause = `${written} is not a component.`;
    const remedy = 'Did you mean <Notes>? Only that spelling is private.';
    if (opening.closing) reporter.error(tag.start, cause, remedy);
    return { ...opening, unclosed: { start: tag.start, cause, remedy } };
  }
  const remedy = `End ${kind === 'note' ? 'the note' : 'it'} with </${tag.name}>.`;
  // After a second opening tag, no closing tag can belong to the first.
  const closer = partner ? undefined : new RegExp(tag.name, 'g');
  return { ...opening, unclosed: { start: tag.start, closer, cause: `${written} is never closed.`, remedy } };
}

/** Anything that looks meant for the lecturer alone, however it is spelt. */
function meansNotes(tag: MarkOf<'tag'>, marks: Mark[], { text, syntax }: SectionContext): boolean {
  const { name, start, end, closes } = tag;
  if (name.toLowerCase() === 'aside') return NOTES_CLASS.test(text.slice(start, end));
  if (isElement(name) || syntax.widgetTags.includes(name)) return false;
  if (name.toLowerCase() === 'notes') return true;
  const isAlike = /notes?$/i.test(name) || (/^n/i.test(name) && nearest(name, ['Notes']) !== undefined);
  // "List<Node>" is prose.
  return isAlike && (closes || startsLine(text, start) || partnerOf(tag, marks)?.closes === true);
}

/** The tag that closes `opening`, or else the next one that opens the same thing again. */
function partnerOf(opening: MarkOf<'tag'>, marks: Mark[]): MarkOf<'tag'> | undefined {
  let depth = 0;
  for (const mark of marks) {
    if (mark.type !== 'tag' || mark.name !== opening.name || mark.start <= opening.start) continue;
    // One HTML element may hold another of its kind.
    if (!mark.closes && isElement(mark.name)) depth++;
    else if (depth === 0) return mark;
    else depth--;
  }
  return undefined;
}
