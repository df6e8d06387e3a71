import { Client } from 'undici';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import type { TestClass } from '../../tests/support/class.ts';
import { openPhone, testBrowser } from '../../tests/support/pages.ts';
import { duration, inTurns, printTable, ratio, timed } from '../measure.ts';
import { lull, newPhone, scaled } from './crowd.ts';
import { startFloor, startLectern, type Venue } from './venues.ts';

const PHONES = scaled(1000);
const RUSHES = 3;

/** What Chromium fetches for a phone that scans the code, fonts included. */
async function pathsFetched(hall: TestClass): Promise<string[]> {
  const page = await openPhone(hall.links.join);
  await page.getByRole('tab', { name: 'Now' }).waitFor();
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]);
  await (await testBrowser()).close();
  return [...new Set(urls)].map((url) => new URL(url).pathname).filter((path) => !path.startsWith('/api/'));
}

async function download(client: Client, path: string, body?: string): Promise<Uint8Array> {
  const method = body ? 'POST' : 'GET';
  const response = await client.request({ method, path, body, headers: { 'accept-encoding': 'gzip' } });
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
  return response.body.bytes();
}

const browse = ({ url }: Venue): Client => new Client(`http://${new URL(url).host}`);

/** Every phone starts in the same instant, with an empty cache. Gives the time until the last is in. */
async function rush(venue: Venue, paths: string[]): Promise<number> {
  const phones = Array.from({ length: PHONES }, () => ({ phone: newPhone(venue), client: browse(venue) }));
  await lull();
  const took = await timed(() =>
    Promise.all(
      phones.map(async ({ phone, client }) => {
        for (const path of paths) await download(client, path);
        if (venue.code) await download(client, '/api/join', JSON.stringify({ code: venue.code }));
        await phone.connect();
      }),
    ),
  );
  for (const { phone } of phones) phone.link.close();
  await Promise.all(phones.map(({ client }) => client.destroy()));
  return took;
}

export default async function join(): Promise<void> {
  const venue = await startLectern({ dir: PACKAGE_ROOT });
  const paths = await pathsFetched(venue.hall);
  const client = browse(venue);
  const files: Record<string, string> = {};
  for (const path of paths) files[path] = Buffer.from(await download(client, path)).toString('base64');
  await client.close();
  const bare = await startFloor({ files });

  const { lectern, floor } = await inTurns(RUSHES, {
    lectern: () => rush(venue, paths),
    floor: () => rush(bare, paths),
  });
  const bytes = Object.values(files).reduce((sum, body) => sum + Buffer.byteLength(body, 'base64'), 0);
  printTable(`${PHONES.toLocaleString('en')} phones load the page and join at once`, [
    ['Each fetches', 'Lectern', 'Files and sockets only', 'Ratio'],
    [
      `${paths.length} files, ${Math.round(bytes / 1000)} kB`,
      duration(lectern),
      duration(floor),
      ratio(lectern, floor),
    ],
  ]);
}
