import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { otherFilesIn, sitePartsOf } from '../fragments/site-folder.ts';
import { COURSE_PARTS } from '../lecture/course-parts.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { BuildRequest, Finished } from './builder.ts';
import type { Built } from './built.ts';
import { today } from './choose-lecture.ts';
import { createDataFolder, type Folders } from './data-folder.ts';
import { writeWhole } from './disk.ts';
import { type Fingerprint, fingerprint } from '../fingerprint.ts';

const CACHE = 'build.cache';
const LECTERN_PARTS = ['package.json', 'lib', 'src', 'party', 'agents'];

const BUILDER = join(
  PACKAGE_ROOT,
  import.meta.url.endsWith('.ts') ? 'src/server/builder.ts' : 'lib/builder.js',
);

/** What a build is asked for, besides its folders. */
export type Variant = Partial<Pick<BuildRequest, 'early' | 'pdf'>>;

interface Cached extends Finished {
  stamp: string;
}

export interface Build extends Pick<Finished, 'built' | 'sources'> {
  /** Whether any of the course's files has changed since. */
  isEdited(): boolean;
  /** Of the course's files as they are now. */
  fingerprint(): string;
}

const coursePaths = (course: string, sources: string[]): string[] =>
  [...COURSE_PARTS, ...sitePartsOf(course), ...sources].map((part) => resolve(course, part));

function fingerprintOf({ course, data }: Folders, { sources, usesAstro }: Finished): Fingerprint {
  return fingerprint([
    ...LECTERN_PARTS.map((part) => join(PACKAGE_ROOT, part)),
    ...coursePaths(course, sources),
    ...(usesAstro ? otherFilesIn(course, data) : []),
  ]);
}

/** Pages depend on the time too: deadlines pass, answers fall due, and lectures are released. */
function stampOf(
  { hash }: Fingerprint,
  { timeZone, upcoming }: Built,
  { early = [], pdf = false }: Variant,
  now: number,
): string {
  const released = upcoming.filter(({ releaseAt }) => releaseAt <= now).length;
  // Asking for a lecture that is released anyway changes nothing.
  const presented = upcoming.map(({ id }) => id).filter((id) => early.includes(id));
  return JSON.stringify([hash, today(timeZone, now), released, presented, pdf]);
}

/** The last build, if nothing that it was made from has changed. */
export function reusableBuild(folders: Folders, variant: Variant = {}): Finished | undefined {
  try {
    const cached = deserialize(readFileSync(join(folders.data, CACHE))) as Cached;
    const stamp = stampOf(fingerprintOf(folders, cached), cached.built, variant, Date.now());
    return cached.stamp === stamp ? cached : undefined;
  } catch {
    // Missing, or written by another version. Either way it can be made again.
    return undefined;
  }
}

export async function buildAfresh(
  { course, data }: Folders,
  { early = [], pdf = false }: Variant,
): Promise<Finished> {
  console.error('Building the course…');
  const request: BuildRequest = { dir: course, data, early, pdf };
  // Whatever a widget prints goes to standard error, which leaves standard output to --json.
  const builder = fork(BUILDER, [JSON.stringify(request)], {
    serialization: 'advanced',
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const [outcome] = await Promise.race([once(builder, 'message'), once(builder, 'close')]);
  if (outcome instanceof Error) throw outcome;
  if (outcome?.built) return outcome as Finished;
  throw new Error('The build stopped before it had finished.\nRun "lectern check" to find what stops it.');
}

async function buildAndKeep(folders: Folders, variant: Variant, startedAt: number): Promise<Finished> {
  const finished = await buildAfresh(folders, variant);
  const print = fingerprintOf(folders, finished);
  // A file that was saved during the build may or may not be in it.
  if (print.changedAt < startedAt) {
    const stamp = stampOf(print, finished.built, variant, startedAt);
    writeWhole(join(folders.data, CACHE), serialize({ ...finished, stamp } satisfies Cached));
  }
  return finished;
}

export async function buildOrReuse(folders: Folders, variant: Variant = {}): Promise<Build> {
  createDataFolder(folders.data);
  const startedAt = Date.now();
  const { built, sources } =
    reusableBuild(folders, variant) ?? (await buildAndKeep(folders, variant, startedAt));
  const paths = coursePaths(folders.course, sources);
  const { hash, changedAt } = fingerprint(paths);
  const current = (): string => fingerprint(paths).hash;
  return {
    built,
    sources,
    fingerprint: current,
    isEdited: () => changedAt >= startedAt || current() !== hash,
  };
}
