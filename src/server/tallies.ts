/** `tallies.json` carries published results with the course, to a build on a machine that has none of its classes. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { CourseError } from '../lecture/problem.ts';
import type { Publication, SharedResults } from '../room/api/types.ts';
import { withWordsOf } from '../room/state/result-rows.ts';
import { readIfThere, writeWhole } from './disk.ts';

export const TALLIES_FILE = 'tallies.json';

/** The file goes into git, so it gets only counts of what the lecturer wrote. A row with items is students' words. */
function withoutWords(publication: Publication): Publication {
  const results = publication.results.map((result) => ({
    ...result,
    rows: withWordsOf(result.rows, () => false),
  }));
  return { ...publication, results: results.filter(({ rows }) => rows.length > 0) };
}

const byLecture = (value: z.ZodMiniType): z.ZodMiniType => z.optional(z.record(z.string(), value));

/** As much of the file's shape as a build relies on. */
const TALLIES = z.object({
  published: byLecture(z.object({ results: z.array(z.object({ rows: z.array(z.object({})) })) })),
  revealed: byLecture(z.array(z.string())),
  annotations: byLecture(z.object({ slides: z.array(z.object({})), annotated: z.array(z.object({})) })),
});

function refuse(cause: string): never {
  const remedy = 'Mend it, or write it again with "lectern export --tallies".';
  throw new CourseError([{ severity: 'error', file: TALLIES_FILE, line: 1, cause, remedy }]);
}

export function readTallies(dir: string): SharedResults {
  let data: unknown;
  try {
    data = JSON.parse(readIfThere(join(dir, TALLIES_FILE))?.trim() || '{}');
  } catch {
    refuse('This file is not valid JSON.');
  }
  const [issue] = TALLIES.safeParse(data).error?.issues ?? [];
  if (issue) refuse(`This file is not as Lectern writes it, at "${issue.path.join('.') || 'its start'}".`);
  const { published = {}, revealed = {}, annotations } = data as Partial<SharedResults>;
  return { published, revealed, annotations };
}

function writeTallies(dir: string, { published, revealed, annotations = {} }: SharedResults): void {
  const counts = Object.entries(published).map(([lecture, publication]) => [
    lecture,
    withoutWords(publication),
  ]);
  const seen = Object.entries(revealed).filter(([, questions]) => questions.length > 0);
  const annotated = Object.entries(annotations).filter(([lecture]) => Object.hasOwn(published, lecture));
  const kept = {
    published: Object.fromEntries(counts),
    revealed: Object.fromEntries(seen),
    annotations: annotated.length > 0 ? Object.fromEntries(annotated) : undefined,
  };
  writeWhole(join(dir, TALLIES_FILE), `${JSON.stringify(kept, null, 2)}\n`);
}

/** What is in the course's file, with what this machine's classes have to say in its place. */
export function withTallies(dir: string, own: SharedResults): SharedResults {
  const carried = readTallies(dir);
  const lectures = new Set([...Object.keys(carried.revealed), ...Object.keys(own.revealed)]);
  const revealed = [...lectures].map((id) => [
    id,
    [...new Set([...(carried.revealed[id] ?? []), ...(own.revealed[id] ?? [])])],
  ]);
  const stillCarried = Object.entries(carried.published).filter(
    ([id, publication]) => !Object.hasOwn(own.published, id) && !own.withdrawn?.includes(publication.class),
  );
  // A lecture's annotations go with its publication, so one that is made here without them takes them away.
  const annotated = Object.entries(carried.annotations ?? {}).filter(([id]) =>
    stillCarried.some(([lecture]) => lecture === id),
  );
  return {
    published: { ...Object.fromEntries(stillCarried), ...own.published },
    revealed: Object.fromEntries(revealed),
    annotations: { ...Object.fromEntries(annotated), ...own.annotations },
  };
}

/** Keeps the file up to date, in a course that has one. */
export function updateTallies(dir: string, own: SharedResults): void {
  if (existsSync(join(dir, TALLIES_FILE))) writeTallies(dir, withTallies(dir, own));
}

/** Writes the file in any case. What came from anyone else's classes is kept, unless it is unreadable. */
export function rewriteTallies(dir: string, own: SharedResults): void {
  try {
    writeTallies(dir, withTallies(dir, own));
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    writeTallies(dir, own);
  }
}
