import type { Root } from 'mdast';
import type { SlideSettings } from '../outline.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import type { SettingsBlock } from '../source/front-matter.ts';
import type { Area } from '../source/parse-passage.ts';
import type { Passage } from '../source/passage.ts';
import type { SlideInFile } from '../source/split.ts';

/**
 * How one tool's files differ from plain Markdown. Every format is read by the same parser, and ends as
 * the same tree. The patterns have the `y` flag, and all but `inlineSyntax` are tried at the start of a line.
 */
export interface Format {
  name: string;
  /** In an .mdx file. A deck whose HTML is CommonMark's keeps its meaning when it is renamed to take widgets. */
  htmlIsJsx: boolean;

  /** The horizontal rules that start a slide. */
  ruler: RegExp;
  /** Those that do so even where Markdown would read them as the underline of a heading. */
  forcedRuler?: RegExp;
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

  /** The format's own syntax, as a line that starts with `<` or `:`. It reaches `convert` as a `foreign` node. */
  blockSyntax?: RegExp;
  /** The same, for syntax within a line that starts with `<` or `{`. */
  inlineSyntax?: RegExp;
  /** Rewrites a passage's tree in Lectern's own terms. The result is cached by the slide's text. */
  convert?: (tree: Root, passage: ConvertContext) => void;

  /** Says what the file's settings mean for each slide. It runs at every build, and sees the slides in order. */
  plan: (slides: SlideInFile[], file: PlanContext) => (PlannedSlide | PlannedImport)[];
}

export interface ConvertContext {
  text: string;
  area: Area;
  reporter: Reporter;
}

export interface PlanContext {
  frontMatter: Fields;
  /** The names in the front matter that are not Lectern's own. */
  otherNames: string[];
  /** Another file brought this one in. */
  isImported: boolean;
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
}

/** Whether a pattern matches anywhere in a file, outside its code. */
export type HasSign = (pattern: RegExp) => boolean;
