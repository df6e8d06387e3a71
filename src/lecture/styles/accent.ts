import { convertRgbToOklab, parseHex } from 'culori/fn';
import { lowerLightDark } from './light-dark.ts';

/** A course's colour has to be legible on both papers, so it keeps its hue and gives way on lightness. */
export function accentStyles(hex: string): string {
  const rgb = parseHex(hex);
  if (!rgb) return '';
  const { l, a, b } = convertRgbToOklab(rgb);
  const [onLight, onDark] = [Math.min(l, 0.48), Math.max(l, 0.78)].map(
    (lightness) => `oklab(${[lightness, a, b].map((part) => part.toFixed(3)).join(' ')})`,
  );
  return lowerLightDark(`:root{--accent:light-dark(${onLight},${onDark})}`);
}
