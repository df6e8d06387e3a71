import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { goToSlide } from '../support/deck.ts';
import { openPhone, openProjector, runLectern, serveFolder, tempFolder } from '../support/index.ts';

let url;

beforeAll(async () => {
  const out = join(tempFolder(), 'site');
  expect((await runLectern(['build', '.', '--out', out])).exitCode).toBe(0);
  url = `${(await serveFolder(out)).url}week-9/`;
});

const show = (page, id) => page.locator(id).evaluate((passage) => passage.scrollIntoView());
const present = (deck) => deck.locator('.slides > .present');

test('an experiment keeps its state while the reader is further down the page', async () => {
  const page = await openPhone(url);
  const lane = (name) => page.locator('#transport-bench').getByRole('group', { name, exact: true });
  await show(page, '#transport-bench');
  await page.getByText('Send from any lane, and watch').waitFor();
  await lane('SSE').getByRole('switch').click();
  await lane('WebSocket').getByRole('button', { name: 'Send' }).click();
  await lane('WebSocket').locator('[data-id="1"]').waitFor();

  await show(page, '#keep');
  await page.locator('#keep [data-drawn] .solo-activity:not([inert])').waitFor();
  await show(page, '#transport-bench');
  await lane('Polling').locator('[data-id="1"]').waitFor();
  expect(await lane('SSE').locator('[data-id="1"]').count()).toBe(0);
  await lane('SSE').getByRole('switch', { checked: true }).click();
  await lane('SSE').locator('[data-id="1"]').waitFor();
  expect(page.problems).toEqual([]);
});

test('in a deck with no key, → goes from an answer to its reveal, with no countdown or discussion', async () => {
  const deck = await openProjector(`${url}slides/`);
  await goToSlide(deck, 'check-context');
  await deck.getByRole('button', { name: 'Answer as a student' }).click();
  const phone = deck.locator('.student-view');
  await phone
    .locator('.solo-activity:not([inert])')
    .getByRole('radio', { name: /^Only if the main/ })
    .click();
  await phone.getByText('Counted on this page only').waitFor();
  expect(await deck.getByRole('timer').count()).toBe(0);

  await deck.keyboard.press('ArrowRight');
  await phone.getByText('That’s right').waitFor();
  await deck.keyboard.press('ArrowRight');
  await expect.poll(() => present(deck).getAttribute('data-slide')).not.toBe('check-context');
  await deck.keyboard.press('ArrowLeft');
  await present(deck).locator('[data-revealed]').waitFor();
  await deck.keyboard.press('ArrowLeft');
  await present(deck).getByText('Choose one').waitFor();
  expect(await deck.getByText('Talk to a neighbour').count()).toBe(0);

  await goToSlide(deck, 'race');
  await phone.getByText('With no class to race').waitFor();
  expect(deck.problems).toEqual([]);
});

test('offline, a widget that has not loaded says why, and starts when the network returns', async () => {
  const page = await openPhone(url);
  const passage = page.locator('#background-agents');
  await page.context().setOffline(true);
  await show(page, '#background-agents');
  await passage.getByText('You are offline').waitFor();
  await page.context().setOffline(false);
  await passage.locator('[data-drawn] .solo-activity:not([inert])').waitFor();
  expect(await passage.getByText('You are offline').count()).toBe(0);

  await page.context().setOffline(true);
  await passage.getByRole('button', { name: 'Have it ask a question' }).click();
  await passage.getByText('runtime has not been downloaded').waitFor();
  await page.context().setOffline(false);
  await passage.getByText('It takes your next message as the answer').waitFor();
});
