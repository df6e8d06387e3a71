import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { goToSlide, slideOf } from './support/deck.ts';
import {
  openPhone,
  openProjector,
  runLectern,
  SMALL_COURSE,
  startClass,
  writeFiles,
} from './support/index.ts';

test('an edit shows in place and keeps the class, and a mistake shows with its line', async () => {
  const hall = await startClass({ command: 'dev' });
  const deck = await openProjector(hall.links.present);
  const phone = await openPhone(hall.links.join);
  await goToSlide(deck, 'cache');
  await phone.getByRole('radio', { name: 'The home page' }).click();
  await deck.getByText('The home page: 1 vote').waitFor();
  await deck.evaluate(() => (window.stillHere = true));
  const save = (addition) =>
    writeFiles(hall.dir, {
      'slides/one.mdx': SMALL_COURSE['slides/one.mdx'].replace('## Cache\n', `## Cache\n\n${addition}\n`),
    });

  // Only the slide that was edited is drawn again, from the first edit on.
  const keptContents = () => deck.locator('.slides .content[data-kept]').count();
  await deck
    .locator('.slides .content')
    .evaluateAll((all) => all.forEach((each) => (each.dataset.kept = '')));
  const slideCount = await keptContents();
  save('A new sentence.');
  await Promise.all(
    [deck, phone].map((page) => page.locator('.content').getByText('A new sentence.').waitFor()),
  );

  expect(await keptContents()).toBe(slideCount - 1);

  // A page that is not open is drawn when it is asked for.
  save('Another sentence.');
  await deck.locator('.content').getByText('Another sentence.').waitFor();
  expect(await (await fetch(`${hall.origin}/one`)).text()).toContain('Another sentence.');

  save('<Voet />');
  await expect.poll(() => deck.getByRole('alert').textContent()).toMatch(/slides\/one\.mdx:12.*Voet/);

  save('<Code src="../later.txt" />');
  await deck.getByRole('alert').getByText('later.txt').first().waitFor();
  writeFiles(hall.dir, { 'later.txt': 'Written afterwards' });
  await deck.locator('.content').getByText('Written afterwards').waitFor();

  save('Mended. ![A cat](nope.png)');
  await expect.poll(hall.log).toContain('nope.png');
  await deck.locator('.content').getByText('Mended.').waitFor();
  await deck.getByText('The home page: 1 vote').waitFor();
  expect([
    await slideOf(deck),
    await deck.getByRole('alert').count(),
    await deck.evaluate(() => window.stillHere),
  ]).toEqual(['cache', 0, true]);
});

test('after each kind of edit and of save, the deck is what a new tab shows', async () => {
  const lecture = (...slides) => slides.join('\n\n---\n\n');
  const hall = await startClass({ command: 'dev', files: { 'slides/one.mdx': lecture('# One', '## Two') } });
  const address = `${hall.origin}/one/slides/#/two`;
  const deck = await openProjector(address);
  await deck.evaluate(() => (window.stillHere = true));
  const save = (...slides) => writeFiles(hall.dir, { 'slides/one.mdx': lecture(...slides) });
  const look = (page) =>
    page.locator('.slides > .slide').evaluateAll((slides) =>
      slides.map((slide) => ({
        ...slide.dataset,
        fragment: undefined,
        text: slide.textContent,
        isShown: slide.checkVisibility() && !slide.inert,
        isShrunk: slide.checkVisibility() && slide.style.getPropertyValue('--fit') !== '',
      })),
    );
  async function expectSameAsNew(words) {
    await deck.locator('.slides').getByText(words).first().waitFor({ state: 'attached' });
    const fresh = await openProjector(address);
    await expect.poll(() => look(deck)).toEqual(await look(fresh));
    expect(await deck.title()).toBe(await fresh.title());
    await fresh.close();
  }

  save('# One', `## Two\n\n${'- Too much\n'.repeat(30)}`);
  await expectSameAsNew('Too much');
  expect((await look(deck))[1].isShrunk).toBe(true);

  save('# One', '## Two\n\nHasty');
  save('# Retitled', '## New', '## Two\n\nShort', '## Last');
  await expectSameAsNew('Retitled');

  writeFiles(hall.dir, { 'slides/one.mdx.tmp': lecture('# Retitled', '## Two\n\nRenamed', '## Last') });
  renameSync(join(hall.dir, 'slides/one.mdx.tmp'), join(hall.dir, 'slides/one.mdx'));
  await expectSameAsNew('Renamed');

  await deck.keyboard.press('PageDown');
  await expect.poll(() => slideOf(deck)).toBe('last');
  expect([await deck.evaluate(() => window.stillHere), deck.problems]).toEqual([true, []]);
  const markdown = await fetch(`${hall.origin}/one.md`);
  expect(markdown.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  expect(await markdown.text()).toContain('Renamed');
});

test('a widget that throws as a page is drawn shows with its line, until it is mended', async () => {
  const files = {
    'slides/one.mdx': '# One',
    'slides/two.mdx': '# Two\n\n<Fussy />',
    'demos/fussy/Screen.tsx':
      "export default ({ settings }) => { if (settings.bad) throw new Error('Boom'); return null; };",
  };
  const hall = await startClass({ command: 'dev', files, args: ['--lecture', 'one'] });
  writeFiles(hall.dir, { 'slides/two.mdx': '# Two\n\n<Fussy bad />' });
  await expect.poll(hall.log).toMatch(/slides\/two\.mdx:3: .*Boom/);
  expect((await fetch(`${hall.origin}/two/`)).status).toBe(500);
  writeFiles(hall.dir, files);
  await expect.poll(async () => (await fetch(`${hall.origin}/two/`)).status).toBe(200);
});

test('it serves this machine only', async () => {
  const { exitCode, stderr } = await runLectern(['dev', '--public-url', 'https://example.com']);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('this machine only')]);
});

test('a question that becomes another kind is drawn as that', async () => {
  const LISTS = { Order: '- A1\n- A2\n- A3', Vote: '- B1\n- B2', Question: '- [x] C1\n- [ ] C2' };
  const slideWith = (tag) => `## Ask\n\n<${tag}>\n${LISTS[tag]}\n</${tag}>`;
  // With every kind already in the course, no edit reloads the pages.
  const files = {
    'slides/one.mdx': slideWith('Question'),
    'slides/two.mdx': Object.keys(LISTS).map(slideWith).join('\n\n---\n\n'),
  };
  const hall = await startClass({ command: 'dev', files, args: ['--lecture', 'one'] });
  const pages = [await openProjector(hall.links.present), await openPhone(hall.links.join)];
  for (const [tag, item] of [
    ['Order', 'A1'],
    ['Vote', 'B1'],
    ['Question', 'C1'],
  ]) {
    writeFiles(hall.dir, { 'slides/one.mdx': slideWith(tag) });
    for (const page of pages) await page.locator('.widget').getByText(item).first().waitFor();
  }
});
