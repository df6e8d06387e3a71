/** The one rule for when a lone reader may know an answer. The API, published results and static builds all use it. */
import type { Host } from '../host.ts';
import type { ManifestLecture } from '../manifest.ts';
import { placementsIn, presentName } from '../state/placements.ts';
import type { Answers, Publication, PublishedResult } from './types.ts';

/** The questions that a lecture's classes have answered and seen revealed. */
export interface Progress {
  /** By any class that has ended. */
  ended: string[];
  /** By each class under way that a student has joined. A static build has none. */
  underWay: string[][];
}

export class AnswerPolicy {
  readonly #lecture: ManifestLecture;
  readonly #progress: Progress;
  readonly #now: number;
  /** The name of each question that a class is asked, by its widget's id. */
  readonly #questions = new Map<string, string | undefined>();

  constructor(lecture: ManifestLecture, activities: Host['activities'], progress: Progress, now: number) {
    this.#lecture = lecture;
    this.#now = now;
    const placements = placementsIn(lecture, activities);
    for (const { id } of lecture.slides.flatMap(({ widgets }) => widgets)) {
      if (Object.hasOwn(lecture.secrets, id)) this.#questions.set(id, placements.get(id)?.question);
    }
    // What a class under way has seen is always named as it is today.
    this.#progress = { ...progress, ended: progress.ended.flatMap((name) => this.#presentName(name) ?? []) };
  }

  /** The ids of the widgets whose secrets must wait. One that no class is asked, as in `<Reading>`, never does. */
  withheld(): string[] {
    return [...this.#questions].filter(([, question]) => !this.#isReleased(question)).map(([id]) => id);
  }

  answers(): Answers {
    const withheld = new Set(this.withheld());
    return Object.fromEntries(Object.entries(this.#lecture.secrets).filter(([id]) => !withheld.has(id)));
  }

  /** A publication as anyone may see it. A tally gives its answer away, so the whole round waits. */
  redact(publication: Publication): Publication {
    const shown = publication.results.filter((result) => this.#mayShow(result));
    const withheld = publication.results.length - shown.length;
    return {
      ...publication,
      results: shown.map(({ question, ...result }) => result),
      ...(withheld > 0 && { withheld }),
    };
  }

  /** Whether something that shows the answer to a question, named as a class had it, may be public. */
  mayGiveAway(question: string): boolean {
    return this.#mayShow({ activity: '', question, rows: [] });
  }

  #presentName(recorded: string): string | undefined {
    return presentName(
      recorded,
      [...this.#questions.values()].filter((name) => name !== undefined),
    );
  }

  #isReleased(question = ''): boolean {
    const { answersFrom } = this.#lecture;
    const { ended, underWay } = this.#progress;
    const isDue = answersFrom === undefined ? ended.includes(question) : this.#now >= answersFrom;
    return isDue && underWay.every((revealed) => revealed.includes(question));
  }

  #mayShow({ activity, question, rows }: Pick<PublishedResult, 'activity' | 'question' | 'rows'>): boolean {
    if (question === undefined && rows.every(({ correct }) => correct === undefined)) return true;
    // Format 1 did not record which question a result belongs to.
    const name = question === undefined ? this.#questions.get(activity) : this.#presentName(question);
    if (name !== undefined) return this.#isReleased(name);
    // The question has been reworded or removed since, and could give away any of those that are there now.
    const { answersFrom = 0 } = this.#lecture;
    return this.#now >= answersFrom && this.withheld().length === 0;
  }
}
