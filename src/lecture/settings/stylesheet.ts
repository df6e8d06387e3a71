/** The `stylesheet` setting of a course. Unlike a lecture's styles, it is not confined to slides. */
import { dirname, resolve } from 'node:path';
import { BROWSERS } from '../../browsers.ts';
import { nameWithin, readText } from '../files.ts';
import { createReporter, type Problem } from '../problem.ts';
import { publishUrls } from '../render/css-urls.ts';
import type { MediaContext } from '../render/media.ts';
import { countNewlines } from '../source/text.ts';
import type { Fields } from './fields.ts';

/** An `@import` or a `url()`. Comments match too, so that a `url()` inside one is passed over. */
const REFERENCE = /\/\*[^]*?\*\/|@import\s*(?:url\([^)]*\)|"[^"]*"|'[^']*')[^;]*;|url\(\s*(["']?).*?\1\s*\)/g;

/** The course's CSS, with the fonts and images that it names published beside the pages. */
export async function readStylesheet(
  fields: Fields,
  context: MediaContext,
  problems: Problem[],
): Promise<string> {
  const written = fields.text('stylesheet');
  if (!written) return '';
  const path = resolve(context.dir, written.replaceAll('\\', '/').replace(/^\//, 'public/'));
  const css =
    readText(context.files.open(path), written, context.reporter, fields.lineOf('stylesheet')) ?? '';
  const reporter = createReporter(problems, nameWithin(context.dir, path));
  return forOldBrowsers(await resolveReferences(css, { ...context, folder: dirname(path), reporter }));
}

async function resolveReferences(css: string, context: MediaContext): Promise<string> {
  const replacements: string[] = [];
  for (const { 0: reference, index } of css.matchAll(REFERENCE)) {
    const line = countNewlines(css, 0, index) + 1;
    if (reference.startsWith('@import')) {
      const remedy = 'Copy the rules that you need into this file.';
      context.reporter.warn(line, 'The stylesheet’s @import is left out.', remedy);
      replacements.push('');
    } else {
      replacements.push(reference.startsWith('/*') ? reference : await publishUrls(reference, line, context));
    }
  }
  return css.replace(REFERENCE, () => replacements.shift() ?? '');
}

async function forOldBrowsers(css: string): Promise<string> {
  const [{ transform }, { lowerLightDark }] = await Promise.all([
    import('esbuild'),
    import('../styles/light-dark.ts'),
  ]);
  const options = { loader: 'css', target: BROWSERS, minifyWhitespace: true, charset: 'utf8' } as const;
  // A browser makes what it can of a sheet that esbuild cannot read.
  const { code } = await transform(css, options).catch(() => ({ code: css }));
  return lowerLightDark(code);
}
