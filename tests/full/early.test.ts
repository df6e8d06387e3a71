import { expect, test } from 'vitest';
import { sees } from '../fixtures/console/course.ts';
import { openPage, openPhone, openProjector, startClass, writeFiles } from '../support/index.ts';

const HELD = '---\nrelease: 2999-01-01\n---\n';

/** The text of every file that can be reached from `paths`, by following each address that any of them holds. */
async function crawl(origin, paths) {
  const found = new Set(paths);
  let all = '';
  for (const path of found) {
    const text = await (await fetch(origin + path)).text();
    all += text;
    for (const [address] of text.matchAll(/_(?:lectern|astro)\/[\w./-]+\.\w+/g)) found.add(`/${address}`);
  }
  return all;
}

test('nothing of an early lecture can be found from outside its class, and its class has all of it', async () => {
  const hall = await startClass({
    args: ['--lecture', 'far-secret'],
    files: {
      'slides/one.md': '# One',
      'slides/far-secret.mdx': `${HELD}import Card from '../Card.astro';\n\n# Far\n\n<Card />\n\n<Puzzle />\n\n[Sheet](sheet.html)`,
      'slides/sheet.html': '<p>Sheetsecret</p>',
      'Card.astro': `<p class="card-text">Cardsecret</p><script>document.querySelector('.card-text').append(' Scriptsecret');</script>`,
      'demos/puzzle/Screen.tsx': 'export default () => <p>Widgetsecret</p>;',
    },
  });
  const starts = ['/', '/join/', '/join/assistant/', '/one/', '/one/slides/', '/one/console/', '/404.html'];
  const all = await crawl(hall.origin, [...starts, '/_lectern/policy.json']);
  expect(all.match(/(?:far-|sheet|card|script|widget)secret/gi)).toBeNull();

  const phone = await openPhone(hall.links.join);
  await sees(phone, 'Cardsecret Scriptsecret');
  await sees(phone, 'Widgetsecret');
  expect(phone.problems).toEqual([]);
});

test('a phone pairs with an early lecture, by scanning or by typing', async () => {
  const hall = await startClass({
    args: ['--lecture', 'far'],
    files: { 'slides/far.md': `${HELD}# Far\n\n<Notes>Mynotes</Notes>` },
  });
  const newCode = async () => (await hall.api('POST', '/api/pairings')).code;
  const address = `${hall.links.site}far/console/`;
  await sees(await openPhone(`${address}#pair=${await newCode()}`), 'Mynotes');

  const phone = await openPhone(address);
  await phone.getByLabel('Pairing code').fill('WRONG123');
  await phone.getByRole('button', { name: 'Pair' }).tap();
  await sees(phone, 'That code is wrong');
  await phone.getByLabel('Pairing code').fill(await newCode());
  await phone.getByRole('button', { name: 'Pair' }).tap();
  await sees(phone, 'Mynotes');
});

test('a class goes on through an edit that puts off its release, and one that would end it is refused', async () => {
  const hall = await startClass({
    args: ['--lecture', 'one'],
    files: { 'slides/one.md': '# One\n\nBefore', 'slides/two.md': '# Two', 'slides/far.md': `${HELD}# Far` },
  });
  const [deck, desk, phone] = await Promise.all([
    openProjector(hall.links.present),
    openPage(hall.links.console),
    openPhone(hall.links.join),
  ]);
  const takeIn = async (files) => {
    writeFiles(hall.dir, files);
    await desk.getByRole('button', { name: 'Take in the edits' }).click();
  };
  for (const page of [deck, phone]) await sees(page, 'Before');
  await deck.evaluate(() => (globalThis.wasNotReloaded = true));

  await takeIn({ 'slides/one.md': '---\ndraft: true\n---\n# One' });
  const failure = desk.getByText('has a class under way');
  expect(await failure.evaluate((node) => getComputedStyle(node).position)).toBe('static');

  await takeIn({ 'slides/one.md': `${HELD}# One\n\nAfter` });
  for (const page of [deck, phone]) await sees(page, 'After');
  expect(await deck.evaluate(() => globalThis.wasNotReloaded)).toBe(true);
  expect((await fetch(`${hall.origin}/one/slides/`)).status).toBe(404);

  writeFiles(hall.dir, { 'course.yaml': 'url: https://example.edu/web/' });
  await desk.getByRole('button', { name: 'Course' }).click();
  await desk.getByRole('button', { name: 'Open its class: Far' }).click();
  await sees(desk, 'also takes in the edits that you have saved');
  await desk.keyboard.press('Escape');
  await hall.api('POST', '/api/course');
  for (const page of [deck, desk, phone]) {
    await expect
      .poll(() => page.content().catch(() => ''), { timeout: 30_000 })
      .toContain('https://example.edu/web/');
  }
  await sees(phone, 'After');
});

test('a class under way is resumed after a restart, though its release was put off meanwhile', async () => {
  const hall = await startClass({ files: { 'slides/one.md': '# One', 'slides/two.md': '# Two' } });
  const phone = await openPhone(hall.links.join);
  await sees(phone, 'One');
  writeFiles(hall.dir, { 'slides/one.md': `${HELD}# One\n\nAfter` });
  await hall.restart();
  await sees(phone, 'After');
});
