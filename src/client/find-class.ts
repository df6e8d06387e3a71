import type { Admission, Failure, OpenClass } from '../room/api/types.ts';
import type { Proof } from '../room/protocol/messages.ts';
import { randomText } from '../room/random.ts';
import type { LiveOptions } from './link.ts';
import type { StoredValue } from './outbox.ts';
import { request } from './request.ts';
import { stored } from './stored.ts';

export interface Entry {
  classId: string;
  proof: Proof;
}

const NO_CLASS = { reason: 'no-class', message: 'No class of this lecture is under way.' };
const NO_CODE = { reason: 'wrong-code', message: 'Enter the code that is on the projector.' };

/** The class that this browser last joined, and the code that it used. */
export const lastClass = (options: LiveOptions): StoredValue<{ id: string; code?: string }> =>
  stored(options, 'class');

/** Finds the class. It returns a failure that trying again cannot mend, and throws any other. */
export async function findClass(options: LiveOptions): Promise<Entry | Failure> {
  const { credentials, origin } = options;
  if (credentials.as === 'student') return findAsStudent(options, credentials.code, credentials.pass);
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

async function findAsStudent(
  options: LiveOptions,
  given?: string,
  pass = stored<string>(options, 'pass').read(),
): Promise<Entry | Failure> {
  const last = lastClass(options).read();
  const code = given || last?.code;
  // A browser that has been in needs no directory, and its link works on after the code is changed.
  let classId = code === last?.code ? last?.id : undefined;
  if (!classId) {
    if (!code) return NO_CODE;
    const answer = await request<Admission>(options.origin, 'join', {
      method: 'POST',
      body: JSON.stringify({ code }),
    });
    if ('reason' in answer) return answer;
    classId = answer.class;
  }
  const secrets = stored<string>(options, `secret:${classId}`);
  const secret = secrets.read() ?? randomText(26);
  secrets.write(secret);
  return { classId, proof: { as: 'student', secret, code, pass } };
}
