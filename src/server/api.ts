import type { ClassSummary, Failure, OpenClass } from '../room/api/types.ts';

const PATIENCE_MS = 30_000;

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
    signal: AbortSignal.timeout(PATIENCE_MS),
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

/** The lecture's class that is under way, or else a new one. */
export const openClass = (access: Access, lecture: string): Promise<OpenClass> =>
  callApi(access, 'POST', '/api/classes', { lecture });

/** Newest first. */
export async function classesUnderWay(access: Access): Promise<ClassSummary[]> {
  const classes = await callApi<ClassSummary[]>(access, 'GET', '/api/classes');
  return classes.filter(({ endedAt }) => endedAt === undefined);
}
