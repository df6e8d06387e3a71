import type { Admission, Failure, OpenClass } from '../room/api/types.ts';
import { randomText } from '../room/random.ts';
import type { Credentials, Entry, LiveOptions } from './link.ts';
import type { StoredValue } from './outbox.ts';
import { request } from './request.ts';
import { stored } from './stored.ts';

const NO_CLASS = { reason: 'no-class', message: 'No class of this lecture is under way.' };
const NO_CODE = { reason: 'wrong-code', message: 'Enter the code that is on the projector.' };
const ENDED = { reason: 'ended', message: 'This class has ended.' };

export interface LastClass {
  id: string;
  /** The one that this browser used. */
  code?: string;
  lecture?: string;
  /** When this browser heard of the end. */
  endedAt?: number;
}

/** The class that this browser last joined. */
export const lastClass = (options: Pick<LiveOptions, 'storage'>): StoredValue<LastClass> =>
  stored(options, 'class');

/** Finds the class. It returns a failure that trying again cannot mend, and throws any other. */
export async function findClass(options: LiveOptions): Promise<Entry | Failure> {
  const { credentials, origin } = options;
  if (credentials.as === 'student') return findAsStudent(options, credentials);
  const { lecture } = credentials;
  if ('token' in credentials) {
    const { as, token } = credentials;
    const answer = await request<Admission>(origin, as, {
      method: 'POST',
      body: JSON.stringify({ lecture, token }),
    });
    return 'reason' in answer ? answer : { classId: answer.class, proof: { as, token } };
  }
  const { as, key } = credentials;
  const headers = { Authorization: `Bearer ${key.replace(/[^ -~]/g, '?')}` };
  const answer = await request<{ open?: OpenClass }>(origin, `lectures/${lecture}/class`, { headers });
  if ('reason' in answer) return answer;
  return answer.open ? { classId: answer.open.id, proof: { as, key } } : NO_CLASS;
}

type Student = Extract<Credentials, { as: 'student' }>;

/** For twelve hours, a page that is opened with no code is taken to be about the class that has ended. */
const isLongOver = ({ endedAt = Infinity }: LastClass): boolean => Date.now() - endedAt > 12 * 60 * 60 * 1000;

async function classOf(options: LiveOptions, { code }: Student): Promise<LastClass | Failure> {
  const last = lastClass(options).read();
  if (!code) return last && !isLongOver(last) ? last : NO_CODE;
  // A browser that has been in needs no directory.
  if (code === last?.code) return last;
  const init = { method: 'POST', body: JSON.stringify({ code, last: last?.id }) };
  const answer =
    (await options.headStart?.answer) ?? (await request<Admission>(options.origin, 'join', init));
  return 'reason' in answer ? answer : { id: answer.class, code };
}

async function findAsStudent(options: LiveOptions, student: Student): Promise<Entry | Failure> {
  const found = await classOf(options, student);
  if ('reason' in found) return found;
  return found.endedAt ? ENDED : studentEntry(options, found, student.pass);
}

/**
 * Makes the secret for the next class now. Tabs hear of each other's storage a moment late, so two that found the
 * class at the same instant would each make their own, and be two students.
 */
export function prepareSecret(options: Pick<LiveOptions, 'storage'>): string {
  const next = stored<string>(options, 'secret');
  const secret = next.read() ?? randomText(26);
  next.write(secret);
  return secret;
}

/** A browser keeps one secret for each class, by which the room knows it again. */
export function studentEntry(options: Pick<LiveOptions, 'storage'>, found: LastClass, typed?: string): Entry {
  const secrets = stored<string>(options, `secret:${found.id}`);
  const secret = secrets.read() ?? prepareSecret(options);
  secrets.write(secret);
  stored(options, 'secret').write(undefined);
  const pass = typed ?? stored<string>(options, 'pass').read();
  return { classId: found.id, proof: { as: 'student', secret, code: found.code, pass } };
}
