/** The marks that open a note or reading text, and how each of them is closed. */
import { nearest } from '../typos.ts';
import type { Mark, MarkOf } from './marks.ts';
import { NOTES_FENCE } from './other-notes.ts';
import type { SectionContext } from './sections.ts';
import { isElement, SECTION_TAGS } from './tags.ts';
import { lineEnd, lineStart, matchesAt, startsLine, type Range } from './text.ts';
import type { Unclosed } from './unclosed.ts';

export interface Opening {
  kind: 'note' | 'reading' | 'style' | 'ignored';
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
  if (mark?.type === 'tag') return tagOpening(mark, marks, context);
  if (mark?.type === 'div' && mark.role === 'notes') return divOpening(mark, marks.slice(index + 1), context);
  // Reading text is Lectern's own, so a label in it is prose.
  if (mark?.type === 'label' && context.area === 'slide')
    return labelOpening(mark, marks.slice(index + 1), context);
  return mark?.type === 'fence' ? fenceOpening(mark, context) : undefined;
}

/** A note that runs to the end of its slide. */
function labelOpening(label: MarkOf<'label'>, later: Mark[], context: SectionContext): Opening {
  const { text, syntax, reporter, isBreak } = context;
  const name = text.slice(label.start, label.end);
  const end = later.find(isBreak)?.start ?? text.length;
  const opening = { name, innerStart: label.end, closing: { start: end, end } };
  if (matchesAt(syntax.format.noteLabel, text, label.start)) return { ...opening, kind: 'note' };

  const asProse = name === '???' ? '\\???' : `**${name}**`;
  reporter.error(
    label.start,
    `"${name}" starts a private note in some tools, and it is not clear whether the class should see this.`,
    `For a note, put the text between <Notes> and </Notes>. For the class, write ${asProse} in its place.`,
  );
  return { ...opening, kind: 'ignored' };
}

function divOpening(div: MarkOf<'div'>, later: Mark[], { text }: SectionContext): Opening {
  const name = text.slice(div.start, div.end).trim();
  const opening: Opening = { kind: 'note', name, innerStart: div.end };
  const unclosed = {
    start: div.start,
    cause: `${name} is never closed.`,
    remedy: 'End the note with a line of :::.',
  };
  let depth = 1;
  for (const mark of later.filter((each) => each.type === 'div')) {
    // Another note has begun, so no later line can close this one.
    if (mark.role === 'notes') return { ...opening, unclosed };
    depth += mark.role === 'opening' ? 1 : -1;
    if (depth === 0) return { ...opening, closing: mark };
  }
  return { ...opening, unclosed: { ...unclosed, closer: /:::/g } };
}

function fenceOpening(
  { node, start, end }: MarkOf<'fence'>,
  { text, syntax }: SectionContext,
): Opening | undefined {
  const { note, style } = syntax.format.specialFences ?? {};
  const isNote = matchesAt(NOTES_FENCE, text, start) || matchesAt(note, text, start);
  if (!isNote && !matchesAt(style, text, start)) return undefined;
  const innerStart = Math.min(lineEnd(text, start), end);
  // In a list or quotation, there may be no closing fence.
  const innerEnd = node.data?.fences === 2 ? lineStart(text, end) : end;
  return { kind: isNote ? 'note' : 'style', name: 'a fence', innerStart, closing: { start: innerEnd, end } };
}

function tagOpening(tag: MarkOf<'tag'>, marks: Mark[], context: SectionContext): Opening | undefined {
  const { text, reporter } = context;
  const kind = tag.name === 'Reading' ? 'reading' : 'note';
  if (kind === 'note' && !meansNotes(tag, marks, context)) {
    refuseNotesInHtml(tag, context);
    return undefined;
  }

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
  if (!SECTION_TAGS.includes(tag.name) && tag.name.toLowerCase() !== 'aside') {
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

/** Pandoc takes `<div class="notes">` for a note, and reveal.js any `data-notes`, but either may be plain HTML. */
function refuseNotesInHtml({ name, start, end }: MarkOf<'tag'>, { text, reporter }: SectionContext): void {
  const written = text.slice(start, end);
  if (!/\sdata-notes\s*=/i.test(written) && !(name === 'div' && NOTES_CLASS.test(written))) return;
  reporter.error(
    start,
    `This <${name}> holds a private note in some tools, and it is not clear whether the class should see it.`,
    'For a note, put the text between <Notes> and </Notes>. For the class, use another name than "notes".',
  );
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
