import { hash } from 'node:crypto';
import { type FileHandle, open } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { gzipSync } from 'node:zlib';
import { parse as parseRange } from 'range-parser';
import { type Content, type FileOnDisk, isOnDisk, isText, typeOf } from '../lecture/file-content.ts';
import type { Page } from '../site/build/pages.ts';
import { POLICY_FILE } from '../site/build/policy.ts';
import { isHashed } from '../site/hashed-files.ts';
import { type Files, FOR_EVER, isDotfile, siteHeaders } from './headers.ts';

/** Compressing holds up every socket, so larger text goes as it is. */
const MOST_COMPRESSED_BYTES = 4_000_000;

interface Prepared {
  type: string;
  etag: string;
  size: number;
  body: Uint8Array | FileOnDisk;
  gzipped?: Uint8Array;
}

const contentTypeOf = (path: string): string => typeOf(path) + (isText(path) ? '; charset=utf-8' : '');

function prepare(path: string, content: Content): Prepared {
  const type = contentTypeOf(path);
  if (isOnDisk(content))
    return { type, etag: `W/"${content.size}-${content.modifiedAt}"`, size: content.size, body: content };
  const body = typeof content === 'string' ? Buffer.from(content) : content;
  // Browsers ask for Brotli only over https, which a hall does not have.
  const gzipped =
    isText(path) && body.length <= MOST_COMPRESSED_BYTES ? gzipSync(body, { level: 9 }) : undefined;
  return { type, etag: `W/"${hash('sha1', body, 'base64url')}"`, size: body.length, body, gzipped };
}

/** Opens a large file, unless it is no longer the one that the build let through. */
async function openUnchanged({ realPath, size, modifiedAt }: FileOnDisk): Promise<FileHandle | undefined> {
  const handle = await open(realPath).catch(() => undefined);
  const stats = await handle?.stat();
  if (stats?.size === size && stats.mtimeMs === modifiedAt) return handle;
  await handle?.close();
  return undefined;
}

async function sendFromDisk(
  response: ServerResponse,
  status: number,
  file: FileOnDisk,
  start: number,
  end: number,
): Promise<void> {
  const handle = await openUnchanged(file);
  if (!handle) {
    for (const name of ['Content-Range', 'ETag']) response.removeHeader(name);
    response.writeHead(404, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
    return void response.end('This file has changed since the course was built.');
  }
  response.writeHead(status, { 'Content-Length': end + 1 - start });
  if (response.req.method !== 'HEAD') return pipeline(handle.createReadStream({ start, end }), response);
  response.end();
  await handle.close();
}

function send(request: IncomingMessage, response: ServerResponse, status: number, file: Prepared): void {
  const { range, 'if-range': ifRange, 'accept-encoding': encodings } = request.headers;
  let { body } = file;
  let [start, end] = [0, file.size - 1];
  response.setHeader('Content-Type', file.type).setHeader('Accept-Ranges', 'bytes');

  // Video needs ranges. One that depends on a weak tag gets the whole file instead.
  const asked = status === 200 && range && !ifRange ? parseRange(file.size, range) : undefined;
  if (asked?.type === 'bytes' && asked.ranges.length <= 1) {
    if (!asked.ranges[0])
      return void response.writeHead(416, { 'Content-Range': `bytes */${file.size}` }).end();
    ({ start, end } = asked.ranges[0]);
    response.setHeader('Content-Range', `bytes ${start}-${end}/${file.size}`);
    status = 206;
  } else if (file.gzipped && encodings?.includes('gzip')) {
    response.setHeader('Content-Encoding', 'gzip');
    body = file.gzipped;
    end = body.length - 1;
  }
  // A player drops its request whenever it has enough, which ends that stream with an error.
  if (isOnDisk(body)) sendFromDisk(response, status, body, start, end).catch(() => response.destroy());
  else response.writeHead(status, { 'Content-Length': end + 1 - start }).end(body.subarray(start, end + 1));
}

/** Such a page is fetched about once, and from nearby, so compressing it would only delay it. */
async function sendDrawn(response: ServerResponse, path: string, draw: Page[1]): Promise<void> {
  try {
    const text = await draw();
    response.setHeader('Content-Type', contentTypeOf(path)).end(text);
  } catch (error) {
    const headers = { 'Content-Type': 'text/plain; charset=utf-8', Refresh: '1' };
    response.writeHead(500, headers).end((error as Error).message);
  }
}

function decoded(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

/** The file that answers an address within the site. Astro can also write `/about` as `about.html`. */
function fileAt(address: string, files: Files): string {
  if (address === '' || address.endsWith('/')) return `${address}index.html`;
  return !files.has(address) && files.has(`${address}.html`) ? `${address}.html` : address;
}

/** Whether a site at the root has a file for this address. */
export function isServed(url: string, files: Files): boolean {
  return files.has(fileAt(decoded(url.replace(/^\/|\?.*/g, '')) ?? '', files));
}

/**
 * Serves a built site, compressing each file once. An address is only ever looked up among the site's files, so
 * none can reach beyond them.
 */
export function fileHandler(files: Files, base = '/', undrawn = new Map<string, Page[1]>()): RequestListener {
  const headersFor = siteHeaders(files);
  const prepared = new Map<string, Prepared>();

  function find(path: string): Prepared | undefined {
    // The policy is for the server alone: it names the files of a lecture that is presented early.
    const content = isDotfile(path) || path === POLICY_FILE ? undefined : files.get(path);
    if (content !== undefined && !prepared.has(path)) prepared.set(path, prepare(path, content));
    return prepared.get(path);
  }

  return (request, response) => {
    const { method, url = '/', headers } = request;
    if (method !== 'GET' && method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();

    const [address = ''] = url.split('?');
    const full = decoded(address);
    const inSite = full?.startsWith(base) ? full.slice(base.length) : undefined;
    const path = inSite === undefined ? '' : fileAt(inSite, files);
    const file = find(path);
    const index = `${path}/index.html`;
    if (!file && (files.has(index) || undrawn.has(index) || `${full}/` === base)) {
      return void response.writeHead(302, { Location: `${address}/${url.slice(address.length)}` }).end();
    }

    const draw = undrawn.get(path);
    response
      .setHeaders(
        new Map(Object.entries(headersFor(file || draw ? path : '404.html', headers.host?.split(':')[0]))),
      )
      .setHeader('Cache-Control', file && isHashed(path) ? FOR_EVER : 'no-cache')
      .setHeader('Vary', 'Accept-Encoding');
    if (draw) return void sendDrawn(response, path, draw);
    if (!file) return send(request, response, 404, find('404.html') ?? prepare('404.txt', 'Not found.'));
    response.setHeader('ETag', file.etag);
    if (headers['if-none-match'] === file.etag) return void response.writeHead(304).end();
    send(request, response, 200, file);
  };
}
