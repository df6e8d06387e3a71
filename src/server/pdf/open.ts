import type { Browser, Page } from 'puppeteer-core';
import { READY_TO_PRINT } from '../../site/page/ready.ts';

const TIMEOUT_MS = 120_000;

export async function newPrintPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: 'light' },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  // A component's `alert` would wait for ever.
  page.on('dialog', (dialog) => void dialog.dismiss());
  return page;
}

/** Hears the first line of each error that the page's scripts throw. */
export function onPageError(page: Page, hear: (message: string) => void): void {
  page.on('pageerror', (thrown) =>
    hear(String(thrown instanceof Error ? thrown.message : thrown).split('\n')[0] ?? ''),
  );
}

/** Calls `begin`, and waits for the page to say that it has drawn everything. */
export function untilDrawn(page: Page, begin: () => Promise<unknown>): Promise<void> {
  return new Promise((ready, failed) => {
    const remedy = 'Open it with "lectern dev", and look in the browser’s console.';
    setTimeout(failed, TIMEOUT_MS, new Error(`The lecture never finished drawing.\n${remedy}`)).unref();
    page.on('console', (said) => said.text() === READY_TO_PRINT && ready());
    page.on('error', failed);
    begin().catch(failed);
  });
}

/** Opens a deck or a reading page with everything in its last state. */
export function openForPrint(page: Page, url: string, purpose: 'pdf' | 'check' = 'pdf'): Promise<void> {
  return untilDrawn(page, () =>
    page.goto(`${url}?print=${purpose}`, { waitUntil: 'domcontentloaded', timeout: 0 }),
  );
}
