import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectLive } from '../src/client/live.ts';
import { confirm, COURSE, isAt, jump, NOTE, press, sees } from './fixtures/console/course.ts';
import { slideOf } from './support/deck.ts';
import {
  axeViolations,
  openPage,
  openPhone,
  openProjector,
  scrollsSideways,
  startClass,
} from './support/index.ts';

// One class runs through these tests in order, as a lecture would.
let hall, desk, remote, deck, phone;
const links = [];

async function student(code = hall.code) {
  const link = connectLive({ origin: hall.origin, credentials: { as: 'student', code } });
  links.push(link);
  await expect.poll(() => link.status.value).toMatch(/online|closed/);
  return link;
}

const allAt = (title) => Promise.all([desk, remote, deck].map((page) => isAt(page, title)));

/** On both consoles, since what a key does depends on what its own console has heard. */
async function blackoutIs(pressed) {
  for (const page of [desk, remote]) {
    const button = page.getByRole('button', { name: 'Blackout' });
    await expect.poll(() => button.getAttribute('aria-pressed')).toBe(pressed);
  }
}

beforeAll(async () => {
  hall = await startClass({ files: COURSE });
  desk = await openPage(hall.links.console);
  deck = await openProjector(hall.links.present);
});

afterAll(() => links.forEach((link) => link.close()));

test('the console shows notes and the slide, keeps the key out of sight, and says that nobody has come', async () => {
  await sees(desk, NOTE);
  await desk.frameLocator('[title="Next slide"]').getByText('A redirect').waitFor();
  await sees(desk, 'Nobody has connected yet');
  await press(desk, 'Class');
  expect(desk.url() + (await desk.content())).not.toContain(hall.key);
  expect(await axeViolations(desk)).toEqual([]);
  phone = await openPhone(hall.links.join);
  await sees(desk, '1 here');
  await desk.getByText('Nobody has connected yet').waitFor({ state: 'detached' });
});

test('a phone pairs by a code that works once', async () => {
  await press(desk, 'Pair a phone');
  const scanned = await desk.getByRole('img', { name: 'QR code to pair a phone' }).getAttribute('data-text');
  const [address, code] = scanned.split('#pair=');
  remote = await openPhone(scanned, { viewport: { width: 320, height: 640 } });
  await sees(remote, NOTE);
  expect(remote.url()).toBe(address);

  const latecomer = await openPhone(address);
  await latecomer.getByLabel('Pairing code').fill(code);
  await press(latecomer, 'Pair');
  await expect.poll(() => latecomer.getByRole('alert').innerText()).not.toBe('');
  expect(await latecomer.content()).not.toContain(NOTE);
  await latecomer.close();
  await press(desk, 'Now');
});

test('keys drive the class, but typing does not', async () => {
  await desk.keyboard.press('PageDown');
  await allAt('Not modified');
  await desk.keyboard.press('/');
  await desk.keyboard.type('b.');
  await desk.keyboard.press('ArrowRight');
  await jump(desk, 'words');
  await allAt('Words');
  await blackoutIs('false');
  for (const back of ['b', 'Escape', 'PageUp']) {
    await desk.keyboard.press('b');
    await blackoutIs('true');
    await desk.keyboard.press(back);
    await blackoutIs('false');
  }
  await desk.keyboard.press('Space');
  await allAt('Words');
});

test('a stray Enter in the search moves nobody, and a blackout leaves the lecturer the slide', async () => {
  await desk.keyboard.press('/');
  await desk.getByRole('option', { name: 'Words', selected: true }).waitFor();
  await desk.keyboard.press('Enter');
  await desk.keyboard.press('b');
  await deck.locator('.blackout').waitFor();
  await sees(desk, 'The projector is blacked out');
  expect(await slideOf(deck)).toBe('words');
  expect(await desk.frameLocator('[title="Current slide"]').locator('.blackout').count()).toBe(0);
  await desk.keyboard.press('Escape');
  await blackoutIs('false');
});

test('two consoles and a projector stay in step through sleep, reload and a restart', async () => {
  const cdp = await remote.context().newCDPSession(remote);
  await cdp.send('Page.setWebLifecycleState', { state: 'frozen' });
  await desk.keyboard.press('ArrowRight');
  await isAt(deck, 'Ideas');
  await cdp.send('Page.setWebLifecycleState', { state: 'active' });
  await allAt('Ideas');

  await Promise.all([desk.reload(), deck.reload()]);
  await allAt('Ideas');

  await hall.kill();
  await sees(desk, 'Offline');
  await desk.keyboard.press('PageDown');
  await sees(desk, 'You are offline');
  await hall.restart();
  await desk.getByText('Offline. Reconnecting').waitFor({ state: 'detached' });
  await desk.getByText('You are offline').waitFor({ state: 'detached' });
  // A click made offline is dropped, so one step back from here is the slide before.
  await press(remote, 'Back');
  await allAt('Words');
  await deck.keyboard.press('PageUp');
  await allAt('Posts');
});

test('“I’m lost” and a vote on the spot reach the console', async () => {
  await isAt(phone, 'Posts');
  await press(phone, /lost/i);
  await sees(desk, '1 lost on this slide');
  await desk.getByText('Vote on the spot').click();
  await press(desk, 'Start vote');
  await sees(desk, 'Write the question first');
  await desk.getByLabel('Question').fill(`Shall we take a break? ${'W'.repeat(110)}`);
  await desk.getByLabel('Options').fill(`Yes\n${'W'.repeat(500)}`);
  await press(desk, 'Start vote');
  await sees(desk, 'Option 2 is too long');
  await desk
    .getByLabel('Options')
    .fill(['Yes', ...[...'MNVW'].map((letter) => letter.repeat(300))].join('\n'));
  await press(desk, 'Start vote');
  await sees(deck, 'Shall we take a break?');
  await phone.getByRole('radio', { name: 'Yes' }).check();
  await sees(remote, '1 of 1 answered');
  await sees(remote, 'Yes: 1 vote');
  const spill = (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth;
  await expect.poll(() => deck.locator('.popup > .content').evaluate(spill)).toBe(0);
  expect(await deck.getByRole('heading', { name: 'Posts' }).count()).toBe(0);
  await press(remote, 'Back to the slide');
  await deck.getByText('Shall we take a break?').waitFor({ state: 'hidden' });
});

test('the lecturer approves, mutes, locks and changes the code', async () => {
  await press(remote, 'Moderation');
  // Not check(), which wants the tick at once: these boxes show what the room says.
  await remote.getByLabel('Approve first').click();
  await press(desk, 'Moderation');
  await expect.poll(() => desk.getByLabel('Approve first').isChecked()).toBe(true);
  const [kind, pest] = [await student(), await student()];
  const entry = (text) => remote.getByRole('listitem').filter({ hasText: text });
  for (const [link, text] of [
    [kind, 'Worth keeping'],
    [kind, 'Keep this private'],
    [pest, `<b>${'W'.repeat(490)}`],
  ]) {
    await link.act('board', 'post', { text });
    await entry(text).waitFor();
    expect(await deck.getByText(text).count()).toBe(0);
    // Each comes up where the last one was, so clicks this quick would count as a double click.
    await entry(text).getByRole('button', { name: 'Approve' }).press('Enter');
    await sees(deck, text);
  }
  expect(await scrollsSideways(remote)).toBe(false);
  expect(await axeViolations(remote)).toEqual([]);

  await entry('W'.repeat(490)).getByRole('button', { name: 'Mute' }).click();
  await remote.getByRole('dialog').getByRole('button', { name: 'Mute' }).click();
  await deck.getByText('W'.repeat(490)).waitFor({ state: 'detached' });
  expect((await pest.act('board', 'post', { text: 'again' })).ok).toBe(false);

  await press(desk, 'Class');
  await desk.getByLabel('Lock the class').click();
  await sees(remote, 'Locked');
  expect((await student()).farewell.value.reason).toBe('locked');
  await confirm(desk, 'New join code', 'Change code');
  await desk.getByText(hall.code).waitFor({ state: 'detached' });
  expect((await student()).farewell.value.reason).toBe('wrong-code');
});

test('an ended class has a report, publishes only what is chosen, and can be deleted', async () => {
  await confirm(desk, 'End the class', 'End class');
  await Promise.all([desk, remote].map((page) => isAt(page, 'The class has ended')));
  await desk.getByRole('img', { name: /The most was 3/ }).waitFor();
  await sees(desk, 'Posts: 1 student');
  await sees(desk, 'Yes: 1 vote');
  expect(await axeViolations(desk)).toEqual([]);

  const published = async () => JSON.stringify(await hall.api('GET', '/api/published'));
  expect(await published()).toBe('{}');
  await desk.getByLabel('Worth keeping').check();
  await press(desk, 'Publish results');
  await expect.poll(published).toContain('Worth keeping');
  expect(await published()).not.toContain('Keep this private');
  await press(desk, 'Unpublish');
  await expect.poll(published).toBe('{}');

  expect(await hall.api('GET', '/api/classes')).toHaveLength(1);
  await press(desk, 'Start another class');
  // The new class starts at the beginning, not where the deck was left.
  await expect.poll(() => slideOf(deck)).toBe('caching');
  await Promise.all([desk, remote].map((page) => sees(page, 'Slide 1 of')));
  await press(desk, 'Reports');
  // The new class is empty, so the report that opens is the ended one's.
  await confirm(desk, 'Delete this class', 'Delete for good');
  await expect.poll(() => hall.api('GET', '/api/classes')).toHaveLength(1);
  expect(desk.problems.filter((problem) => problem.startsWith('exception'))).toEqual([]);
});
