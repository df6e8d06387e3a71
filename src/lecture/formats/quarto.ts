/** Quarto's presentations, which are Pandoc's Markdown with slides that start at headings. */
import type { Fields } from '../settings/fields.ts';
import { macroDefinitions, onlyDefinesMacros } from '../source/maths-syntax.ts';
import type { SlideInFile } from '../source/split.ts';
import { IN_BRACES } from './attributes.ts';
import { embedded, showsAnything } from './common.ts';
import type { Deck, Format, TextMatches, PlannedImport, PlannedSlide } from './format.ts';
import { makeListsIncremental } from './quarto-divs.ts';
import { contentsSlide, optionIn, readOptions, titleSlide } from './quarto-settings.ts';
import { convertQuarto } from './quarto-tree.ts';

const PRESENTATION = /revealjs|beamer|pptx/;
const OWN_SYNTAX =
  /^:{3,} *\{? *\.?(?:columns|incremental|fragment|callout-)|^#{1,2} .*\{\.[a-z][\w-]*\} *$/m;
const FENCE = /[ \t]*(?:`{3,}|~{3,})[ \t]*/.source;

/** Pandoc reads Markdown inside these tags, with no blank line between. */
const WRAPPER_TAG = /<\/?(?:div|center)\b[^<>\n]*>|(?<=\n\n)(?:<br ?\/?>[ \t]*)+/.source;
const SHORTCODE = /\{\{<[^\n]*?>\}\}/.source;
/** Braces hold attributes only straight after a span, a link or code, or at the end of a heading. */
const AFTER_INLINE = /(?<=[\])`])/.source;
const ENDS_HEADING = /(?=.*\}[ \t#]*$)(?<=^ {0,3}#{1,6} .*)/.source;
const ATTRIBUTES = `(?:${AFTER_INLINE}|${ENDS_HEADING})${IN_BRACES.source}`;

export function looksLikeQuarto(path: string, frontMatter: Fields, textMatches: TextMatches): boolean {
  if (/\.qmd$/i.test(path) || PRESENTATION.test(JSON.stringify(frontMatter.data('format') ?? '')))
    return true;
  // A file that has rulers already says where its slides start.
  return (
    /\.md$/i.test(path) && !frontMatter.has('marp') && textMatches(OWN_SYNTAX) && !textMatches(/^---+ *$/m)
  );
}

export const quarto: Format = {
  name: 'quarto',
  htmlIsJsx: false,
  hasImageKeywords: false,
  hasProjectPaths: true,
  hasDivs: true,
  numbersOnlyLabelled: true,
  hasPandocTables: true,
  labelsAreProse: true,
  // Longer runs of dashes with spaces between are the columns of a table.
  ruler: / {0,3}(?:-{3,}|(?:- ){2,}-|(?:\* ?){3,}|(?:_ ?){3,})[ \t]*$/my,
  breaksInLists: false,
  specialFences: {
    html: new RegExp(`${FENCE}\\{=html\\}`, 'y'),
    style: new RegExp(`${FENCE}\\{css[\\s,}]`, 'y'),
  },
  blockSyntax: new RegExp(`[ \\t>]*:{3,}.*$|(?:${WRAPPER_TAG})[ \\t]*$`, 'my'),
  inlineSyntax: new RegExp(`${SHORTCODE}|${ATTRIBUTES}`, 'muy'),
  convert: convertQuarto,
  convertHtml: makeListsIncremental,

  headingDepths(frontMatter) {
    const level = Number(optionIn(frontMatter, 'slide-level').data('slide-level') ?? 2);
    return [1, 2, 3, 4, 5, 6].slice(0, level);
  },

  plan(slides, file) {
    const planned = slides.flatMap((slide) => planSlide(slide, file.deck));
    if (file.isImported) return planned;
    readOptions(file);
    const opening = [titleSlide(file), contentsSlide(file)].filter((made) => made !== undefined);
    const all = [...opening, ...planned];
    return all.length > 0 ? all : [{ slide: file.emptySlide }];
  },
};

function planSlide(slide: SlideInFile, deck: Deck): (PlannedSlide | PlannedImport)[] {
  const { body, notes } = slide.parsed;
  const { hidden = false, includes = [], classes } = body.settings;
  const imports = includes.map(({ src, line }) => ({
    src,
    line: slide.line + (body.lines[line - 1] ?? 0),
    hidden,
    isPasted: true,
  }));
  // Only a heading gives a slide classes, even none. A ruler straight before a heading starts no slide of its own.
  const isSlide =
    classes !== undefined ||
    (showsAnything(slide) && !body.tree.children.every(onlyDefinesMacros)) ||
    notes.length > 0 ||
    body.problems.some(({ severity }) => severity !== 'notice');
  if (isSlide && !hidden) return [{ slide, additions: embedded(body.settings, slide.line) }, ...imports];
  for (const { value } of macroDefinitions(body.tree.children))
    deck.macros.push({ tex: value, line: slide.line });
  return imports;
}
