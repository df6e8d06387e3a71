import type { Failure, ListedClass, OpenClass } from '../room/api/types.ts';
import type { ManifestLecture } from '../room/manifest.ts';
import { chooseLecture, type Timetable } from './choose-lecture.ts';

const TIMEOUT_MS = 30_000;

/** A server, and the presenter's key to it. */
export interface Access {
  origin: string;
  key: string;
}

/** Calls one of the routes in `src/room/api/types.ts` as the presenter. */
export async function callApi<Result>(
  { origin, key }: Access,
  method: string,
  path: string,
  body?: unknown,
): Promise<Result> {
  const response = await fetch(origin + path, {
    method,
    headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new Error(`${origin} did not answer.\nCheck the address, and that its server is running.`, {
      cause,
    });
  });

  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer as Result;
  if (response.status === 401 || response.status === 403) {
    throw new Error(
      `${origin} did not accept the key.\nUse the data folder that it was started or deployed from.`,
    );
  }
  const cause =
    (answer as Failure | undefined)?.message ?? `${origin} gave no answer to ${path} (${response.status}).`;
  throw new Error(`${cause}\nCheck that it is this course’s Lectern server, and look at its log.`);
}

/** Without its secrets. */
export const fetchLecture = (access: Access, id: string): Promise<ManifestLecture> =>
  callApi(access, 'GET', `/api/lectures/${encodeURIComponent(id)}`);

/** Newest first. */
export const listClasses = (access: Access): Promise<ListedClass[]> => callApi(access, 'GET', '/api/classes');

/** The lecture's class that is under way, or else a new one. */
export const openClass = (access: Access, lecture: string): Promise<OpenClass> =>
  callApi(access, 'POST', '/api/classes', { lecture });

/** Those that anyone has joined come first, and of those the one that a lecturer last started or resumed. */
export async function classesUnderWay(access: Access): Promise<ListedClass[]> {
  const classes = await listClasses(access);
  const underWay = classes.filter(({ endedAt }) => endedAt === undefined);
  return underWay.sort((a, b) => Math.sign(b.joined) - Math.sign(a.joined) || b.openedAt - a.openedAt);
}

/** The class of the lecture that was asked for. Without one, the class under way, and only then a new one. */
export async function resumeOrOpen(access: Access, timetable: Timetable, asked?: string): Promise<OpenClass> {
  const underWay = asked ? [] : await classesUnderWay(access);
  const resumable = underWay.find(({ lecture }) => timetable.lectures.some(({ id }) => id === lecture));
  return openClass(access, chooseLecture(timetable, asked ?? resumable?.lecture).id);
}
