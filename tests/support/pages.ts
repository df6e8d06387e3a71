import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { findBrowser, offlineArguments, UNWANTED_FEATURES } from '../../src/server/browser.ts';
import { HALL_HOST } from './class.ts';
import { onCleanUp } from './cleanup.ts';
import { deckReady } from './deck.ts';

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export type WatchedPage = Page & {
  /** Console errors, exceptions, failed requests and requests to other origins, as they happen. */
  problems: string[];
};

/** Chrome takes only the last such list, so this one also names those that Playwright needs to drive it. */
const DISABLED_FEATURES = [
  ...UNWANTED_FEATURES,
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

let shared: Promise<Browser> | undefined;

/** One Chromium for each test file. It can reach this machine and nothing else. */
export function testBrowser(): Promise<Browser> {
  if (shared) return shared;
  const browser = (shared = chromium.launch({
    executablePath: findBrowser(),
    args: [...offlineArguments([HALL_HOST]), `--disable-features=${DISABLED_FEATURES.join()}`],
  }));
  onCleanUp(async () => {
    shared = undefined;
    await (await browser).close();
  });
  return browser;
}

function watchPage(page: Page, origin: string): WatchedPage {
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(`exception: ${error.stack ?? error.message}`));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(`console: ${message.text()} (${message.location().url})`);
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) problems.push(`other origin: ${url}`);
  });
  page.on('requestfailed', (request) => {
    // A page that moves on, or closes a stream, abandons its requests.
    const why = request.failure()?.errorText;
    if (why !== 'net::ERR_ABORTED') problems.push(`failed: ${request.url()} (${why})`);
  });
  return Object.assign(page, { problems });
}

/** Opens a page as a new person: it shares no storage with any other. Closing it frees all of it. */
export async function openPage(
  url: string,
  options: BrowserContextOptions = PROJECTOR,
): Promise<WatchedPage> {
  const context = await (await testBrowser()).newContext(options);
  context.setDefaultTimeout(20_000);
  const page = watchPage(await context.newPage(), new URL(url).origin);
  page.on('close', () => context.pages().length === 0 && context.close().catch(() => undefined));
  await page.goto(url);
  // A deck asks for its scripts once it has been painted, which can be after `load`.
  if (/\/slides\/(#|$)/.test(url) && options.javaScriptEnabled !== false) await deckReady(page);
  return page;
}

export const openProjector = (url: string, options?: BrowserContextOptions) =>
  openPage(url, { ...PROJECTOR, ...options });

export const openPhone = (url: string, options?: BrowserContextOptions) =>
  openPage(url, { ...PHONE, ...options });

/** Opens a page and keeps every frame and file that it receives. */
export async function openRecorded(open: typeof openPhone, url: string, options?: BrowserContextOptions) {
  const page = await open(new URL('/', url).href, options);
  const received: (string | Promise<string>)[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(String(payload))),
  );
  page.on('response', (response) => received.push(response.text().catch(() => '')));
  await page.goto(url);
  return Object.assign(page, { received: async () => (await Promise.all(received)).join('\n') });
}

/** Waits for the fonts, and for whatever is fading or sliding now, so that the page can be measured. */
export const atRest = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    // A page asks for a font only once it has been laid out.
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    const brief = document
      .getAnimations()
      .filter(
        ({ playState, effect }) =>
          playState === 'running' && Number(effect?.getComputedTiming().endTime) <= 2000,
      );
    await Promise.allSettled(brief.map(({ finished }) => finished));
  });

/** What axe finds in the page, or within a selector, as a line for each element at fault. */
export async function axeViolations(page: Page, within?: string): Promise<string[]> {
  // Text that is fading in has too little contrast.
  await atRest(page);
  // A script tag would be stopped by the CSP, which does not apply to the debugger.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (selector) =>
      (window as unknown as { axe: typeof axe }).axe.run(selector ?? document, { iframes: false }),
    within,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}

export const scrollsSideways = (page: Page): Promise<boolean> =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

/** How far a phone's open tab is wider than the phone, in pixels. */
export const panelOverflow = (phone: Page): Promise<number> =>
  phone.getByRole('tabpanel').evaluate((panel) => panel.scrollWidth - panel.clientWidth);
