import { publicAnnotations } from '../../room/api/annotated-slides.ts';
import { AnswerPolicy } from '../../room/api/answers.ts';
import { withoutMoved } from '../../room/api/moved-results.ts';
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
  const staying = withoutMoved(published, { manifest, activities });
  for (const lecture of Object.values(manifest.lectures)) {
    const progress = { ended: revealed.get(lecture.id) ?? [], underWay: [] };
    const policy = new AnswerPolicy(lecture, activities, progress, Date.now());
    const publication = staying.get(lecture.id);
    // The ink for a PDF has no publication, and is kept.
    const hasMoved = published.has(lecture.id) && !publication;
    const kept = hasMoved ? undefined : lookUp(shared?.annotations ?? {}, lecture.id);
    released.set(lecture.id, {
      answers: policy.answers(),
      withheld: policy.withheld(),
      publication: publication && policy.redact(publication),
      annotations: kept && publicAnnotations(kept, lecture, activities, policy),
    });
  }
  return released;
}
