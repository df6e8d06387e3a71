import type { Failure } from '../room/api/types.ts';
import { roomPath } from '../room/protocol/messages.ts';

const REQUEST_TIMEOUT = 10_000;

/** Calls a route under /api/. It returns a failure that trying again cannot mend, and throws any other. */
export async function request<Answer>(
  origin: string,
  route: string,
  init: RequestInit,
): Promise<Answer | Failure> {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT);
  const response = await fetch(new URL(`/api/${route}`, origin), { ...init, signal });
  const answer = (await response.json()) as Answer & Failure;
  if (response.ok || answer.reason.startsWith('wrong-')) return answer;
  if (answer.reason === 'no-lecture') return { ...answer, reason: 'outdated' };
  throw new Error(answer.message);
}

export const socketUrl = (origin: string, classId: string): string =>
  new URL(roomPath(classId), origin).href.replace(/^http/, 'ws');
