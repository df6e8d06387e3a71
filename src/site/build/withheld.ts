import type { Lecture } from '../../lecture/model.ts';
import type { Site } from './index.ts';

function describeWithheld({ id, file, answersFrom }: Lecture, count: number, timeZone: string): string {
  const when =
    answersFrom === undefined
      ? 'an ended class has answered them and seen them revealed'
      : new Date(answersFrom).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone });
  return `${id}: the answers to ${count} of its questions are left out, with any published results of them and ink on their slides.\n  Build again after ${when}, or put "answers: open" in the front matter of ${file}.`;
}

/** For each lecture, what a static build has left out and how to release it. */
export function withheldIn({ course, released }: Site): string[] {
  return course.lectures.flatMap((lecture) => {
    const count = released.get(lecture.id)?.withheld.length;
    return count ? [describeWithheld(lecture, count, course.timeZone)] : [];
  });
}
