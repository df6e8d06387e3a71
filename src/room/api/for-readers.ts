/** What a course's classes give to lone readers: answers, results and annotations, each once it is due. */

import { lookUp } from '../host.ts';
import type { ManifestLecture } from '../manifest.ts';
import { publicAnnotations } from './annotated-slides.ts';
import { AnswerPolicy } from './answers.ts';
import type { Directory } from './directory.ts';
import { withoutMoved } from './moved-results.ts';
import type { Answers, PublicAnnotations, Publication, SharedResults } from './types.ts';

async function policyFor(directory: Directory, lecture: ManifestLecture): Promise<AnswerPolicy> {
  const progress = await directory.progressOf(lecture.id);
  return new AnswerPolicy(lecture, directory.host.activities, progress, Date.now());
}

async function publicationsOf({ publications, host }: Directory): Promise<Map<string, Publication>> {
  return withoutMoved(await publications.current(), host);
}

export async function releasedAnswers(directory: Directory, lecture: ManifestLecture): Promise<Answers> {
  return (await policyFor(directory, lecture)).answers();
}

export async function releasedResults(directory: Directory): Promise<Record<string, Publication>> {
  const released: Record<string, Publication> = {};
  for (const [id, publication] of await publicationsOf(directory)) {
    const lecture = lookUp(directory.host.manifest.lectures, id);
    if (lecture && !lecture.isEarly) released[id] = (await policyFor(directory, lecture)).redact(publication);
  }
  return released;
}

export async function releasedAnnotations(
  directory: Directory,
  lecture: ManifestLecture,
): Promise<PublicAnnotations> {
  const published = await directory.publications.annotationsOf(lecture.id);
  if (!published || !(await publicationsOf(directory)).has(lecture.id))
    return { annotated: [], withheld: [] };
  return publicAnnotations(
    published,
    lecture,
    directory.host.activities,
    await policyFor(directory, lecture),
  );
}

/** The same for a static build, with nothing left out: the build decides what is due. */
export async function sharedResults(directory: Directory): Promise<SharedResults> {
  const revealed = await directory.revealed();
  const published = await directory.publications.current();
  const { withdrawn } = directory.publications;
  const shared: SharedResults = { published: Object.fromEntries(published), revealed, withdrawn };
  for (const lecture of published.keys()) {
    const annotations = await directory.publications.annotationsOf(lecture);
    if (annotations) shared.annotations = { ...shared.annotations, [lecture]: annotations };
  }
  return shared;
}
