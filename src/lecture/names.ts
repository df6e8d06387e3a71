import { distance } from 'fastest-levenshtein';

/** Turns "Semaine 3 – Données" into "semaine-3-donnees". */
export function idFromFileName(name: string): string {
  return name
    .replace(/\.mdx?$/i, '')
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** The kind `word-cloud` is written `<WordCloud>`. */
export function tagOfKind(kind: string): string {
  return kind.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The known name that `name` is most likely a typo of. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const tolerance = name.length > 4 ? 2 : 1;
  const close = [...known]
    .map((candidate) => ({ candidate, typos: typosBetween(name.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ typos }) => typos <= tolerance);
  return close.sort((a, b) => a.typos - b.typos)[0]?.candidate;
}

/** Two letters that are swapped count as one typo, though they take two edits to mend. */
function typosBetween(a: string, b: string): number {
  const haveSameLetters = [...a].sort().join('') === [...b].sort().join('');
  return distance(a, b) - (haveSameLetters ? 1 : 0);
}

/** A remedy for an unknown name: the nearest known one, or else all of them. */
export function suggest(name: string, known: string[], show = (each: string) => `"${each}"`): string {
  const meant = nearest(name, known);
  if (meant) return `Did you mean ${show(meant)}?`;
  return known.length > 0 ? `Use one of ${known.map(show).join(', ')}.` : 'Remove it.';
}

/** A hex colour, with the # that people leave out. Any other text is unchanged. */
export function withHash(colour: string): string {
  return /^(?:[\da-f]{3}){1,2}$/i.test(colour) ? `#${colour}` : colour;
}
