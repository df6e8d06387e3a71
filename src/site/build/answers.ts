import { publicAnnotations } from '../../room/api/annotated-slides.ts';
import { AnswerPolicy } from '../../room/api/answers.ts';
import { findPublications } from '../../room/api/moved-publications.ts';
import type { Answers, PublicAnnotations, Publication, SharedResults } from '../../room/api/types.ts';
import { lookUp } from '../../room/host.ts';
import type { Manifest } from '../../room/manifest.ts';
import type { Widgets } from './widgets.ts';

/** What a static site may say of one lecture's answers today. With a room, the server decides at each request. */
export interface Released {
  answers: Answers;
  /** The ids of the widgets whose answers are left out. */
  withheld: string[];
  publication?: Publication;
  annotations?: PublicAnnotations;
}

export function releasedIn(
  manifest: Manifest,
  { activities }: Widgets,
  shared?: SharedResults,
): Map<string, Released> {
  const released = new Map<string, Released>();
  const [published, revealed] = [
    new Map(Object.entries(shared?.published ?? {})),
    new Map(Object.entries(shared?.revealed ?? {})),
  ];
  const lectures = Object.values(manifest.lectures);
  const publications = findPublications(published, lectures, activities);
  for (const lecture of lectures) {
    const progress = { ended: revealed.get(lecture.id) ?? [], underWay: [] };
    const policy = new AnswerPolicy(lecture, activities, progress, Date.now());
    const { publication, storedUnder = lecture.id } = publications.get(lecture.id) ?? {};
    // Ink goes where its publication goes. The ink for a PDF has none.
    const hasMovedAway = !publication && published.has(lecture.id);
    const kept = hasMovedAway ? undefined : lookUp(shared?.annotations ?? {}, storedUnder);
    released.set(lecture.id, {
      answers: policy.answers(),
      withheld: policy.withheld(),
      publication: publication && policy.redact(publication),
      annotations: kept && publicAnnotations(kept, lecture, activities, policy),
    });
  }
  return released;
}
