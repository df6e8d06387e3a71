/**
 * Results are stored under their lecture's file name. Files get renamed and renumbered, and questions move between
 * them, so each publication is looked for in the course as it is today.
 */
import type { Host } from '../host.ts';
import type { ManifestLecture } from '../manifest.ts';
import { type Placement, placementsIn, presentName } from '../state/placements.ts';
import type { Publication, PublishedResult } from './types.ts';

export interface Found {
  /** The lecture's id when its class was held. */
  storedUnder: string;
  publication: Publication;
}

function isAmong(placements: Placement[], { question, kind, title, prompt }: PublishedResult): boolean {
  if (question !== undefined) {
    const names = placements.flatMap((each) => each.question ?? []);
    return presentName(question, names) !== undefined;
  }
  return placements.some(
    (each) => each.slide && each.kind === kind && each.title === title && each.prompt === prompt,
  );
}

/** The lecture that asks most of a publication. What several lectures ask tells nothing, and a tie leaves it be. */
function likeliest(askers: string[][], storedUnder: string): string {
  const sure = askers.filter(({ length }) => length === 1).flat();
  const countOf = (lecture: string): number => sure.filter((each) => each === lecture).length;
  return sure.reduce((best, each) => (countOf(each) > countOf(best) ? each : best), storedUnder);
}

/** By the id of the lecture that each belongs to now. */
export function findPublications(
  published: Map<string, Publication>,
  lectures: ManifestLecture[],
  activities: Host['activities'],
): Map<string, Found> {
  const found = new Map<string, Found>();
  if (published.size === 0) return found;
  const placed = lectures.map((lecture) => ({
    id: lecture.id,
    placements: [...placementsIn(lecture, activities).values()],
  }));
  for (const [storedUnder, publication] of published) {
    const askers = publication.results.map((result) =>
      placed.filter(({ placements }) => isAmong(placements, result)).map(({ id }) => id),
    );
    const lecture = likeliest(askers, storedUnder);
    // A question that only another lecture asks now has its answer kept or released there.
    const results = publication.results.filter(({ question }, index) => {
      const ids = askers[index] ?? [];
      return question === undefined || ids.length === 0 || ids.includes(lecture);
    });
    if (publication.startedAt >= (found.get(lecture)?.publication.startedAt ?? 0))
      found.set(lecture, { storedUnder, publication: { ...publication, results } });
  }
  return found;
}
