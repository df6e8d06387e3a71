/** Cloudflare's static assets ignore `Range`, and Safari plays no video without it. So recordings pass through here. */
import { parse as parseRange } from 'range-parser';

/** Large reads, since a Worker is charged for each turn that its code takes. */
const READ_BYTES = 1024 * 1024;

const sizesByTag = new Map<string, number>();

async function* chunksOf({ body }: Response): AsyncGenerator<Uint8Array> {
  if (!body) return;
  const reader = body.getReader({ mode: 'byob' });
  try {
    for (;;) {
      const { value, done } = await reader.read(new Uint8Array(READ_BYTES), { min: READ_BYTES });
      if (value) yield value;
      if (done) return;
    }
  } finally {
    await reader.cancel();
  }
}

/** An asset does not always say its length. It is then read through once, and never held whole. */
async function sizeOf({ headers }: Response, fetchAgain: () => Promise<Response>): Promise<number> {
  const tag = headers.get('ETag') ?? '';
  const known = Number(headers.get('Content-Length')) || sizesByTag.get(tag);
  if (known) return known;
  let size = 0;
  for await (const chunk of chunksOf(await fetchAgain())) size += chunk.length;
  if (tag) sizesByTag.set(tag, size);
  return size;
}

function slice(whole: Response, start: number, end: number): ReadableStream {
  // Only this kind of stream gives the answer a Content-Length.
  const { readable, writable } = new FixedLengthStream(end + 1 - start);
  const writer = writable.getWriter();
  async function copy(): Promise<void> {
    let at = 0;
    for await (const chunk of chunksOf(whole)) {
      if (at + chunk.length > start)
        await writer.write(chunk.subarray(Math.max(0, start - at), end + 1 - at));
      at += chunk.length;
      if (at > end) break;
    }
    await writer.close();
  }
  // A player drops its request whenever it has enough.
  copy().catch((error: unknown) => writer.abort(error));
  return readable;
}

export async function serveAsset(request: Request, assets: Fetcher): Promise<Response> {
  const whole = await assets.fetch(request);
  if (whole.status !== 200) return whole;
  const headers = new Headers(whole.headers);
  headers.set('Accept-Ranges', 'bytes');
  const [range, ifRange] = [request.headers.get('Range'), request.headers.get('If-Range')];
  const isCurrent = !ifRange || ifRange === headers.get('ETag');
  if (!range || !isCurrent || request.method !== 'GET') return new Response(whole.body, { headers });

  const size = await sizeOf(whole, () => assets.fetch(request.url));
  const asked = parseRange(size, range);
  if (asked?.type !== 'bytes' || asked.ranges.length > 1) return new Response(whole.body, { headers });
  if (!asked.ranges[0]) {
    await whole.body?.cancel();
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
  }
  const { start, end } = asked.ranges[0];
  headers.set('Content-Range', `bytes ${start}-${end}/${size}`);
  headers.delete('Content-Length');
  return new Response(slice(whole, start, end), { status: 206, headers });
}
