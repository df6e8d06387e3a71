import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { badWifi } from '../../tests/support/bad-wifi.ts';
import { startClass } from '../../tests/support/class.ts';
import { onCleanUp } from '../../tests/support/cleanup.ts';
import { PHONE, testBrowser } from '../../tests/support/pages.ts';
import { joinAsPresenter } from '../../tests/support/people.ts';
import { duration, inTurns, printTable, ratio } from '../measure.ts';
import { slowDown } from '../slow-phone.ts';

const ROUNDS = 9;
/** So long that the time counts round trips, and little else. */
const LONG_ROUND_TRIP = 1000;

/** Runs in the page: logs the time of the first frame that has the element. */
function watchFor(selector: string): void {
  function look(): void {
    if (document.querySelector(selector)) console.info(`seen ${performance.now()}`);
    else requestAnimationFrame(look);
  }
  requestAnimationFrame(look);
}

async function visit(url: string, selector: string, isSlow: boolean): Promise<number> {
  const context = await (await testBrowser()).newContext(PHONE);
  const page = await context.newPage();
  if (isSlow) await slowDown(page);
  await page.addInitScript(watchFor, selector);
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('seen '));
  await page.goto(url, { waitUntil: 'commit' });
  const time = Number((await logged).text().slice('seen '.length));
  await context.close();
  return time;
}

async function serveHeading(): Promise<string> {
  const server = createServer((_request, response) =>
    response.setHeader('Content-Type', 'text/html').end('<!doctype html><h2>Topic 1</h2>'),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export default async function scan(): Promise<void> {
  const hall = await startClass({ dir: PACKAGE_ROOT });
  await joinAsPresenter(hall, 'keep');
  const bare = await serveHeading();
  const farHall = (await badWifi(hall.origin, LONG_ROUND_TRIP)).through(hall.links.join);
  const farBare = (await badWifi(bare, LONG_ROUND_TRIP)).through(bare);

  const slow = await inTurns(ROUNDS, {
    vote: () => visit(hall.links.join, '.choice', true),
    heading: () => visit(bare, 'h2', true),
  });
  const far = await inTurns(3, {
    vote: () => visit(farHall, '.choice', false),
    heading: () => visit(farBare, 'h2', false),
  });
  const row = (label: string, { vote, heading }: typeof slow): string[] => [
    label,
    duration(vote),
    duration(heading),
    ratio(vote, heading),
  ];
  printTable('From scanning the code to a vote that can be tapped', [
    ['', 'Lectern', 'A page of one heading', 'Ratio'],
    row('The slow phone', slow),
    row('A round trip of 1 s, handshakes included', far),
  ]);
}
