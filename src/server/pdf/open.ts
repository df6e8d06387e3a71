import type { Page } from 'playwright-core';
import { READY_TO_PRINT } from '../../site/page/ready.ts';

const PATIENCE_MS = 120_000;

/** Opens a deck or a reading page with everything in its last state. */
export async function openForPrint(page: Page, url: string, purpose: 'pdf' | 'check' = 'pdf'): Promise<void> {
  // Playwright looks for an element as seldom as twice a second, but hears a message at once.
  await Promise.all([
    page.waitForEvent('console', {
      predicate: (said) => said.text() === READY_TO_PRINT,
      timeout: PATIENCE_MS,
    }),
    page.goto(`${url}?print=${purpose}`, { waitUntil: 'commit' }),
  ]);
}
