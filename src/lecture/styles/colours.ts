import { colorsNamed, formatHex, oklch, parse, wcagContrast, wcagLuminance, type Color } from 'culori';

export type Scheme = 'light' | 'dark';

const PAPER = { light: '#faf7f1', dark: '#12141a' };
const LEAST_CONTRAST = 3;

/** The colours in a CSS value that hide what is behind them. */
export function coloursIn(value: string): Color[] {
  // A utility class keeps its opacity in a variable, which is usually 1.
  const plain = value.toLowerCase().replace(/url\([^)]*\)|\/ *var\([^)]*\)/g, '');
  const words = plain.match(/#[\da-f]+|(?:rgb|hsl|hwb|lab|lch|oklab|oklch)a?\([^()]*\)|[\w-]+/g) ?? [];
  return words
    .filter((word) => /[#(]/.test(word) || Object.hasOwn(colorsNamed, word))
    .flatMap((word) => parse(word) ?? [])
    .filter(({ alpha = 1 }) => alpha >= 0.5);
}

/** The mean luminance of those colours, if there are any. */
export function luminanceIn(value: string): number | undefined {
  const colours = coloursIn(value);
  return colours.length > 0
    ? colours.reduce((sum, each) => sum + wcagLuminance(each), 0) / colours.length
    : undefined;
}

export function isLegible(colour: Color, scheme: Scheme): boolean {
  return wcagContrast(colour, PAPER[scheme]) >= LEAST_CONTRAST;
}

/** A colour of the same hue that can be read on a scheme's paper. */
export function madeLegible(colour: Color, scheme: Scheme): string {
  const { c, h } = oklch(colour);
  return c < 0.03 ? 'var(--ink)' : formatHex({ mode: 'oklch', l: scheme === 'light' ? 0.5 : 0.78, c, h });
}
