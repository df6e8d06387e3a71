/** Slidev's utility classes, such as `grid-cols-2` or `bg-red-100`. They are UnoCSS's. */
import { createGenerator } from '@unocss/core';
import { presetWind3 } from '@unocss/preset-wind3';

const EDGES: Record<string, string> = { t: 'top-0', b: 'bottom-0', l: 'left-0', r: 'right-0' };

/** The classes for a border give its width alone, and count on a reset for the rest. */
const BORDER_RESET =
  ':where([class*=border],[class^=b-],[class*=" b-"],[class*=divide]>*){border:0 solid #8884}';

const generator = createGenerator({
  presets: [presetWind3({ preflight: 'on-demand' })],
  shortcuts: [
    [
      /^abs-([tb])([lr]?)$/,
      ([, down = '', across = '']) => `absolute ${EDGES[down]} ${EDGES[across] ?? 'inset-x-0'}`,
    ],
    [/^(text|bg|border)-primary$/, ([, part]) => `${part}-$accent`],
    { 'text-main': 'text-$ink', 'bg-main': 'bg-$paper', 'border-main': 'border-$line' },
  ],
});

/** The CSS for those of the names that are utilities, and which those are. */
export async function utilityCss(names: string[]): Promise<{ css: string; matched: Set<string> }> {
  const { css, matched } = await (await generator).generate(names);
  return { css: matched.size > 0 ? BORDER_RESET + css : '', matched };
}
