/** Decides how a file is to be read: which tool's syntax it is in, and whether it has code. */
import { detectFormat } from './formats/detect.ts';
import type { Format } from './formats/format.ts';
import { lectern } from './formats/lectern.ts';
import type { LectureCode } from './model.ts';
import type { Reporter } from './problem.ts';
import type { SettingsBlock } from './source/front-matter.ts';
import { statementsIn } from './source/modules.ts';
import { splitSlides, type SlideInFile } from './source/split.ts';
import type { Syntax } from './source/syntax.ts';

function commentsOf(slides: Iterable<SlideInFile>): string[] {
  return [...slides].flatMap(({ parsed }) => parsed.comments.map(({ text }) => text));
}

/** How to split a file may depend on what is in it, so this may first split it in a provisional way. */
export function syntaxOfFile(
  path: string,
  text: string,
  { fields: frontMatter, end: from }: SettingsBlock,
  knownFormat: Format | undefined,
  widgetTags: string[],
  reporter: Reporter,
): Syntax {
  const mdx = /\.mdx$/i.test(path);
  const settings = /\bfrontmatter\b|\{\{< *meta /.test(text) ? frontMatter.toObject() : undefined;
  const hasStyles = /<style/i.test(text);
  const syntaxOf = (format: Format, headingDepths: number[] = []): Syntax => ({
    format,
    mdx,
    htmlIsJsx: mdx && format.htmlIsJsx,
    widgetTags,
    headingDepths,
    hasStyles,
    frontMatter: settings,
  });
  const splitAs = (format: Format): Iterable<SlideInFile> =>
    splitSlides(text, from, syntaxOf(format), reporter);
  const detected = knownFormat ?? detectFormat(path, frontMatter, text, from, () => splitAs(lectern));
  const format = knownFormat ?? detected.configuredBy?.(frontMatter) ?? detected;
  return syntaxOf(
    format,
    format.headingDepths?.(frontMatter, text, () => commentsOf(splitAs(format))),
  );
}

export function codeIn(
  slides: SlideInFile[],
  syntax: Syntax,
  isImported: boolean,
  reporter: Reporter,
): LectureCode | undefined {
  if (!syntax.mdx) return undefined;
  const statements = statementsIn(slides, reporter);
  const [first] = statements;
  if (!first) return undefined;
  if (!isImported) return { statements, frontMatter: syntax.frontMatter };
  const cause = 'Another lecture brings this file in, so it cannot import or export.';
  reporter.error(first.line, cause, 'Move the slides that need code into that lecture.');
  return undefined;
}
