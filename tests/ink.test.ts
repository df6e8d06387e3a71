import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { beforeAll, expect, test } from 'vitest';
import { goToSlide, slideOf } from './support/deck.ts';
import {
  axeViolations,
  openPage,
  openPhone,
  openProjector,
  readFiles,
  runLectern,
  serveFolder,
  startClass,
  tempFolder,
  writeFiles,
} from './support/index.ts';

const lecture = (title, release) => `---
release: ${release}
---

## ${title}

Unreleasedwords.

---

## Ask

<Question>
- [ ] No
- [x] Yes
</Question>

<Timer minutes={5} />
`;

let hall, deck, tablet, phone;
const strokes = (page) => page.locator('.ink-strokes path');
const toHaveStrokes = (page, count) =>
  expect.poll(() => strokes(page).count(), { timeout: 15_000 }).toBe(count);
const tap = (page, name) => page.getByRole('button', { name, exact: true }).tap();

async function drag(page, y, { lift = true } = {}) {
  await page.mouse.move(300, y);
  await page.mouse.down();
  await page.mouse.move(600, y, { steps: 3 });
  if (lift) await page.mouse.up();
}

beforeAll(async () => {
  hall = await startClass({ files: { 'slides/one.mdx': lecture('Start', '2099-01-01') } });
  deck = await openProjector(hall.links.present);
  tablet = await openPage(hall.links.console, { viewport: { width: 1024, height: 768 }, hasTouch: true });
  phone = await openPhone(hall.links.join);
});

test('the pen loads when it is first used, and a tablet’s stroke is on the projector before it is finished', async () => {
  const fetched = () =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join();
  await phone.getByText('Unreleasedwords').waitFor();
  for (const page of [deck, tablet, phone])
    expect(await page.evaluate(fetched)).not.toMatch(/Layer|Annotations/);

  await tap(tablet, 'Draw');
  await Promise.all([tablet.locator('.ink-surface').waitFor(), deck.locator('.ink').waitFor()]);
  await drag(tablet, 300, { lift: false });
  await deck.locator('.ink-moving path').waitFor();
  await tablet.mouse.up();
  await deck.getByRole('img', { name: 'drawing' }).waitFor();
  await toHaveStrokes(deck, 1);
  expect(await axeViolations(tablet)).toEqual([]);
});

test('the eraser, Clear and Undo reach the projector, and so do the pointer and zoom', async () => {
  await drag(tablet, 400);
  await tap(tablet, 'Eraser');
  await tablet.touchscreen.tap(450, 300);
  await tap(tablet, 'Clear');
  await toHaveStrokes(deck, 0);
  await tap(tablet, 'Undo');
  await tap(tablet, 'Undo');
  await toHaveStrokes(deck, 2);

  await tablet.keyboard.press('l');
  await tablet.mouse.move(500, 500, { steps: 2 });
  await deck.locator('.ink-pointer').waitFor();
  await tablet.keyboard.press('z');
  const width = async () => Math.round((await deck.locator('.slides').boundingBox()).width);
  await expect.poll(width).toBe(2560);
  await tablet.keyboard.press('Escape');
  await expect.poll(width).toBe(1280);
});

test('a phone sees the drawn-on slide of a lecture that is not released, from a page without its words', async () => {
  await phone.getByRole('button', { name: 'drawing' }).tap();
  await phone.frameLocator('.slide-frame').getByText('Unreleasedwords').waitFor();
  await toHaveStrokes(phone, 2);
  const frame = await fetch(hall.origin + (await phone.locator('.slide-frame').getAttribute('src')));
  expect(await frame.text()).not.toMatch(/Unreleasedwords|Ask/);
});

test('the clicker works in the middle of a stroke, and starts a timer that every page shares', async () => {
  await deck.keyboard.press('d');
  await deck.keyboard.press('w');
  await deck.getByText('Board 1').waitFor();
  await drag(deck, 200, { lift: false });
  await deck.keyboard.press('PageDown');
  await deck.mouse.up();
  expect(await slideOf(deck)).toBe('ask');
  await toHaveStrokes(deck, 0);
  await drag(deck, 250);
  await deck.keyboard.press('PageDown');
  await deck.keyboard.press('PageDown');
  await phone.locator('.phone-slide .timer[data-status=running]').waitFor();
  await tap(tablet, 'Pause');
  const paused = (page) => page.locator('.timer[data-status=paused] [role=timer]').textContent();
  expect(await paused(phone)).toBe(await paused(deck));
});

test('ink drawn while the server is dead is stored on its own slide, though that is retitled meanwhile', async () => {
  await goToSlide(deck, 'start');
  await tablet.getByText('Slide 1 of 2').waitFor();
  const [{ id }] = await hall.api('GET', '/api/classes');
  await hall.api('PUT', `/api/classes/${id}/publication`, { annotations: true });
  expect((await fetch(`${hall.origin}/api/annotations/one`)).status).toBe(404);

  await hall.kill();
  await drag(deck, 500);
  await deck.goto('about:blank');
  await Promise.all([tablet.goto('about:blank'), phone.close()]);
  writeFiles(hall.dir, { 'slides/one.mdx': lecture('Begin', 'now') });
  await hall.restart();
  await deck.goto(hall.links.present);
  await tablet.goto(hall.links.console);
  await toHaveStrokes(tablet.frameLocator('[title="Current slide"]'), 3);
  expect(await slideOf(deck)).toBe('begin');
});

test('published ink is on the reading page, in a static build and in the PDF, but not a question’s', async () => {
  await tap(tablet, 'Reports');
  await tablet.getByLabel('Include the ink on 2 slides').check();
  await tap(tablet, 'Publish again');
  await tablet.getByText('on the reading page now').waitFor();
  await Promise.all([tablet.close(), deck.goto(new URL('/one/', hall.links.join).href)]);
  await toHaveStrokes(deck.locator('#begin'), 4);
  await deck.locator('#ask').getByText('appears here once its answer does').waitFor();

  const [out, pdf] = [tempFolder(), join(tempFolder(), 'ink.pdf')];
  const [, printed] = await Promise.all([
    runLectern(['build', hall.dir, '--data', hall.data, '--out', out, '--base', '/course/']),
    runLectern(['pdf', hall.dir, '--data', hall.data, '--out', pdf, '--ink']),
  ]);
  expect(JSON.parse(readFiles(out)['one/annotations.json'])).toMatchObject({
    annotated: [{ slide: 'begin' }],
    withheld: ['ask'],
  });
  expect(printed.stderr).toMatch(/left out.*: ask/);
  const pages = await getDocument({ url: pdf }).promise;
  expect(pages.numPages).toBe(3);
  expect(JSON.stringify(await (await pages.getPage(1)).getStructTree())).toContain('drawing');
  expect(JSON.stringify(await (await pages.getPage(3)).getTextContent())).toContain('5 minutes');

  const site = await serveFolder(out, '/course/');
  const reader = await openProjector(`${site.url}one/`);
  await reader.frameLocator('#begin .slide-frame').getByText('Unreleasedwords').waitFor();
  await reader.locator('.timer').scrollIntoViewIfNeeded();
  await reader.locator('.solo-activity:not([inert])').getByRole('button', { name: 'Start' }).click();
  await reader.locator('.timer[data-status=running]').waitFor();

  // A stroke that is begun before the pen's code has come counts too.
  await reader.goto(`${site.url}one/slides/`);
  await reader.locator('.toolbar').waitFor();
  await reader.keyboard.press('d');
  await drag(reader, 300);
  await reader.getByRole('img', { name: 'drawing' }).waitFor();
  await reader.reload();
  await toHaveStrokes(reader, 1);
  expect(reader.problems).toEqual([]);
});
