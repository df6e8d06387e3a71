/** The course that a running server presents. It is built again when its lecturer asks, and at each release. */
import { join } from 'node:path';
import { describeProblem } from '../lecture/problem.ts';
import type { CourseStatus } from '../room/api/types.ts';
import { type Build, buildOrReuse, type Variant } from './build-cache.ts';
import type { Built } from './built.ts';
import type { Folders } from './data-folder.ts';
import { readIfThere, writeWhole } from './disk.ts';

/** The ids of the lectures that a restart must be able to present, whatever their release is by then. */
const EARLY_FILE = 'early';

export const earlyLecturesIn = (data: string): string[] =>
  readIfThere(join(data, EARLY_FILE))?.split('\n').filter(Boolean) ?? [];

export const hasLecture = ({ lectures }: Built, id: string): boolean =>
  lectures.some((lecture) => lecture.id === id);

const earlyIn = (built: Built): string[] =>
  built.upcoming.map(({ id }) => id).filter((id) => hasLecture(built, id));

/** The server that a course is on. */
interface Host {
  data: string;
  /** Is given each later build. */
  serve(built: Built): Promise<void>;
  /** The ids of the lectures that have a class under way. */
  underWay(): Promise<string[]>;
}

/** Throws if a class under way would lose its lecture, as when that has been renamed or made a draft. */
function checkClassesGoOn(underWay: string[], before: Built, after: Built): void {
  const lost = before.lectures.find(({ id }) => underWay.includes(id) && !hasLecture(after, id));
  if (!lost) return;
  throw new Error(
    `“${lost.title}” has a class under way, but its file is now a draft, renamed or gone.\nUndo that edit, or end the class first.`,
  );
}

export class LiveCourse {
  readonly #folders: Folders;
  #build: Build;
  #failure?: string;
  #queue: Promise<unknown> = Promise.resolve();
  /** What was due, and what the files were, at the last try at a release. It is tried again only if that changes. */
  #lastTried?: string;
  #host?: Host;

  private constructor(folders: Folders, build: Build) {
    this.#folders = folders;
    this.#build = build;
  }

  /** Builds the course. If `lecture` is not yet released, it is built to be presented early. */
  static async open(folders: Folders, variant: Variant, lecture?: string): Promise<LiveCourse> {
    const early = [...(variant.early ?? []), ...(lecture ? [lecture] : [])];
    let build = await buildOrReuse(folders, { ...variant, early });
    // Before the term, there is nothing to present but the first lecture to come.
    const first = build.built.upcoming.find(({ isLecture }) => isLecture);
    if (first && !lecture && build.built.lectures.length === 0) {
      build = await buildOrReuse(folders, { ...variant, early: [first.id] });
    }
    for (const warning of build.built.warnings) console.error(describeProblem(warning));
    return new LiveCourse(folders, build);
  }

  get built(): Built {
    return this.#build.built;
  }

  get dir(): string {
    return this.#folders.course;
  }

  attach(host: Host): void {
    this.#host = host;
  }

  /** Call this when a class starts or ends. */
  async noteClasses(): Promise<void> {
    if (!this.#host) return;
    const underWay = await this.#host.underWay();
    writeWhole(
      join(this.#host.data, EARLY_FILE),
      [...new Set([...earlyIn(this.built), ...underWay])].join('\n'),
    );
  }

  status(): CourseStatus {
    const { lectures, upcoming } = this.built;
    const waiting = upcoming.filter(({ isLecture }) => isLecture).map(({ isLecture, ...lecture }) => lecture);
    const released = lectures.filter(({ id }) => !waiting.some((each) => each.id === id));
    return {
      lectures: [...released, ...waiting],
      local: { edited: this.#build.isEdited(), failure: this.#failure },
    };
  }

  /** Takes in the files as they are now. If they do not build, the class goes on as it was. */
  rebuild(early?: string): Promise<void> {
    const done = this.#queue.then(async () => {
      try {
        if (early && this.#build.isEdited()) console.error(`Opening ${early} also takes in the saved edits.`);
        // A lecture that is now released later than its class becomes one that is presented early.
        const underWay = (await this.#host?.underWay()) ?? [];
        const variant = { early: [...earlyIn(this.built), ...underWay, ...(early ? [early] : [])] };
        const build = await buildOrReuse(this.#folders, variant);
        checkClassesGoOn(underWay, this.built, build.built);
        await this.#host?.serve(build.built);
        this.#build = build;
        this.#failure = undefined;
        await this.noteClasses();
      } catch (error) {
        this.#failure = (error as Error).message;
        console.error(this.#failure);
        throw error;
      }
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** Call this every few seconds. A timer set for the release itself would be late if the laptop slept. */
  async releaseWhatIsDue(): Promise<void> {
    const due = this.built.upcoming.filter(({ releaseAt }) => releaseAt <= Date.now());
    if (due.length === 0) return;
    const state = [...due.map(({ id }) => id), this.#build.fingerprint()].join();
    if (state === this.#lastTried) return;
    this.#lastTried = state;
    await this.rebuild().then(
      () => console.error(`Released ${due.map(({ title }) => `“${title}”`).join(', ')}.`),
      () => console.error('The release waits until that is mended.'),
    );
  }
}
