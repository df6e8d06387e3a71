import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { COURSE, EXPLANATION, isAt, press, sees } from './fixtures/console/course.ts';
import { goToSlide } from './support/deck.ts';
import {
  axeViolations,
  openPage,
  openPhone,
  openProjector,
  openRecorded,
  runLectern,
  scrollsSideways,
  serveFolder,
  startClass,
  tempFolder,
} from './support/index.ts';

let hall, deck, phone;

async function show(slide, title) {
  await goToSlide(deck, slide);
  await isAt(phone, title);
}

const overflowsSlide = (selector) =>
  deck.locator(selector).evaluateAll((parts) =>
    parts.some((part) => {
      const { left, right, bottom } = part.getBoundingClientRect();
      return left < 0 || right > innerWidth || bottom > innerHeight;
    }),
  );

beforeAll(async () => {
  hall = await startClass({ files: COURSE });
  deck = await openRecorded(openProjector, hall.links.present);
  phone = await openRecorded(openPhone, hall.links.join, { viewport: { width: 320, height: 640 } });
  await isAt(phone, 'Caching');
});

test('a lone reader’s student view says that a question is not out yet', async () => {
  const reader = await openProjector(hall.links.present.replace(/#.*/, '#/not-modified'));
  await press(reader, 'Answer as a student');
  await sees(reader, 'The answer appears here');
  await reader.close();
});

test('no frame or file holds a question’s answer or tally before the clicker reveals it', async () => {
  await deck.keyboard.press('PageDown');
  await phone.getByRole('radio', { name: 'A redirect' }).check();
  await sees(phone, 'Vote saved');
  await sees(deck, '1 answered');
  await deck.keyboard.press('PageDown');
  await sees(phone, 'Talk to a neighbour');
  await phone.getByRole('radio', { name: 'No body', exact: true }).check();
  await sees(phone, 'Vote saved');
  expect(await axeViolations(phone)).toEqual([]);

  const secrets = [new RegExp(EXPLANATION), /"right\\?":\[\d/, /"counts\\?":\[/];
  for (const page of [deck, phone]) {
    const received = await page.received();
    for (const secret of secrets) expect(secret.test(received), String(secret)).toBe(false);
  }
  expect(await hall.api('GET', '/api/answers/one')).toEqual({});

  await deck.keyboard.press('PageDown');
  await sees(phone, 'That’s right');
  await deck.getByRole('row', { name: /No body.*Right 0 votes \(0%\) 1 vote \(100%\)/ }).waitFor();
  // The same search finds them now, so it was looking in the right place.
  for (const page of [deck, phone]) {
    const received = await page.received();
    for (const secret of secrets) expect(secret.test(received), String(secret)).toBe(true);
  }
});

test('the board shows any text as text, keeps a refused draft, and hides a post with one click', async () => {
  await show('posts', 'Posts');
  await phone.getByRole('tab', { name: 'Board' }).click();
  const message = phone.getByRole('textbox', { name: 'Message' });
  for (const text of ['W'.repeat(500), 'مرحبا بالعالم 👩‍👩‍👧', '<img src=x onerror=alert(1)>']) {
    await message.fill(text);
    await press(phone, 'Post');
    await sees(deck, text);
  }
  expect(await scrollsSideways(phone)).toBe(false);
  await expect.poll(() => overflowsSlide('.board-post')).toBe(false);
  expect(await axeViolations(phone)).toEqual([]);
  expect(await axeViolations(deck, '.board')).toEqual([]);

  const markup = (page) => page.getByRole('listitem').filter({ hasText: '<img' });
  await markup(phone).getByRole('button', { name: 'Upvote' }).click();
  await markup(deck).getByText('1 upvote').waitFor();
  await markup(deck).getByRole('button', { name: 'Hide' }).click();
  await markup(phone).waitFor({ state: 'detached' });

  await message.fill('x'.repeat(501));
  await press(phone, 'Post');
  await sees(phone, 'Shorten it to 500');
  expect(await message.inputValue()).toHaveLength(501);
  await phone.getByRole('tab', { name: 'Now' }).click();
});

test('the cloud lists its words, and gives back one that the room refuses', async () => {
  await show('words', 'Words');
  const box = phone.getByRole('textbox', { name: 'Your word' });
  for (const word of ['Loop', 'W'.repeat(40)]) {
    await box.fill(word);
    await box.press('Enter');
    await deck
      .getByRole('listitem')
      .filter({ hasText: `${word}, once` })
      .waitFor();
  }
  await box.fill('LOOP');
  await box.press('Enter');
  await sees(phone, 'given that word already');
  await expect.poll(() => box.inputValue()).toBe('LOOP');
  expect(await scrollsSideways(phone)).toBe(false);
  await expect.poll(() => overflowsSlide('.word-cloud-screen li')).toBe(false);
  expect(await axeViolations(phone)).toEqual([]);
});

test('the clicker alone picks a proposal and runs a question with several answers', async () => {
  await show('ideas', 'Ideas');
  await phone.getByRole('textbox', { name: 'Your proposal' }).fill('Threads');
  await press(phone, 'Propose');
  await sees(deck, 'Threads');
  await deck.keyboard.press('PageDown');
  await phone
    .getByRole('status')
    .filter({ hasText: /Picked\s*Threads/i })
    .waitFor();

  await deck.keyboard.press('PageDown');
  for (const name of ['GET', 'HEAD']) await phone.getByRole('checkbox', { name }).check();
  await sees(phone, 'Vote saved');
  expect(await phone.getByRole('timer').innerText()).toMatch(/^(10:00|9:\d\d)$/);
  await deck.keyboard.press('PageDown');
  await sees(phone, 'That’s right');
  expect([...deck.problems, ...phone.problems]).toEqual([]);
});

test('on a static host a question is a self-test, and the console asks nothing of a room', async () => {
  const out = join(tempFolder(), 'site');
  expect((await runLectern(['build', hall.dir, '--out', out])).exitCode).toBe(0);
  const { url } = await serveFolder(out);
  const page = await openPage(`${url}one/#not-modified`);
  const question = page.locator('[data-drawn] .question').first();
  for (const [option, verdict] of [
    ['A redirect', 'Not quite'],
    ['No body', 'That’s right'],
  ]) {
    await question.getByRole('radio', { name: option }).check();
    await question.getByRole('button', { name: 'Check my answer' }).click();
    await sees(page, verdict);
    await sees(page, EXPLANATION);
    const borders = await question
      .locator('.choice')
      .evaluateAll((choices) => choices.map((choice) => getComputedStyle(choice).borderColor));
    expect(new Set(borders).size).toBe(verdict === 'Not quite' ? 3 : 2);
    await question.getByRole('button', { name: 'Try again' }).click();
  }
  await page.goto(`${url}one/console/#key=anything`);
  await sees(page, 'lectern start');
  expect(page.problems).toEqual([]);
});
