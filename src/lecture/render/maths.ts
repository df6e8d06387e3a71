import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Element } from 'hast';
import { lineOf } from '../source/nodes.ts';
import { assetName } from './media.ts';
import type { RenderContext } from './context.ts';

/** Fills an element that holds TeX in `data-tex` with MathML, which browsers draw by themselves. */
export async function renderMaths(node: Element, context: RenderContext): Promise<void> {
  const { default: temml } = await import('temml');
  const { dataTex, ...properties } = node.properties;
  const displayMode = properties.dataDisplay !== undefined;
  try {
    // An option has only a phone's width, so its formula may break after an operator.
    const wrap = context.area === 'widget' ? 'tex' : 'none';
    const value = temml.renderToString(String(dataTex), { displayMode, wrap, throwOnError: true });
    node.children = [{ type: 'raw', value }];
    node.properties = { ...properties, dataDisplay: undefined };
    context.totals.maths = true;
  } catch (error) {
    const reason = (error as Error).message.trim().split(/ at (?:position|end)|\n/)[0];
    const remedy = 'Correct the TeX. For a plain dollar sign, write \\$.';
    context.reporter.warn(lineOf(node), `This maths shows as it was typed: ${reason}.`, remedy);
  }
}

const FONT = '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2';
let files: { css: string; font: Uint8Array; name: string } | undefined;

/** Temml's CSS and a maths font. Without one, many systems cannot stretch a bracket or size an integral. */
export function mathsFiles(base: string): { styles: string; assets: RenderContext['assets'] } {
  const read = (name: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(name));
  if (!files) {
    const font = read(FONT);
    const css = read('temml/dist/Temml-STIX2.css')
      .toString()
      .replace(/\/\*[^]*?\*\//g, '')
      .replace(/\s+/g, ' ');
    files = { css, font, name: assetName(font, '.woff2') };
  }
  const styles = files.css.replace(/url\([^)]*woff2'\)/, `url('${base}${files.name}'); font-display: swap`);
  return { styles, assets: { [files.name]: files.font } };
}
