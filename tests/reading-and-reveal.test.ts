import { beforeAll, expect, test } from 'vitest';
import { press } from './fixtures/console/course.ts';
import { atRest } from './support/pages.ts';
import { goToSlide } from './support/deck.ts';
import { openPhone, openProjector, startClass } from './support/index.ts';

const question = (id, why) => `## ${id}\n\n<Question>\n- [ ] One\n- [x] Two\n\n${why}\n</Question>`;
const slides = [
  '---\nanswers: open\n---\n\n# Queues',
  question('Words', 'It is a half.'),
  question('Fraction', String.raw`It is $\frac{a}{b}$.`),
  String.raw`## Little${'\n\n'}The load is $\frac{x}{y^2} < 1$ at most.`,
  ...Array.from({ length: 20 }, (_, index) => `## Part ${index}\n\nMore to scroll past.`),
];

let hall;

beforeAll(async () => {
  hall = await startClass({ files: { 'slides/one.mdx': slides.join('\n\n---\n\n') } });
});

test('a fraction on an explanation’s last line does not shrink the reveal', async () => {
  const deck = await openProjector(hall.links.present);
  const sizes = [];
  for (const id of ['words', 'fraction']) {
    await goToSlide(deck, id);
    await deck.keyboard.press('PageDown');
    const explanation = deck.locator('.present .question-explanation');
    await explanation.waitFor();
    await atRest(deck);
    sizes.push(await explanation.evaluate((element) => getComputedStyle(element).fontSize));
  }
  expect(sizes[1]).toBe(sizes[0]);
});

test('search shows a formula as it reads, and leaves the reader where they were', async () => {
  const phone = await openPhone(`${hall.links.site}one/#part-15`);
  await atRest(phone);
  const before = await phone.evaluate(() => scrollY);
  expect((await phone.locator('#part-15 h2').boundingBox()).y).toBeGreaterThan(54);
  await phone.getByRole('searchbox').pressSequentially('little');
  expect(await phone.locator('.search-hit p').first().textContent()).toBe('The load is x/(y^2) < 1 at most.');
  expect(await phone.evaluate(() => scrollY)).toBe(before);
});

test('Try again puts the keyboard on the first option', async () => {
  const phone = await openPhone(`${hall.links.site}one/#words`);
  const selfTest = phone.locator('#words');
  await selfTest.locator('[data-drawn] .solo-activity:not([inert])').waitFor();
  await selfTest.getByRole('radio', { name: 'Two' }).check();
  await press(selfTest, 'Check my answer');
  await selfTest.getByRole('button', { name: 'Try again' }).press('Enter');
  const first = selfTest.getByRole('radio', { name: 'One' });
  await expect.poll(() => first.evaluate((radio) => radio === document.activeElement)).toBe(true);
});
