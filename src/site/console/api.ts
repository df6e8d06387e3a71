import type { Failure } from '../../room/api/types.ts';
import { forgetKey, key } from './key.ts';

const TIMEOUT_MS = 10_000;

/** Calls one of the routes in `room/api/types.ts`. It fails with a sentence for the lecturer. */
export async function api<Reply>(
  method: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Reply> {
  const sentKey = key.peek();
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json', ...(sentKey && { Authorization: `Bearer ${sentKey}` }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => undefined);
  const reply: unknown = await response?.json().catch(() => undefined);
  if (!response || !reply) throw new Error('The server cannot be reached. Check that it is still running.');
  if (response.ok) return reply as Reply;
  const { reason, message } = reply as Failure;
  if (reason === 'wrong-key' && sentKey !== undefined && sentKey === key.peek()) forgetKey();
  throw new Error(message);
}
