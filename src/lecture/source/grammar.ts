/** The one grammar that every lecture is read with: CommonMark, GitHub's additions, and Lectern's own. */
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfmStrikethroughCjkFriendly } from 'micromark-extension-cjk-friendly-gfm-strikethrough';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import { mdxjsEsm } from 'micromark-extension-mdxjs-esm';
import type { Construct, Extension, TokenType } from 'micromark-util-types';
import { autolinkSyntax } from './autolinks.ts';
import { gate, htmlBlock, newParagraph, startingWith, token } from './constructs.ts';
import { depthLimit } from './depth-limit.ts';
import { endOfExpression, JavaScript } from './expressions.ts';
import { maths } from './maths-syntax.ts';
import { opaqueAt } from './opaque.ts';
import { startsOtherNote } from './other-notes.ts';
import { endOfSpacedPath } from './spaced-paths.ts';
import type { Syntax } from './syntax.ts';
import { tables } from './table-maths.ts';
import { mayBeJsx } from './tags.ts';
import { endOf, endsLine, find, lineEnd, lineStart, matchesAt } from './text.ts';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    tokenLine: 'tokenLine';
    opaque: 'opaque';
    foreign: 'foreign';
    expression: 'expression';
    spacedPath: 'spacedPath';
    unreadableModule: 'unreadableModule';
  }
}

/** What changes from one attempt at parsing a text to the next. */
export interface Attempt {
  indentedCode: boolean;
  /** The tags and imports that made the parser throw, by offset. They are not tried again. */
  unreadable: Map<number, Error>;
  /** Where the parser last started on a tag or an import. */
  lastTried?: number;
}

const JSX = mdxJsx({ acorn: JavaScript, addResult: true });
const MODULES = mdxjsEsm({ acorn: JavaScript, addResult: true });
const ALWAYS: Extension[] = [
  gfmFootnote(),
  gfmTaskListItem(),
  gfmStrikethroughCjkFriendly({ singleTilde: false }),
  cjkFriendlyExtension(),
];

/** Other lines that start with these words, such as "import taxes rose", are prose. */
const IMPORT = /import\s+(?:[\w$]+\s+from\s*["']|[\w$]+,\s*[{*]|[{*"'])/y;
const EXPORT = /export\s+(?:(?:const|let|var|function|async|class|default)\b|[{*])/y;

/** A tag that opens or closes a note or reading text, even if it is misspelt. */
const NOTES_TAG = /[ \t]*<(?:\/?(?:\w*[Nn]otes?|Reading)(?=[\s/>])|aside\s[^>]*notes)/y;

/** Markdown with no tags, maths or comments, which cannot be unreadable. */
export function proseGrammar(text: string): Extension[] {
  return [...gfm(text), { disable: { null: ['htmlFlow', 'htmlText'] } }];
}

/** Where two extensions start with the same character, the later one is tried first. */
export function grammar(text: string, syntax: Syntax, attempt: Attempt): Extension[] {
  const disabled = ['htmlFlow'];
  if (syntax.htmlIsJsx) disabled.push('htmlText');
  if (!attempt.indentedCode) disabled.push('codeIndented');
  return [
    ...gfm(text),
    { disable: { null: disabled } },
    {
      text: startingWith(
        '![',
        token('spacedPath', (offset) => endOfSpacedPath(text, offset)),
      ),
    },
    maths(text),
    syntax.htmlIsJsx ? {} : html(text, syntax),
    formatSyntax(text, syntax),
    expressions(text, syntax),
    privateText(text, syntax),
    forcedRulers(text, syntax),
    jsx(text, syntax, attempt),
    ...(syntax.mdx ? modules(text, attempt) : []),
  ];
}

function gfm(text: string): Extension[] {
  // The parser would try a table at every line, and no table is without one of these.
  const mayHoldTable = /\||:-|-:/.test(text);
  return [...ALWAYS, depthLimit(text), autolinkSyntax(text), mayHoldTable ? tables(text) : {}];
}

/** A block of HTML runs to the next blank line, but must not take a slide break or a note with it. */
function html(text: string, { format }: Syntax): Extension {
  function endsHere(lineBreak: number): boolean {
    const endsWithTag = matchesAt(/(?<=>[ \t]*)/y, text, lineBreak);
    const ruler = endsWithTag ? format.ruler : format.forcedRuler;
    const next = lineBreak + 1;
    const startsBlock = [ruler, format.blockSyntax, NOTES_TAG].some((pattern) =>
      matchesAt(pattern, text, next),
    );
    return startsBlock || startsOtherNote(text, next, format.noteLabel);
  }
  return { flow: startingWith('<', htmlBlock(endsHere)) };
}

function wholeLine(type: TokenType, pattern: RegExp | undefined, text: string): Construct {
  return token(type, (offset) =>
    matchesAt(pattern, text, lineStart(text, offset)) ? lineEnd(text, offset) : undefined,
  );
}

function forcedRulers(text: string, { format: { forcedRuler, rulerStarts = '-' } }: Syntax): Extension {
  return { flow: startingWith(rulerStarts, wholeLine('thematicBreak', forcedRuler, text)) };
}

function formatSyntax(text: string, { format }: Syntax): Extension {
  const inlineSyntax = token('foreign', (offset) => {
    const match = format.inlineSyntax && find(format.inlineSyntax, text, offset);
    return match ? endOf(match) : undefined;
  });
  return {
    flow: startingWith('<:', wholeLine('foreign', format.blockSyntax, text)),
    text: startingWith('<{', inlineSyntax),
  };
}

function expressions(text: string, syntax: Syntax): Extension {
  const endOfOne = (offset: number): number | undefined => endOfExpression(text, offset, syntax);
  // One that has several lines to itself may hold blank lines, which would end a paragraph.
  const endOfBlock = (offset: number): number | undefined => {
    const end = endOfOne(offset);
    return end !== undefined && end > lineEnd(text, offset) && endsLine(text, end)
      ? lineEnd(text, end)
      : undefined;
  };
  return {
    flow: startingWith('{', token('expression', endOfBlock)),
    text: startingWith('{', token('expression', endOfOne)),
  };
}

function privateText(text: string, { format }: Syntax): Extension {
  const inline = token('opaque', (offset) => {
    const opaque = opaqueAt(text, offset);
    return opaque?.isClosed ? opaque.end : undefined;
  });
  const block = token('opaque', (offset) => {
    const opaque = opaqueAt(text, offset);
    if (!opaque?.isClosed || !endsLine(text, opaque.end)) return undefined;
    // An indented one may be in a list or quotation, which could end before it does.
    const isOneLine = opaque.end <= lineEnd(text, offset);
    return isOneLine || offset === lineStart(text, offset) ? lineEnd(text, opaque.end) : undefined;
  });
  // Or else a stray backtick in the paragraph above could turn the start of a note into code.
  const paragraph = newParagraph(
    (offset) => opaqueAt(text, offset) !== undefined || matchesAt(NOTES_TAG, text, offset),
  );
  const otherNote = newParagraph((offset) => startsOtherNote(text, offset, format.noteLabel));
  return {
    flow: { ...startingWith('<{', block, paragraph), ...startingWith(':?Nn', otherNote) },
    text: startingWith('<{', inline),
  };
}

/** JSX and JavaScript throw at what they cannot read, so this notes where each of them starts. */
function tracking(attempt: Attempt, allows: (offset: number) => boolean): (offset: number) => boolean {
  return (offset) => {
    if (attempt.unreadable.has(offset) || !allows(offset)) return false;
    attempt.lastTried = offset;
    return true;
  };
}

function jsx(text: string, syntax: Syntax, attempt: Attempt): Extension {
  const allows = tracking(attempt, (offset) => mayBeJsx(text, offset, syntax));
  return { flow: gate(JSX.flow, allows), text: gate(JSX.text, allows) };
}

function modules(text: string, attempt: Attempt): Extension[] {
  const isModule = (offset: number): boolean =>
    matchesAt(IMPORT, text, offset) || matchesAt(EXPORT, text, offset);
  const unreadable = token('unreadableModule', (offset) =>
    attempt.unreadable.has(offset) ? lineEnd(text, offset) : undefined,
  );
  return [
    { flow: gate(MODULES.flow, tracking(attempt, isModule)) },
    { flow: startingWith('ie', unreadable) },
  ];
}
