import { distance } from 'fastest-levenshtein';

/** Turns "Semaine 3 – Données" into "semaine-3-donnees". */
export function idFromFileName(name: string): string {
  return name
    .replace(/\.(?:mdx?|qmd)$/i, '')
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** Turns "Labs/Lab 1.md" into "labs/lab-1". A folder's index has the folder's own id. */
export function idFromPath(path: string): string {
  const names = path
    .split(/[\\/]/)
    .filter((name) => name !== '' && name !== '.')
    .map(idFromFileName);
  return (names.at(-1) === 'index' ? names.slice(0, -1) : names).join('/');
}

/** Where a lecture or page is, under the site's base. */
export const pathOf = (id: string): string => (id ? `${id}/` : '');

/** Turns "lab_sheets" into "Lab sheets". */
export function titleFromName(name: string): string {
  return name
    .replace(/\.mdx?$/i, '')
    .replace(/[_-]+/g, ' ')
    .replace(/^./u, (first) => first.toUpperCase());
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
