import type { Page } from 'playwright-core';
import { astroBuild, astroProject } from '../../tests/support/astro.ts';
import { startClass } from '../../tests/support/class.ts';
import { cleanUp } from '../../tests/support/cleanup.ts';
import { tempFolder, writeFiles } from '../../tests/support/folders.ts';
import { PHONE, testBrowser } from '../../tests/support/pages.ts';
import { serveGzipped } from '../gzip-host.ts';
import { printColumns, timed } from '../measure.ts';
import { edited } from '../site/lecture.ts';
import { lectern } from '../site/tools.ts';
import { slowDown } from '../slow-phone.ts';
import { termOf } from './term.ts';

const WEEKS = [3, 12, 36];
const FILE = 'slides/week-1.mdx';
const LIVE_QUESTION = '[data-drawn] .solo-activity:not([inert])';

type Times = Map<string, number>;

async function timeCommands(weeks: number, out: string, times: Times): Promise<void> {
  const files = termOf(weeks);
  const tool = lectern({ dir: tempFolder(files), file: FILE });
  const [data, withPdfs] = [tempFolder(), tempFolder()];
  const start = async (): Promise<unknown> => (await startClass({ dir: tool.dir, data })).stop();

  async function twice(name: string, command: () => Promise<unknown>): Promise<void> {
    times.set(`${name}, the first time`, await timed(command));
    tool.save(edited(String(files[FILE]), `Typo ${times.size}`));
    times.set(`${name}, after a typo`, await timed(command));
  }
  await twice('`build`', () => tool.build(out));
  await twice('`start` and stop', start);
  await twice('`check`', () => tool.run(['check']));
  await twice('`build --pdf`', () => tool.run(['build', '--pdf', '--out', withPdfs]));

  const site = astroProject(files);
  writeFiles(site, {
    'astro.config.mjs': "import lectern from 'lectern';\nexport default { integrations: [lectern()] };",
  });
  times.set('`astro build`', await timed(() => astroBuild(site)));
}

async function timeReading(out: string, times: Times): Promise<void> {
  const origin = await serveGzipped(out);

  async function visit(name: string, path: string, use: (page: Page) => Promise<unknown>): Promise<void> {
    const page = await (await testBrowser()).newPage(PHONE);
    await slowDown(page);
    const opening = page.goto(origin + path, { waitUntil: 'commit' });
    times.set(name, await timed(() => opening.then(() => use(page))));
    await page.close();
  }
  const shown = (selector: string) => (page: Page) =>
    page.waitForFunction((wanted) => document.querySelector(wanted), selector);
  await visit('Slow phone: the home page', '/', shown('table'));
  await visit('Slow phone: a lab sheet', '/labs/lab-1/', shown('h1'));
  await visit('Slow phone: a search, to its first hit', '/search/?q=socket', shown('.search-hit'));
  await visit('Slow phone: a practice question', '/practice/', shown(LIVE_QUESTION));
}

async function measure(weeks: number): Promise<Times> {
  const [times, out] = [new Map<string, number>(), tempFolder()];
  await timeCommands(weeks, out, times);
  await timeReading(out, times);
  return times;
}

export default async function term(): Promise<void> {
  const columns = new Map<string, Times>();
  for (const weeks of WEEKS) columns.set(String(weeks), await measure(weeks).finally(cleanUp));
  printColumns('A whole term', 'Weeks', columns);
}
