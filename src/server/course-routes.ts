/** What only a laptop can answer, since it has the course's files: `/api/course`, and the pages of an early lecture. */
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { SigningKeys } from '../room/api/keys.ts';
import { failure, WRONG_KEY } from '../room/protocol/failures.ts';
import type { Built } from './built.ts';
import { fileHandler } from './files.ts';
import { USUAL_HEADERS } from './headers.ts';
import { hasLecture, type LiveCourse } from './live-course.ts';

const ROUTE = /^\/api\/course(?:\/([^/?]+))?$/;
/**
 * Lets a browser have one early lecture's deck and console. A link's key or token is in its fragment, which no server
 * sees, so the 404 page trades it for this cookie. The cookie holds the lecture's screen token, and never the key.
 */
const COOKIE = 'lectern-early';
const NO_LECTURE = failure(
  'no-lecture',
  'The course has no such lecture. A draft shows only in "lectern dev".',
);

function reply(response: ServerResponse, status: number, body: object): void {
  const headers = { ...USUAL_HEADERS, 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  response.writeHead(status, headers).end(JSON.stringify(body));
}

/** Serves a build. An early lecture's deck and console are missing, for all but those who have its cookie. */
export function siteHandler({ files, undrawn, earlyFiles, base }: Built, key: string): RequestListener {
  const keys = new SigningKeys(key);
  const forAnyone = fileHandler(files, base, undrawn);
  if (earlyFiles.size === 0) return forAnyone;
  const forPresenter = fileHandler(new Map([...files, ...earlyFiles]), base);
  return (request, response) => {
    const [, lecture = '', view = ''] = unescape(request.url ?? '').split(/[/?]/);
    const tokens = [...(request.headers.cookie ?? '').matchAll(new RegExp(`${COOKIE}=(\\w+)`, 'g'))];
    const isEarlyPage = earlyFiles.has(`${lecture}/${view}/index.html`);
    const mayHave = isEarlyPage && tokens.some(([, token = '']) => keys.isScreenToken(lecture, token));
    (mayHave ? forPresenter : forAnyone)(request, response);
  };
}

export const isForCourse = ({ url = '' }: IncomingMessage): boolean => ROUTE.test(url);

export async function answerForCourse(
  course: LiveCourse,
  key: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const keys = new SigningKeys(key);
  const written = ROUTE.exec(request.url ?? '')?.[1];
  const lecture = written && unescape(written);
  const secret = /^Bearer (.*)/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const isBuilt = lecture !== undefined && hasLecture(course.built, lecture);
  const isScreen = lecture && isBuilt && keys.isScreenToken(lecture, secret);
  if (!keys.isKey(secret) && !isScreen) return reply(response, 401, WRONG_KEY);

  try {
    if (request.method === 'POST' && !isBuilt) await course.rebuild(lecture);
  } catch (error) {
    return reply(response, 422, failure('build-failed', (error as Error).message));
  }
  if (!lecture) return reply(response, 200, course.status());
  if (!hasLecture(course.built, lecture)) return reply(response, 404, NO_LECTURE);
  const path = `/${encodeURIComponent(lecture)}/`;
  response.setHeader(
    'Set-Cookie',
    `${COOKIE}=${keys.screenToken(lecture)}; Path=${path}; HttpOnly; SameSite=Lax`,
  );
  reply(response, 200, {});
}
