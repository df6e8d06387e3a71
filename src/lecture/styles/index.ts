/** Gathers a lecture's own styles. The code that reads CSS is loaded only for a lecture that has some. */
import type { Assets } from '../file-content.ts';
import type { FileTracker } from '../files.ts';
import type { LectureLook } from '../model.ts';
import { createReporter, type Problem } from '../problem.ts';
import type { SlideFile } from '../read-slides.ts';
import { assetName } from '../render/prepare-file.ts';
import type { SlideSettings } from '../slide-settings.ts';
import { GENERATED, HELPERS } from './classes.ts';
import type { CompiledCss, CssJob } from './compile.ts';
import type { StyleSource } from './style-source.ts';

export interface StyledSlide {
  id: string;
  path: string;
  file: string;
  line: number;
  settings: SlideSettings;
  styles: StyleSource[];
  /** Those in its HTML, each with its line in the slide. */
  classes: Map<string, number>;
}

interface StyleContext {
  dir: string;
  base: string;
  files: FileTracker;
  problems: Problem[];
  /** The course's. */
  stylesheet: string;
}

type ClassUses = Map<string, { file: string; line: number }>;

/** The files that the styles name are added to `assets`. */
export async function lectureLook(
  slideFile: SlideFile,
  slides: StyledSlide[],
  assets: Assets,
  context: StyleContext,
): Promise<LectureLook | undefined> {
  const { format, deck } = slideFile;
  const isImported = !format.isOwn;
  const { rem = 16, hasUtilities = false } = format.css ?? {};
  const uses = classUses(slides);
  const sources = [
    ...(hasUtilities ? await utilitiesFor(uses, slideFile.path) : []),
    ...slideFile.styles,
    ...slides.flatMap(ownStyles),
  ];
  if (sources.length === 0 && !isImported && !uses.keys().some((name) => HELPERS.test(name)))
    return undefined;

  const names = {
    classes: new Set(slides.flatMap(({ settings }) => settings.classes ?? [])),
    ids: new Set(slides.map(({ id }) => id)),
  };
  const job: CssJob = {
    ...context,
    assets,
    sources,
    names,
    rem,
    hasUtilities,
    scheme: deck.scheme,
    hasProjectPaths: format.hasProjectPaths,
  };
  const css = sources.length > 0 ? await (await import('./compile.ts')).compileCss(job) : undefined;
  if (isImported) noticeUnknownClasses(uses, css, context);

  // Another tool's deck was written for one kind of paper. The key that switches the theme still has its way.
  const scheme = isImported && (deck.scheme ?? (css?.wantsDark ? 'dark' : 'light'));
  const page = [
    scheme && `:root:not([data-theme]){color-scheme:${scheme}}`,
    deck.pixel && `.slide[data-slide]{--pixel:${deck.pixel.toFixed(3)}}`,
  ];
  const { lowerLightDark } = await import('./light-dark.ts');
  const look: LectureLook = {
    deck: lowerLightDark([...page, css?.deck].filter(Boolean).join(''), context.stylesheet),
    flowing: lowerLightDark(css?.flowing ?? '', context.stylesheet),
  };
  if (look.flowing) {
    const bytes = Buffer.from(look.flowing);
    const name = assetName(bytes, '.css');
    assets[name] = bytes;
    look.address = context.base + name;
  }
  return look;
}

function ownStyles({ id, path, line, settings, styles }: StyledSlide): CssJob['sources'] {
  const onSlide = settings.style ? [{ css: `section{${settings.style}}`, path, line }] : [];
  return [...styles, ...onSlide].map((source) => ({ ...source, slide: id }));
}

/** The author's classes, each with the place where it is first used. */
function classUses(slides: StyledSlide[]): ClassUses {
  const uses: ClassUses = new Map();
  for (const { file, line, settings, classes } of slides) {
    const onSlide = (settings.classes ?? []).map((name) => [name, 0] as const);
    for (const [name, within] of [...onSlide, ...classes]) {
      if (!uses.has(name) && !GENERATED.test(name)) uses.set(name, { file, line: line + within });
    }
  }
  return uses;
}

async function utilitiesFor(uses: ClassUses, path: string): Promise<StyleSource[]> {
  if (uses.size === 0) return [];
  const { css } = await (await import('./utilities.ts')).utilityCss([...uses.keys()]);
  // On one line, so that a message about any of it names a line that the file has.
  return css ? [{ css: css.replaceAll('\n', ''), path, line: 1 }] : [];
}

/** Such a class most likely came from a theme. */
function noticeUnknownClasses(
  uses: ClassUses,
  css: CompiledCss | undefined,
  { problems, stylesheet }: StyleContext,
): void {
  for (const [name, { file, line }] of uses) {
    if (HELPERS.test(name) || css?.classes.has(name) || stylesheet.includes(`.${name}`)) continue;
    const remedy = 'If it came from a theme, copy its rules into a <style>.';
    createReporter(problems, file).notice(line, `The class "${name}" has no styles.`, remedy);
  }
}
