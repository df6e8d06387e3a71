import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { openForPrint } from '../src/server/pdf/open.ts';
import { goToSlide } from './support/deck.ts';
import {
  axeViolations,
  openPhone,
  openProjector,
  readFiles,
  runLectern,
  scrollsSideways,
  serveFolder,
  tempFolder,
} from './support/index.ts';

const BASE = '/courses/x/';
const A4_TEXT_WIDTH = 642;
let site;

async function build(dir, out, ...flags) {
  const result = await runLectern(['build', dir, '--out', out, ...flags]);
  return { ...result, read: (path) => readFileSync(join(out, path), 'utf8') };
}

async function wakeEveryWidget(page) {
  for (const widget of await page.locator('.widget').all()) {
    await widget.scrollIntoViewIfNeeded();
    await expect.poll(() => widget.getAttribute('data-drawn')).not.toBeNull();
    await widget.locator('[data-loading], .solo-activity[inert]').waitFor({ state: 'detached' });
  }
}

describe('week 9 under a sub-path, on a plain file server', () => {
  beforeAll(async () => {
    const out = join(tempFolder(), 'site');
    const built = await build('.', out, '--base', BASE);
    expect(built.exitCode, built.stderr).toBe(0);
    site = { ...built, url: (await serveFolder(out, BASE)).url };
  });

  test.for([
    ['light', { width: 1280, height: 800 }],
    ['dark', { width: 320, height: 640 }],
  ])('the reading page is whole and accessible: %s', async ([colorScheme, viewport]) => {
    const page = await openProjector(`${site.url}week-9/`, {
      colorScheme,
      viewport,
      reducedMotion: 'reduce',
    });
    await wakeEveryWidget(page);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeViolations(page)).toEqual([]);
    expect(page.problems).toEqual([]);
  });

  test('every other page is too', async () => {
    for (const colorScheme of ['light', 'dark']) {
      for (const path of ['', 'join/', 'week-9/console/', 'week-9/slides/', '404.html']) {
        const page = await openPhone(site.url + path, { colorScheme, viewport: { width: 320, height: 640 } });
        await page.getByRole('heading', { level: 1 }).waitFor();
        expect([path, await axeViolations(page), await scrollsSideways(page), page.problems]).toEqual([
          path,
          [],
          false,
          [],
        ]);
        await page.close();
      }
    }
  });

  test('its text needs no JavaScript', async () => {
    const page = await openPhone(`${site.url}week-9/`, { javaScriptEnabled: false });
    expect(await page.locator('#polling .passage-text').innerText()).toMatch(/poll/i);
    expect((await page.locator('#polling .widget').innerText()).length).toBeGreaterThan(100);
  });

  test('a reader votes solo, copies code, goes to the slide and back, and is offered their place', async () => {
    const page = await openProjector(`${site.url}week-9/#keep`);
    await page.locator('#keep .solo-activity:not([inert])').getByRole('radio', { name: 'SSE' }).click();
    await page.locator('#keep').getByText('Counted on this page only').waitFor();

    await page.evaluate(() =>
      addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text/plain'))),
    );
    await page.locator('#board-here').getByRole('button', { name: 'Copy the code' }).first().click();
    expect(await page.evaluate(() => window.copied)).toMatch(/useActivity.*\n/);

    await page
      .locator('#sse')
      .getByRole('link', { name: /^Slide \d+$/ })
      .click();
    await page.locator('.present[data-slide=sse]').waitFor();
    await goToSlide(page, 'pubsub');
    await page.getByRole('link', { name: 'Read about this' }).click();
    await expect.poll(() => page.locator('.contents [aria-current]').getAttribute('href')).toBe('#pubsub');
    await page.goto(`${site.url}week-9/`);
    expect(await page.getByRole('link', { name: /^Continue from/ }).getAttribute('href')).toBe('#pubsub');
    await page.goto(`${site.url}week-9/?mistyped#100%`);
    await page.getByRole('link', { name: /^Continue from/ }).waitFor();
    expect(page.problems).toEqual([]);
  });

  test('Tab into a widget that has yet to wake keeps its place, and skips nothing', async () => {
    const page = await openProjector(`${site.url}week-9/`);
    for (const [passage, role, name] of [
      ['#race', 'button', 'Fire'],
      ['#context-windows', 'switch', 'Use a subagent'],
    ]) {
      await page.locator(passage).getByRole(role, { name }).focus();
      await page
        .locator(`${passage} [data-drawn]`)
        .getByRole(role, { name })
        .and(page.locator(':focus'))
        .waitFor();
    }
    await page.keyboard.press('Space');
    await page.locator('#context-windows').getByRole('switch', { checked: false }).waitFor();

    await page.keyboard.press('Tab');
    await expect.poll(() => page.locator('.widget:not([data-drawn])').count()).toBe(0);
    expect(page.problems).toEqual([]);
  });

  test('no figure of the handout is empty, or spills over the text', async () => {
    const page = await openProjector(site.url, { viewport: { width: A4_TEXT_WIDTH, height: 900 } });
    await page.emulateMedia({ media: 'print' });
    await openForPrint(page, `${site.url}week-9/`);
    const faulty = await page.$$eval('.passage-slide:has(.widget)', (figures) =>
      figures
        .filter((figure) => figure.scrollHeight > figure.clientHeight + 2 || !figure.innerText.trim())
        .map((figure) => figure.closest('.passage').id),
    );
    expect(faulty).toEqual([]);
  });

  test('a click that comes before the simulated race has loaded still fires it', async () => {
    const page = await openProjector(`${site.url}week-9/slides/`);
    const clicked = Promise.withResolvers();
    const isService = ({ pathname }) =>
      pathname.endsWith('.js') && site.read(pathname.slice(BASE.length)).includes('presenter fires the race');
    await page.route(isService, (route) => clicked.promise.then(() => route.continue()));
    await Promise.all([
      page.waitForRequest((asked) => isService(new URL(asked.url()))),
      goToSlide(page, 'race'),
    ]);
    await page.keyboard.press('PageDown');
    await page.evaluate(() => new Promise((framed) => requestAnimationFrame(() => setTimeout(framed))));
    clicked.resolve();
    await page.getByText('It reached 4 of 4.').waitFor();
  });

  test('search gives more results when asked', async () => {
    const page = await openProjector(site.url);
    await page.getByRole('searchbox').fill('agent');
    await page.getByRole('button', { name: 'Show more' }).click();
    await expect.poll(() => page.locator('.search-hit').count()).toBe(16);
  });

  test('search leads to the passage', async () => {
    const page = await openProjector(site.url);
    await page.getByRole('searchbox').fill('Flappy');
    await page.locator('.search-hit a').first().click();
    await page.waitForURL(`${site.url}week-9/#*`);
    expect(await page.locator(':target').innerText()).toContain('Flappy');
    expect(page.problems).toEqual([]);
  });

  test('an agent gets an index, and the diagrams in words', () => {
    expect(site.read('llms.txt')).toContain(`(${BASE}week-9.md)`);
    expect(site.read('week-9.md')).toMatch(/Tab A[^]*COMP4020/);
    expect(site.read('week-9.md')).not.toMatch(/<(Notes|Reading|TransportScene)/);
  });
});

describe('what a build gives away', () => {
  const lecture = (front) =>
    `---\n${front}\n---\n\n## Ask\n\n<Question>\n- [ ] No\n- [x] Yes\n\nBecauseofthis.\n</Question>\n\n<Notes>Lecturersonly.</Notes>\n`;

  const filesHolding = (out, word) =>
    Object.entries(readFiles(out)).flatMap(([path, text]) => (text.toLowerCase().includes(word) ? path : []));

  test('notes and drafts are in no file, and answers only in their own once the date has come', async () => {
    const out = join(tempFolder(), 'site');
    const dir = tempFolder({
      'slides/past.mdx': lecture('date: 2020-01-01'),
      'slides/future.mdx': lecture('date: 2999-01-01'),
      'slides/unready.mdx': '---\ndraft: true\n---\n\n# Halfwritten\n\n<Nonsense />',
      'public/.env': 'Hiddenfile',
    });
    expect((await build(dir, out)).stderr).toContain(
      'future: the answers to 1 of its questions are left out',
    );
    for (const word of ['lecturersonly', 'halfwritten', 'hiddenfile'])
      expect(filesHolding(out, word)).toEqual([]);
    expect(filesHolding(out, 'becauseofthis')).toEqual(['past/answers.json']);
  });
});
