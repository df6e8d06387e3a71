import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import type { Reporter } from '../problem.ts';
import type { RenderContext } from '../render/context.ts';
import type { Fields } from '../settings/fields.ts';
import type { SlideSettings } from '../slide-settings.ts';
import type { SettingsBlock } from '../source/front-matter.ts';
import type { Area } from '../source/parse-passage.ts';
import type { Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';
import type { Syntax } from '../source/syntax.ts';

/**
 * How one tool's files differ from plain Markdown. Every format is read by the same parser, and ends as
 * the same tree. The patterns have the `y` flag, and all but `inlineSyntax` are tried at the start of a line.
 */
export interface Format {
  name: string;
  /** It is Lectern's, and not another tool's. */
  isOwn?: boolean;
  /** In an .mdx file. A deck whose HTML is CommonMark's keeps its meaning when it is renamed to take widgets. */
  htmlIsJsx: boolean;
  /** Whether an image's alt text may size it or make it a background. By default, wherever HTML is not JSX. */
  hasImageKeywords?: boolean;
  /** A path that starts with a slash may start from the course's folder, as well as from `public/`. */
  hasProjectPaths?: boolean;
  /** It has Pandoc's `:::` blocks, within which nothing starts a slide. */
  hasDivs?: boolean;
  /** In a table's maths, `\|` keeps its meaning in TeX. */
  hasPandocTables?: boolean;
  /** Its tool's MathJax numbers no equation by itself, so only one with a label gets a number. */
  numbersOnlyLabelled?: boolean;
  /** How its CSS is to be read. */
  css?: {
    /** Every `<style>` is for its own slide. */
    isScoped?: boolean;
    /** The pixels in a `rem`, if not 16. */
    rem?: number;
    /** It has UnoCSS's utility classes, and `@apply`. */
    hasUtilities?: boolean;
  };
  /** The format as a file's settings change it. */
  configuredBy?: (frontMatter: Fields) => Format;

  /** The horizontal rules that start a slide. */
  ruler: RegExp;
  /** Those that do so even where Markdown would read them as the underline of a heading. */
  forcedRuler?: RegExp;
  /** The characters that those start with, if not only a dash. */
  rulerStarts?: string;
  /** Whether a ruler counts when it is indented enough to be part of a list. */
  breaksInLists: boolean;
  /** The depths of heading that start a slide. `comments` parses the file, so call it only if need be. */
  headingDepths?: (frontMatter: Fields, text: string, comments: () => string[]) => number[];
  /** Reads the settings that follow a ruler, which ends at `offset` on `line`. */
  readSlideSettings?: (
    text: string,
    offset: number,
    line: number,
    reporter: Reporter,
  ) => SettingsBlock | undefined;

  /** The label after which the rest of a slide is a note. Any other line that looks like one is an error. */
  noteLabel?: RegExp;
  /** No tool would take "Note: bring a pen" for a note here, so only a label alone on its line is in doubt. */
  labelsAreProse?: boolean;
  /** Fences that hold something other than code, by their opening line. */
  specialFences?: { note?: RegExp; style?: RegExp; html?: RegExp };
  /** Matches the start of the text of a comment that is no note, but says something of the place where it stands. */
  placedComment?: RegExp;

  /** The format's own syntax, as a line that starts with `<` or `:`. It reaches `convert` as a `foreign` node. */
  blockSyntax?: RegExp;
  /** The same, for syntax within a line that starts with `<` or `{`. */
  inlineSyntax?: RegExp;
  /** Rewrites a passage's tree in Lectern's own terms. The result is cached by the slide's text. */
  convert?: (tree: Root, passage: ConvertContext) => void;
  /** The same, for what can be done only once the passage is HTML. Its placed comments are still in it. */
  convertHtml?: (tree: HtmlRoot, context: RenderContext) => void;

  /** Says what the file's settings mean for each slide. It runs at every build, and sees the slides in order. */
  plan: (slides: SlideInFile[], file: PlanContext) => (PlannedSlide | PlannedImport)[];
}

export interface ConvertContext {
  text: string;
  area: Area;
  syntax: Syntax;
  reporter: Reporter;
  /** To be filled with what the text says of its slide. */
  settings: WrittenSettings;
}

/** Settings, with what only a format's `plan` can act on. */
export interface WrittenSettings extends SlideSettings {
  hidden?: boolean;
  /** HTML for a video or a page that was to be the background. */
  embed?: string;
  /** The files whose slides follow, each with its line in the passage. */
  includes?: { src: string; line: number }[];
}

/** What a file says of all its slides. */
export interface Deck {
  defaults: SlideSettings;
  /** CSS from its settings, each with the line that gave it. */
  styles: { css: string; line: number }[];
  /** TeX that defines macros, from text that makes no slide. */
  macros: { tex: string; line: number }[];
  /** The colour scheme that it was written for. */
  scheme?: 'light' | 'dark';
  /** The size of its tool's pixel, on a slide of 1280 by 720. */
  pixel?: number;
}

export interface PlanContext {
  frontMatter: Fields;
  /** The names in the front matter that are not Lectern's own. */
  otherNames: string[];
  /** Another file brought this one in. */
  isImported: boolean;
  /** To be filled in. */
  deck: Deck;
  /** For a slide that the file's settings make, out of additions alone. */
  emptySlide: SlideInFile;
  /** Whether there is a file at a path, which starts from this file's folder. */
  hasFile: (path: string) => boolean;
  reporter: Reporter;
}

/** Lines here are the file's. */
export interface PlannedSlide {
  slide: SlideInFile;
  settings?: SlideSettings;
  /** The slide's comments that are notes, if not all of them are. */
  comments?: Passage[];
  /** Markdown to put at the end of the slide. */
  additions?: Passage[];
}

/** Stands for the slides of another file. */
export interface PlannedImport {
  src: string;
  line: number;
  hidden: boolean;
  /** Its text counts as the importer's own, so its paths start from the importer's folder. */
  isPasted?: boolean;
}

/** Whether a pattern matches anywhere in a file, outside its code. */
export type TextMatches = (pattern: RegExp) => boolean;
