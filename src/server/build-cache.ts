import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { SITE_SOURCES } from '../fragments/job.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Finished } from './builder.ts';
import type { Built } from './built.ts';
import { today } from './choose-lecture.ts';
import { createDataFolder, type Folders } from './data-folder.ts';
import { writeWhole } from './disk.ts';
import { type Fingerprint, fingerprint } from '../fingerprint.ts';

const CACHE = 'build.cache';
const LECTERN_PARTS = ['package.json', 'lib', 'src', 'party'];
const COURSE_PARTS = ['slides', 'demos', 'public', 'course.yaml', ...SITE_SOURCES];

const BUILDER = join(
  PACKAGE_ROOT,
  import.meta.url.endsWith('.ts') ? 'src/server/builder.ts' : 'lib/builder.js',
);

interface Cached extends Finished {
  stamp: string;
}

function fingerprintOf(course: string, sources: string[]): Fingerprint {
  return fingerprint([
    ...LECTERN_PARTS.map((part) => join(PACKAGE_ROOT, part)),
    ...[...COURSE_PARTS, ...sources].map((part) => resolve(course, part)),
  ]);
}

/** Pages depend on the date too: deadlines pass, and answers fall due. */
const stampOf = ({ hash }: Fingerprint, { timeZone }: Built): string => `${hash} ${today(timeZone)}`;

/** The last build, if nothing that it was made from has changed. */
export function reusableBuild({ course, data }: Folders): Built | undefined {
  try {
    const { built, sources, stamp } = deserialize(readFileSync(join(data, CACHE))) as Cached;
    return stamp === stampOf(fingerprintOf(course, sources), built) ? built : undefined;
  } catch {
    // Missing, or written by another version. Either way it can be made again.
    return undefined;
  }
}

async function buildApart({ course, data }: Folders): Promise<Finished> {
  // Whatever a widget prints goes to standard error, which leaves standard output to --json.
  const builder = fork(BUILDER, [course, data], {
    serialization: 'advanced',
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const [outcome] = await Promise.race([once(builder, 'message'), once(builder, 'close')]);
  if (outcome instanceof Error) throw outcome;
  if (outcome?.built) return outcome as Finished;
  throw new Error('The build stopped before it had finished.\nRun "lectern check" to find what stops it.');
}

export async function buildOrReuse(folders: Folders): Promise<Built> {
  const { course, data } = folders;
  createDataFolder(data);
  const reused = reusableBuild(folders);
  if (reused) return reused;

  console.error('Building the course…');
  const startedAt = Date.now();
  const { built, sources } = await buildApart(folders);
  const print = fingerprintOf(course, sources);
  // A file that was saved during the build may or may not be in it.
  if (print.changedAt < startedAt) {
    writeWhole(
      join(data, CACHE),
      serialize({ built, sources, stamp: stampOf(print, built) } satisfies Cached),
    );
  }
  return built;
}
