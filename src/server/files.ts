import { hash } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import { parse as parseRange } from 'range-parser';
import { POLICY_FILE } from '../site/build/policy.ts';
import { isHashed } from '../site/hashed-files.ts';
import { type Files, FOR_EVER, isDotfile, siteHeaders } from './headers.ts';

const TEXT = /^text\/|javascript|json|xml/;

/** Compressing holds up every socket, so a data set in `public/` goes as it is. */
const MOST_COMPRESSED_BYTES = 4_000_000;

interface Prepared {
  type: string;
  etag: string;
  body: Uint8Array;
  gzipped?: Uint8Array;
}

function prepare(path: string, content: string | Uint8Array): Prepared {
  const body = typeof content === 'string' ? Buffer.from(content) : content;
  const type = lookup(path) ?? 'application/octet-stream';
  const etag = `W/"${hash('sha1', body, 'base64url')}"`;
  if (!TEXT.test(type)) return { type, etag, body };
  // Browsers ask for Brotli only over https, which a hall does not have.
  const gzipped = body.length <= MOST_COMPRESSED_BYTES ? gzipSync(body, { level: 9 }) : undefined;
  return { type: `${type}; charset=utf-8`, etag, body, gzipped };
}

function send(request: IncomingMessage, response: ServerResponse, status: number, file: Prepared): void {
  const { range, 'if-range': ifRange, 'accept-encoding': encodings } = request.headers;
  let { body } = file;
  response.setHeader('Content-Type', file.type).setHeader('Accept-Ranges', 'bytes');

  // Video needs ranges. One that depends on a weak tag gets the whole file instead.
  const asked = status === 200 && range && !ifRange ? parseRange(body.length, range) : undefined;
  if (asked?.type === 'bytes' && asked.ranges.length <= 1) {
    if (!asked.ranges[0])
      return void response.writeHead(416, { 'Content-Range': `bytes */${body.length}` }).end();
    const { start, end } = asked.ranges[0];
    response.setHeader('Content-Range', `bytes ${start}-${end}/${body.length}`);
    body = body.subarray(start, end + 1);
    status = 206;
  } else if (file.gzipped && encodings?.includes('gzip')) {
    response.setHeader('Content-Encoding', 'gzip');
    body = file.gzipped;
  }
  response.writeHead(status, { 'Content-Length': body.length }).end(body);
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
 * Serves a built site from memory, compressing each file once. No request reaches the disk, so none can
 * reach beyond the site.
 */
export function fileHandler(files: Files, base = '/'): RequestListener {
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
    if (!file && (files.has(`${path}/index.html`) || `${full}/` === base)) {
      return void response.writeHead(302, { Location: `${address}/${url.slice(address.length)}` }).end();
    }

    response
      .setHeaders(new Map(Object.entries(headersFor(file ? path : '404.html', headers.host?.split(':')[0]))))
      .setHeader('Cache-Control', file && isHashed(path) ? FOR_EVER : 'no-cache')
      .setHeader('Vary', 'Accept-Encoding');
    if (!file) return send(request, response, 404, find('404.html') ?? prepare('404.txt', 'Not found.'));
    response.setHeader('ETag', file.etag);
    if (headers['if-none-match'] === file.etag) return void response.writeHead(304).end();
    send(request, response, 200, file);
  };
}
