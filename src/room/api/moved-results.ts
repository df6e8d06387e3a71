/**
 * Results are stored under their lecture's file name, but files get renumbered and questions move between them.
 * What another lecture asks now must not show on this one's page, since that one may be holding it back.
 */
import { digestOf } from '../digest.ts';
import type { Host } from '../host.ts';
import type { Likeness, ManifestLecture } from '../manifest.ts';
import { placementsIn, readName } from '../state/placements.ts';
import type { Publication, PublishedResult } from './types.ts';

type Asked = Pick<PublishedResult, 'question' | 'kind' | 'title' | 'prompt'>;

function likenessOf({ question, kind, title, prompt }: Asked): Likeness {
  if (question === undefined) return [digestOf([kind, title, prompt])];
  const [asked, heading, ...parts] = readName(question);
  return [asked, digestOf(heading), ...parts];
}

export function likenessesIn(lecture: ManifestLecture, activities: Host['activities']): Likeness[] {
  return [...placementsIn(lecture, activities).values()].filter(({ slide }) => slide).map(likenessOf);
}

/** How many digests the most like of `others` shares. Options alone do not tell, since many say "True" and "False". */
function closeness(likeness: Likeness, others: Likeness[]): number {
  return Math.max(0, ...others.map((other) => likeness.filter((digest) => other.includes(digest)).length));
}

/**
 * By lecture, each publication without the results that have moved. One that has moved whole is left out, and so
 * are its posts and ink.
 */
export function withoutMoved(
  published: Map<string, Publication>,
  { manifest, activities }: Pick<Host, 'manifest' | 'activities'>,
): Map<string, Publication> {
  const staying = new Map<string, Publication>();
  if (published.size === 0) return staying;
  const byLecture = new Map(
    Object.values(manifest.lectures).map((lecture) => [lecture.id, likenessesIn(lecture, activities)]),
  );
  const inCourse = [...byLecture.values(), manifest.heldBack ?? []].flat();
  for (const [lecture, publication] of published) {
    const here = byLecture.get(lecture) ?? [];
    const results = publication.results.filter((result) => {
      const likeness = likenessOf(result);
      const askingTheSame = inCourse.filter(([asked]) => asked === likeness[0]);
      return closeness(likeness, here) >= closeness(likeness, askingTheSame);
    });
    const isHere = (result: Asked): boolean => here.some(([asked]) => asked === likenessOf(result)[0]);
    const hasMovedWhole = results.length < publication.results.length && !results.some(isHere);
    if (!hasMovedWhole) staying.set(lecture, { ...publication, results });
  }
  return staying;
}
