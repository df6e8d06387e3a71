import { beforeAll, expect, test } from 'vitest';
import { COURSE, isAt, press, sees } from './fixtures/console/course.ts';
import {
  atRest,
  axeViolations,
  panelOverflow,
  joinAsPresenter,
  joinAsStudent,
  openPhone,
  startClass,
} from './support/index.ts';

// One student goes through these tests in order, on a small phone.
let hall, presenter, phone, devtools;

const show = (slide, step = 0) => presenter.command({ name: 'goto', slide, step });
const tab = (name) => phone.getByRole('tab', { name }).click();
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** What a screen reader says unasked: changes within a live region that was already in the page. */
async function listen() {
  const heard = await phone.evaluateHandle(() => {
    const said = [];
    for (const region of document.querySelectorAll('[aria-live], [role=status], [role=alert]')) {
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => said.push(region.textContent)).observe(region, changes);
    }
    return said;
  });
  return async () => (await heard.jsonValue()).join('\n');
}

beforeAll(async () => {
  hall = await startClass({ files: COURSE });
  presenter = await joinAsPresenter(hall, 'safe-methods');
  phone = await openPhone(new URL('/join/', hall.links.join).href, { viewport: { width: 360, height: 700 } });
  devtools = await phone.context().newCDPSession(phone);
});

test('a latecomer mistypes the code, scans it while the class is locked, and then has only to press Join', async () => {
  const box = phone.getByRole('textbox', { name: 'The code on the projector' });
  await box.fill('000');
  await box.press('Enter');
  await sees(phone, 'No class has that code');
  await expect.poll(() => hasFocus(box)).toBe(true);
  expect(await axeViolations(phone)).toEqual([]);

  await presenter.command({ name: 'lock', on: true });
  await phone.goto(hall.links.join);
  await sees(phone, 'locked');
  await presenter.command({ name: 'lock', on: false });
  await press(phone, 'Join');
  await isAt(phone, 'Safe methods');
});

test('answering moves no option from under the thumb, and “choose all” stays', async () => {
  const option = phone.getByRole('checkbox', { name: 'GET', exact: true });
  await option.waitFor();
  await atRest(phone);
  const before = await option.boundingBox();
  await option.check();
  await sees(phone, 'Vote saved');
  expect(await option.boundingBox()).toEqual(before);
  await sees(phone, 'Choose all that apply');
});

test('a screen reader hears the verdict and each new slide, and keeps its place', async () => {
  const heard = await listen();
  await show('safe-methods', 1);
  await expect.poll(heard).toContain('Not quite');
  await expect.poll(() => hasFocus(phone.getByRole('tabpanel'))).toBe(true);

  await tab('Board');
  await (await joinAsStudent(hall)).act('board', 'post', { text: 'Is PUT safe?' });
  const upvote = phone.getByRole('button', { name: 'Upvote' });
  await upvote.focus();
  expect(await phone.locator(`[id="${await upvote.getAttribute('aria-describedby')}"]`).innerText()).toBe(
    'Is PUT safe?',
  );
  await show('words');
  await expect.poll(heard).toContain('Now showing: Words');
  expect(await hasFocus(upvote)).toBe(true);
  await tab('Now');
});

test('a refusal goes when its author types again', async () => {
  const box = phone.getByRole('textbox', { name: 'Your word' });
  for (const word of ['loop', 'LOOP']) {
    await box.fill(word);
    await box.press('Enter');
  }
  await expect.poll(() => box.inputValue()).toBe('LOOP');
  await sees(phone, 'given that word already');
  await box.fill('tools');
  await expect.poll(() => phone.getByRole('alert').innerText()).toBe('');
});

test('a phone that sleeps with no network wakes to the class’s slide', async () => {
  await phone.context().setOffline(true);
  await sees(phone, 'Offline');
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await show('not-modified');
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await phone.context().setOffline(false);
  await phone.getByRole('radio', { name: 'No body' }).check();
  await sees(phone, 'Vote saved');
});

test('with text twice the size, no activity is wider than the phone, and there is room to type', async () => {
  await devtools.send('Page.enable');
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await phone.reload();
  const panel = phone.getByRole('tabpanel');
  expect(await panel.evaluate((element) => getComputedStyle(element).fontSize)).toBe('34px');
  for (const [slide, step, text] of [
    ['not-modified', 1, 'Talk to a neighbour'],
    ['not-modified', 2, 'After talking'],
    ['posts', 0, 'Is PUT safe?'],
    ['words', 0, 'You have given 1'],
    ['ideas', 0, 'No proposals yet'],
  ]) {
    await show(slide, step);
    await sees(phone, text);
    expect(await panelOverflow(phone), text).toBe(0);
  }
  const box = await phone.getByRole('textbox', { name: 'Your proposal' }).boundingBox();
  expect(box.width).toBeGreaterThan(300);
});

test('after the class, a reload does not blame the code', async () => {
  await phone.goto(hall.links.join);
  await phone.reload();
  await isAt(phone, 'Ideas');
  await hall.api('POST', `/api/classes/${presenter.classInfo.value.id}/end`);
  await phone.getByRole('link', { name: 'Read the lecture' }).waitFor();
  await expect.poll(() => phone.url()).not.toContain(hall.code);
  await phone.reload();
  await phone.getByRole('link', { name: 'See the lectures' }).waitFor();
  expect(await phone.getByRole('alert').innerText()).toBe('');
});

test('the page is never blank, while its script is on the way or when it cannot run', async () => {
  const slow = await openPhone('about:blank');
  await slow.route('**/*.js', (route) => route.abort());
  await slow.goto(hall.links.join);
  await sees(slow, 'Loading…');

  const scriptless = await openPhone(hall.links.join, { javaScriptEnabled: false });
  const link = await scriptless.getByRole('link', { name: 'The lectures' }).boundingBox();
  expect(link.y).toBeLessThan(scriptless.viewportSize().height / 2);
  expect(await scriptless.getByText('Loading…').isVisible()).toBe(false);
});
