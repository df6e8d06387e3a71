/**
 * Results are stored under their lecture's file name, but files get renumbered and questions move between them.
 * What another lecture asks now must not show on this one's page, since that one may be holding it back.
 */
import { digestOf } from '../digest.ts';
import type { Host } from '../host.ts';
import type { ManifestLecture } from '../manifest.ts';
import { askedIn, placementsIn } from '../state/placements.ts';
import type { Publication, PublishedResult } from './types.ts';

type Asked = Pick<PublishedResult, 'question' | 'kind' | 'title' | 'prompt'>;

const digestFor = ({ question, kind, title, prompt }: Asked): string =>
  question === undefined ? digestOf([kind, title, prompt]) : askedIn(question);

/** A digest of each activity on a lecture's slides, by which its results are known. */
export function digestsAskedBy(lecture: ManifestLecture, activities: Host['activities']): string[] {
  return [...placementsIn(lecture, activities).values()].filter(({ slide }) => slide).map(digestFor);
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
  const asked = new Map(
    Object.values(manifest.lectures).map((lecture) => [lecture.id, digestsAskedBy(lecture, activities)]),
  );
  const inCourse = new Set([...asked.values(), manifest.heldBack ?? []].flat());
  for (const [lecture, publication] of published) {
    const isHere = (result: Asked): boolean => asked.get(lecture)?.includes(digestFor(result)) ?? false;
    const results = publication.results.filter((each) => isHere(each) || !inCourse.has(digestFor(each)));
    const hasMovedWhole = results.length < publication.results.length && !results.some(isHere);
    if (!hasMovedWhole) staying.set(lecture, { ...publication, results });
  }
  return staying;
}
