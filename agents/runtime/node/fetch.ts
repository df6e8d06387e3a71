import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { convert } from 'html-to-text';
import ipaddr from 'ipaddr.js';
import { Agent, fetch, type Response } from 'undici';

const MOST_REDIRECTS = 5;
const MOST_BYTES = 2_000_000;
const TIMEOUT_MS = 30_000;

/** Whether an IP address is an ordinary one on the internet, not this machine's or its network's. */
export function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  const allocated = address.kind() === 'ipv4' || address.match(ipaddr.parseCIDR('2000::/3'));
  return allocated && address.range() === 'unicast';
}

/** Gets a page as text. Each hop is checked, since a public page can redirect to a private one. */
export async function fetchPage(
  address: string,
  mayReach: (url: URL) => Promise<void>,
  signal: AbortSignal,
): Promise<string> {
  let url = new URL(address);
  for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
    if (!/^https?:$/.test(url.protocol)) throw new Error('Only http and https addresses can be fetched.');
    const addresses = await lookup(url.hostname.replace(/^\[|\]$/g, ''), { all: true });
    if (!addresses.every((found) => isPublicAddress(found.address))) await mayReach(url);

    const dispatcher = pinnedTo(addresses);
    try {
      const timeout = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
      const response = await fetch(url, { dispatcher, redirect: 'manual', signal: timeout });
      const next = response.status >= 300 && response.status < 400 && response.headers.get('location');
      if (!next) return await textOf(response);
      url = new URL(next, url);
    } finally {
      await dispatcher.destroy();
    }
  }
  throw new Error(`${address} redirects more than ${MOST_REDIRECTS} times.`);
}

/** Connects to the addresses that were checked. A second look-up could give different ones. */
function pinnedTo(addresses: LookupAddress[]): Agent {
  return new Agent({
    connect: { autoSelectFamily: true, lookup: (_host, _options, done) => done(null, addresses) },
  });
}

async function textOf(response: Response): Promise<string> {
  const type = response.headers.get('content-type') ?? 'text/plain';
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  if (!/text|json|xml|javascript/.test(type)) throw new Error(`The page is ${type}, not text.`);
  // Counted as it arrives, after decompression.
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) throw new Error(`The page is larger than ${MOST_BYTES} bytes.`);
  }
  const text = Buffer.concat(chunks).toString();
  return type.includes('html') ? convert(text, { wordwrap: false, limits: { maxDepth: 200 } }) : text;
}
