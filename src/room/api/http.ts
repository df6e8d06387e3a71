import type { Failure, Variables } from './types.ts';
import { BROKEN, failure } from '../protocol/failures.ts';

/** Thrown to answer a request with a failure. */
export class HttpError extends Error {
  readonly status: number;
  readonly failure: Failure;

  constructor(status: number, why: Failure) {
    super(why.message);
    this.status = status;
    this.failure = why;
  }
}

/** The header in which the gateway tells the directory where a request came from. */
export const CALLER_ADDRESS = 'Lectern-Caller';

export const NOT_FOUND = failure('not-found', 'There is nothing at this address.');
export const MALFORMED = failure('malformed', 'The request is not what this route takes.');
const TOO_LARGE = failure('too-large', 'That request is too large.');

export function json(body: unknown, status = 200): Response {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  return new Response(JSON.stringify(body ?? {}), { status, headers });
}

/** Turns whatever is thrown into a plain failure. The details go to the log, and never to the caller. */
export async function respondSafely<Result>(
  respond: () => Result | Promise<Result>,
): Promise<Result | Response> {
  try {
    return await respond();
  } catch (error) {
    if (error instanceof HttpError) return json(error.failure, error.status);
    console.error(error);
    return json(BROKEN, 500);
  }
}

/** Stops at the limit, whatever length the request claims. A GET's is dropped, since it cannot be passed on. */
export async function readBody(request: Request, most: number): Promise<Blob | undefined> {
  if (request.method === 'GET' || request.method === 'HEAD') return undefined;
  const reader = request.body?.getReader();
  if (!reader) return undefined;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > most) throw new HttpError(413, TOO_LARGE);
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

export const bearerOf = (request: Request): string =>
  /^Bearer (.*)/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? '';

export const joinOrigins = ({ JOIN_ORIGINS = '' }: Variables): string[] =>
  JOIN_ORIGINS.split(' ').filter(Boolean);

/** A tool sends no Origin. Schemes are not compared, since a proxy may have ended TLS. */
export function fromOurPage(request: Request, variables: Variables): boolean {
  const origin = request.headers.get('Origin');
  if (origin === null || joinOrigins(variables).includes(origin)) return true;
  return origin.replace(/^https?:\/\//, '') === (request.headers.get('Host') ?? new URL(request.url).host);
}
