import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { assetName } from '../render/prepare-file.ts';

const FONT = '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2';

/** This copy of the font has only the prime for running text, which is small and raised before it is a superscript. */
const PRIMES =
  'math mo.tml-prime{font-feature-settings:normal;padding-inline:.06em;transform:translateY(.4em) scale(1.4)}';
/** Keeps a number clear of an equation that fills the line. */
const NUMBERS = '.tml-tag{padding-left:1em}';

/** A slide shrinks to fit a wide formula. Anywhere else, the formula scrolls. */
const WIDE =
  '.maths:has(>.tml-display):not(.slide *){display:block;overflow:auto hidden;padding-block:.2em}' +
  '@media screen{.maths[data-long]:not(.slide *){display:inline-flex;max-width:100%;overflow:auto hidden;padding:.2em .1em}}';

let files: { css: string; font: Uint8Array; name: string } | undefined;

/** Temml's CSS and a maths font. Without one, many systems cannot stretch a bracket or size an integral. */
export function mathsFiles(base: string): { styles: string; assets: Record<string, Uint8Array> } {
  const read = (name: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(name));
  if (!files) {
    const font = read(FONT);
    const css = read('temml/dist/Temml-STIX2.css')
      .toString()
      .replace(/\/\*[^]*?\*\//g, '')
      .replace(/\s+/g, ' ');
    files = { css: css + PRIMES + NUMBERS + WIDE, font, name: assetName(font, '.woff2') };
  }
  const styles = files.css.replace(/url\([^)]*woff2'\)/, `url('${base}${files.name}'); font-display: swap`);
  return { styles, assets: { [files.name]: files.font } };
}
