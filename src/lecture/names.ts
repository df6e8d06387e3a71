/** The ending of a file that slides can be read from. */
export const LECTURE_EXTENSION = /\.(?:mdx?|qmd)$/i;

/** Turns "Semaine 3 – Données" into "semaine-3-donnees". */
export function idFromFileName(name: string): string {
  return name
    .replace(LECTURE_EXTENSION, '')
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

/** A hex colour, with the # that people leave out. Any other text is unchanged. */
export function withHash(colour: string): string {
  return /^(?:[\da-f]{3}){1,2}$/i.test(colour) ? `#${colour}` : colour;
}
