import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from '../../tests/support/folders.ts';
import { PHONE, testBrowser } from '../../tests/support/pages.ts';
import { serveGzipped } from '../gzip-host.ts';
import { duration, percentile, printTable, samplesInTurns } from '../measure.ts';
import { slowDown } from '../slow-phone.ts';
import { compared, HEADING } from './compare.ts';
import { slidesOf } from './lecture.ts';
import { allTools, forEach, type ToolName } from './tools.ts';

const ROUNDS = 15;
const KEY_EVERY_MS = 25;
const MOST_KEY_PRESSES = 1200;

interface Seen {
  /** Slide 1's words are on screen, if only in a column with other slides. */
  words?: number;
  /** Slide 1 is on screen alone, as a slide. */
  first?: number;
  turned?: number;
}

/** Runs in the page: logs the time of the first frame in which the thing is seen. */
function watchSlides(until: keyof Seen): void {
  const seen: Seen = {};
  const onScreen = (heading: Element): boolean =>
    heading.checkVisibility({
      opacityProperty: true,
      visibilityProperty: true,
      contentVisibilityAuto: true,
    }) && heading.getBoundingClientRect().top < innerHeight;
  function look(): void {
    const [title, another] = [...document.querySelectorAll('h2')]
      .filter(onScreen)
      .map((each) => each.textContent);
    if (title === 'Topic 1') seen.words ??= performance.now();
    if (title === 'Topic 1' && !another) seen.first ??= performance.now();
    if (title && title !== 'Topic 1') seen.turned ??= performance.now();
    // A slide is not there for its reader until the browser has painted.
    const painted = performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
    if (!painted || !seen[until]) return void requestAnimationFrame(look);
    const times = Object.entries(seen).map(([what, at]: [string, number]) => [what, Math.max(painted, at)]);
    console.info(`seen ${JSON.stringify(Object.fromEntries(times))}`);
  }
  requestAnimationFrame(look);
}

async function visit(url: string, until: keyof Seen): Promise<Seen> {
  const context = await (await testBrowser()).newContext(PHONE);
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript(watchSlides, until);
  // Asking the page would put Playwright's own large script in it, and slow whatever is being timed.
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('seen '));
  await page.goto(url, { waitUntil: 'commit' });

  let waiting = true;
  async function keepPressing(): Promise<void> {
    for (let presses = 0; waiting && presses < MOST_KEY_PRESSES; presses++) {
      await Promise.all([page.keyboard.press('ArrowRight'), sleep(KEY_EVERY_MS)]);
    }
  }
  const pressing = until === 'turned' && keepPressing();
  const seen = JSON.parse((await logged).text().slice('seen '.length)) as Seen;
  waiting = false;
  await pressing;
  await context.close();
  return seen;
}

/** Pressing keys would hide the first slide, so it takes a visit of its own. */
async function lookThenPress(url: string): Promise<Seen> {
  const { words, first } = await visit(url, 'first');
  const { turned } = await visit(url, 'turned');
  return { words, first, turned };
}

export default async function firstSlide(): Promise<void> {
  const tools = await allTools(slidesOf(50));
  const urls = forEach(tools, () => '');
  for (const name of Object.keys(tools) as ToolName[]) {
    const out = tempFolder();
    await tools[name].build(out);
    urls[name] = (await serveGzipped(out)) + tools[name].deckPath;
  }
  const bare = await serveGzipped(tempFolder({ 'index.html': '<!doctype html><h2>Topic 1</h2>' }));

  const visits = await samplesInTurns(ROUNDS, {
    ...forEach(tools, (_tool, name) => () => lookThenPress(urls[name])),
    floor: () => visit(bare, 'words'),
  });
  const timeOf = (name: keyof typeof visits, what: keyof Seen, share = 0.5): number =>
    percentile(
      visits[name].map((seen) => seen[what] ?? NaN),
      share,
    );
  const row = (label: string, what: keyof Seen, share?: number): string[] =>
    compared(
      label,
      forEach(tools, (_tool, name) => timeOf(name, what, share)),
    );
  printTable('A 50-slide lecture on a slow phone', [
    HEADING,
    row('First words painted', 'words'),
    row('First slide shown as a slide', 'first'),
    row('The same, in the best visit', 'first', 0),
    row('The same, in the worst visit', 'first', 1),
    row('First key press works', 'turned'),
  ]);
  console.log(`\nThe floor, a page of one heading: ${duration(timeOf('floor', 'words'))}`);
}
