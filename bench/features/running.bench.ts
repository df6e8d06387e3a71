import type { Page } from 'playwright-core';
import { startClass } from '../../tests/support/class.ts';
import { goToSlide } from '../../tests/support/deck.ts';
import { openPhone, openProjector } from '../../tests/support/pages.ts';
import { duration, printTable, timed } from '../measure.ts';
import { PROGRAMS, times } from './decks.ts';

const LANGUAGES = ['js', 'ts', 'python'] as const;

/** From a press of Run, in the part of the page that `within` selects, until its output shows. */
async function timeRun(page: Page, within: string): Promise<number> {
  const run = page.locator(within).getByRole('button', { name: 'Run', exact: true });
  await run.waitFor();
  const isShown = (selector: string): unknown =>
    document.querySelector(`${selector} [role=log]`)?.textContent.includes('Total');
  return timed(() => Promise.all([run.dispatchEvent('click'), page.waitForFunction(isShown, within)]));
}

export default async function running(): Promise<void> {
  const slides = LANGUAGES.flatMap((language) =>
    times(2, (n) => `## ${language} ${n}\n\n\`\`\`${language} run\n${PROGRAMS[language](n)}\n\`\`\``),
  );
  const hall = await startClass({ files: { 'slides/talk.mdx': ['# Talk', ...slides].join('\n\n---\n\n') } });
  const [deck, phone] = [await openProjector(hall.links.present), await openPhone(hall.links.join)];
  const rows: string[][] = [];
  for (const language of LANGUAGES) {
    const taken: number[] = [];
    for (const n of [0, 1]) {
      await goToSlide(deck, `${language}-${n}`);
      await phone
        .getByRole('heading', { name: `${language} ${n}` })
        .last()
        .waitFor();
      taken.push(await timeRun(phone, 'main'), await timeRun(deck, '.present'));
    }
    rows.push([`\`${language}\``, ...taken.map(duration)]);
  }
  printTable('From Run to its output', [
    ['', 'A phone, first', 'The deck, first', 'A phone, again', 'The deck, again'],
    ...rows,
  ]);
}
