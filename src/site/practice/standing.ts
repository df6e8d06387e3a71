import type { Attempt } from './self-tests.ts';

/** In the order in which they are asked. */
export const STANDINGS = ['wrong', 'new', 'right'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf(attempt: Attempt | undefined): Standing {
  if (attempt?.right === undefined) return 'new';
  return attempt.right ? 'right' : 'wrong';
}

/** The latest mistake first, then what is new, then what was got right longest ago. */
export function byNeed(a: Attempt | undefined, b: Attempt | undefined): number {
  const standing = standingOf(a);
  const rank = STANDINGS.indexOf(standing) - STANDINGS.indexOf(standingOf(b));
  if (rank !== 0 || standing === 'new') return rank;
  return ((a?.at ?? 0) - (b?.at ?? 0)) * (standing === 'wrong' ? -1 : 1);
}
