/** The course that a running server presents. It is built again when its lecturer asks, and at each release. */
import { join } from 'node:path';
import { describeProblem } from '../lecture/problem.ts';
import type { CourseStatus } from '../room/api/types.ts';
import { type Build, buildOrReuse, type Variant } from './build-cache.ts';
import type { Built } from './built.ts';
import type { Folders } from './data-folder.ts';
import { readIfThere, writeWhole } from './disk.ts';

/** The ids of the lectures that have been opened before their release, so that a restart resumes them. */
const EARLY_FILE = 'early';

export const earlyLecturesIn = (data: string): string[] =>
  readIfThere(join(data, EARLY_FILE))?.split('\n').filter(Boolean) ?? [];

const earlyIn = ({ lectures, upcoming }: Built): string[] =>
  upcoming.filter(({ id }) => lectures.some((lecture) => lecture.id === id)).map(({ id }) => id);

export class LiveCourse {
  readonly #folders: Folders;
  #build: Build;
  #failure?: string;
  #queue: Promise<unknown> = Promise.resolve();
  /** What was due, and what the files were, at the last try at a release. It is tried again only if that changes. */
  #lastTried?: string;
  #serve: (built: Built) => Promise<void> = async () => undefined;

  private constructor(folders: Folders, build: Build) {
    this.#folders = folders;
    this.#build = build;
  }

  /** Builds the course. If `lecture` is not yet released, it is built to be presented early. */
  static async open(folders: Folders, variant: Variant, lecture?: string): Promise<LiveCourse> {
    let build = await buildOrReuse(folders, variant);
    const { lectures, upcoming } = build.built;
    const isWanted = (id: string): boolean => (lecture ? id === lecture : lectures.length === 0);
    const wanted = upcoming.find(({ id, isLecture }) => isLecture && isWanted(id));
    if (wanted && !earlyIn(build.built).includes(wanted.id)) {
      build = await buildOrReuse(folders, { ...variant, early: [...earlyIn(build.built), wanted.id] });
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

  /** `serve` is given each later build. `data` is the folder of the server that this course is now on. */
  attach(data: string, serve: (built: Built) => Promise<void>): void {
    const keepEarly = (built: Built): void => writeWhole(join(data, EARLY_FILE), earlyIn(built).join('\n'));
    keepEarly(this.built);
    this.#serve = async (built) => {
      await serve(built);
      keepEarly(built);
    };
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
        const variant = { early: [...new Set([...earlyIn(this.built), ...(early ? [early] : [])])] };
        const build = await buildOrReuse(this.#folders, variant);
        await this.#serve(build.built);
        this.#build = build;
        this.#failure = undefined;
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
