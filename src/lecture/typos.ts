/** Finds the name that an author meant, for a message's remedy. */
import { distance } from 'fastest-levenshtein';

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
