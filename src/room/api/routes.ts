import * as z from 'zod/mini';
import type { Admission, CourseStatus, Live } from './types.ts';
import { PASSCODE, tidyCode } from './codes.ts';
import type { Directory } from './directory.ts';
import { failure, NO_CLASS, TOO_FAST, WITHDRAWN, WRONG_CODE, WRONG_KEY } from '../protocol/failures.ts';
import { releasedAnnotations, releasedAnswers, releasedResults, sharedResults } from './for-readers.ts';
import { GuessLimiter } from './guess-limiter.ts';
import { lookUp } from '../host.ts';
import { bearerOf, CALLER_ADDRESS, json, MALFORMED, NOT_FOUND, HttpError } from './http.ts';
import type { ManifestLecture } from '../manifest.ts';

/** Gets the path's one variable part, the request's body, and the network address that it came from. */
type Handler = (part: string, body: string, address: string) => unknown;

const withCode = z.object({ code: z.string() });
const toJoin = z.extend(withCode, { last: z.optional(z.string()), withKinds: z.optional(z.boolean()) });
const withLecture = z.object({ lecture: z.string() });
const withToken = z.object({ lecture: z.string(), token: z.string() });
const withRejoin = z.object({ rejoin: z._default(z.boolean(), false) });
const toPublish = z.object({
  items: z._default(z.array(z.string()), []),
  annotations: z._default(z.boolean(), false),
});
const withPasscode = z.object({ passcode: z.string() });
const withTicket = z.object({ class: z.string(), ticket: z.string() });
const withStudents = z.object({
  students: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      passcode: z.string().check(z.regex(PASSCODE)),
      dropped: z.optional(z.boolean()),
    }),
  ),
});

const KINDS_KEPT_MS = 1000;

const WRONG_PASSCODE = failure(
  'wrong-passcode',
  'That passcode is not on the class list. Check it, or ask the lecturer for yours.',
);
const NO_LECTURE = failure('no-lecture', 'The course has no such lecture.');
const WRONG_PAIRING = failure(
  'wrong-code',
  'That code is wrong, used or too old. Ask the console for another.',
);

function orMalformed<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new HttpError(400, MALFORMED);
  }
}

const read = <Body>(schema: z.ZodMiniType<Body>, body: string): Body =>
  orMalformed(() => schema.parse(JSON.parse(body || '{}')));

/** Answers the routes that types.ts lists. */
export function createRoutes(directory: Directory): (request: Request) => Promise<Response> {
  const { keys, manifest } = directory.host;
  const { access } = directory;
  const guesses = new GuessLimiter();

  function lectureCalled(id: string): ManifestLecture {
    const lecture = lookUp(manifest.lectures, id);
    if (!lecture) throw new HttpError(404, NO_LECTURE);
    return lecture;
  }

  function releasedLecture(id: string): ManifestLecture {
    const lecture = lectureCalled(id);
    if (lecture.isEarly) throw new HttpError(404, NO_LECTURE);
    return lecture;
  }

  async function holdAnswer(address: string, found: unknown): Promise<void> {
    const delay = guesses.delay(address, !found, Date.now());
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
  }

  async function admitTo(lecture: string): Promise<Admission> {
    const found = await directory.find(lecture);
    if (!found) throw new HttpError(404, NO_CLASS);
    return { class: found.id };
  }

  /** A member needs no code, so an old one leads back to the class that a browser was `last` in, if it was that class's. */
  async function classWith(typed: string, last?: string): Promise<{ id: string } | undefined> {
    const code = tidyCode(typed);
    const [found] = await directory.underWay((one) => one.code === code);
    return found ?? (last && directory.hasHadCode(last, code) ? { id: last } : undefined);
  }

  let lastAsked: { id: string; at: number; kinds: Promise<string[]> } | undefined;

  /** A hall that joins at once asks its room once. The answer is only a hint, so a failure keeps nobody out. */
  function kindsOnShow(id: string): Promise<string[]> {
    if (lastAsked?.id !== id || Date.now() - lastAsked.at > KINDS_KEPT_MS)
      lastAsked = { id, at: Date.now(), kinds: directory.host.callRoom(id, 'kindsOnShow').catch(() => []) };
    return lastAsked.kinds;
  }

  function checkAssistant(body: string): void {
    const { token } = read(z.pick(withToken, { token: true }), body);
    if (!access.isAssistantToken(token)) throw new HttpError(401, WITHDRAWN);
  }

  const open: Record<string, Handler> = {
    async 'POST /api/join'(_, body, address): Promise<Admission> {
      const { code: typed, last, withKinds } = read(toJoin, body);
      const found = await classWith(typed, last);
      await holdAnswer(address, found);
      if (!found) throw new HttpError(404, WRONG_CODE);
      return { class: found.id, kinds: withKinds ? await kindsOnShow(found.id) : undefined };
    },
    async 'POST /api/pair'(_, body, address) {
      const paired = await directory.pairings.use(read(withCode, body).code);
      await holdAnswer(address, paired);
      if (!paired) throw new HttpError(404, WRONG_PAIRING);
      return { key: keys.key };
    },
    async 'POST /api/passcode'(_, body, address) {
      const pass = access.passFor(read(withPasscode, body).passcode);
      await holdAnswer(address, pass);
      if (!pass) throw new HttpError(404, WRONG_PASSCODE);
      return { pass };
    },
    'POST /api/review'(_, body) {
      const { class: id, ticket } = read(withTicket, body);
      const caller = keys.readTicket(id, ticket);
      if (!caller) throw new HttpError(401, WRONG_KEY);
      return directory.review(id, caller.id);
    },
    'POST /api/screen'(_, body) {
      const { lecture, token } = read(withToken, body);
      if (!keys.isScreenToken(lecture, token)) throw new HttpError(401, WRONG_KEY);
      return admitTo(lecture);
    },
    'POST /api/assistant'(_, body) {
      checkAssistant(body);
      return admitTo(read(withLecture, body).lecture);
    },
    'POST /api/assisting'(_, body) {
      checkAssistant(body);
      return directory.current();
    },
    async 'GET /api/live'(): Promise<Live> {
      const presented = (await directory.current()).filter(({ presenting }) => presenting);
      return { lectures: presented.map(({ title }) => title) };
    },
    'GET /api/answers/*': (id) => releasedAnswers(directory, releasedLecture(id)),
    'GET /api/annotations/*': (id) => releasedAnnotations(directory, releasedLecture(id)),
    'GET /api/published': () => releasedResults(directory),
    // Only the gateway asks these, since it passes on nothing from outside /api/.
    'GET /gateway/classes/*': async (id) => (await directory.underWay((one) => one.id === id)).length > 0,
    async 'POST /gateway/join'(_, body, address): Promise<Admission> {
      const found = await classWith(read(withCode, body).code);
      // A handshake that was held would keep others waiting. So a right code is turned away as a wrong one is.
      if (guesses.delay(address, !found, Date.now()) > 0) throw new HttpError(429, TOO_FAST);
      if (!found) throw new HttpError(404, WRONG_CODE);
      return { class: found.id };
    },
  };

  const keyed: Record<string, Handler> = {
    'POST /api/pairings': () => directory.pairings.offer(),
    async 'DELETE /api/assistant'() {
      await access.renewAssistant();
      await directory.shareAccess();
      return { token: access.assistantToken };
    },
    'GET /api/roster': () => access.roster,
    async 'PUT /api/roster'(_, body) {
      await access.setRoster(read(withStudents, body).students);
      await directory.shareAccess();
    },
    'GET /api/course': (): CourseStatus => ({
      lectures: Object.values(manifest.lectures).map(({ id, title }) => ({ id, title })),
    }),
    'GET /api/lectures/*': (id) => ({ ...lectureCalled(id), secrets: {} }),
    'GET /api/lectures/*/class': async (id) => ({ open: await directory.find(lectureCalled(id).id) }),
    'GET /api/shared': () => sharedResults(directory),
    'POST /api/classes': (_, body) => directory.open(lectureCalled(read(withLecture, body).lecture)),
    'GET /api/classes': () => directory.list(),
    'GET /api/classes/*': (id) => directory.report(id),
    'GET /api/classes/*/credit': (id) => directory.credit(id),
    'GET /api/classes/*/members': (id) => directory.members(id),
    'GET /api/classes/*/annotations': (id) => directory.annotations(id),
    'POST /api/classes/*/code': (id, body) => directory.changeCode(id, read(withRejoin, body).rejoin),
    'POST /api/classes/*/snapshot': (id) => directory.snapshot(id),
    'POST /api/classes/*/end': (id) => directory.end(id),
    'PUT /api/classes/*/publication': (id, body) => {
      const { items, annotations } = read(toPublish, body);
      return directory.publish(id, items, annotations);
    },
    'DELETE /api/classes/*/publication': (id) => directory.unpublish(id),
    'DELETE /api/classes/*': (id) => directory.delete(id),
  };

  return async (request) => {
    const segments = new URL(request.url).pathname.split('/');
    const part = orMalformed(() => decodeURIComponent(segments[3] ?? ''));
    const route = `${request.method} ${(part ? segments.with(3, '*') : segments).join('/')}`;
    const body = await request.text();
    const address = request.headers.get(CALLER_ADDRESS) ?? '';
    const forAnyone = open[route];
    if (forAnyone) return json(await forAnyone(part, body, address));
    const forPresenter = keyed[route];
    if (!forPresenter) throw new HttpError(404, NOT_FOUND);
    if (!keys.isKey(bearerOf(request))) throw new HttpError(401, WRONG_KEY);
    return json(await directory.inTurn(async () => forPresenter(part, body, address)));
  };
}
