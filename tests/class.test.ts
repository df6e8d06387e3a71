import { beforeAll, describe, expect, test } from 'vitest';
import { goToSlide, slideOf } from './support/deck.ts';
import { axeViolations, openPhone, openProjector, scrollsSideways, startClass } from './support/index.ts';

const LECTURE = `# Hello

<Welcome />

---

## Steps

<Steps>
- First point
- Second point
</Steps>

See [below](#small-print) for <span id="small-print">the small print</span>.

<Notes>Only the lecturer reads this.</Notes>

---

## Board

<Board />

---

## Which one?

<Slide id="pick" />

<Vote>
- Polling
- SSE
</Vote>
`;

let hall, deck, phones;
const tab = (phone, name) => phone.getByRole('tab', { name }).click();
const vote = (phone, name) => phone.getByRole('radio', { name, exact: true }).click();
const onEvery = (pages, find) => Promise.all(pages.map((page) => find(page).waitFor()));

beforeAll(async () => {
  hall = await startClass({ files: { 'slides/one.mdx': LECTURE } });
  deck = await openProjector(hall.links.present);
  phones = await Promise.all([1, 2, 3].map(() => openPhone(hall.links.join)));
});

describe('a class on plain http', () => {
  test('the key leaves the address bar, and the slide shows how to join', async () => {
    expect(deck.url()).not.toContain(hall.key);
    expect(await deck.evaluate(() => isSecureContext)).toBe(false);
    await deck.getByText(hall.code).waitFor();
    expect(await deck.locator('.qr-code').getAttribute('data-text')).toBe(hall.links.join);
  });

  test('presence counts people, not tabs, and a closed tab leaves', async () => {
    await Promise.all(phones.map((phone) => tab(phone, 'People')));
    await onEvery([deck, ...phones], (page) => page.getByText('3 here'));
    const secondTab = await phones[0].context().newPage();
    await secondTab.goto(hall.links.join);
    await secondTab.getByRole('tab', { name: 'Now' }).waitFor();
    const late = await openPhone(hall.links.join);
    await onEvery([deck, ...phones], (page) => page.getByText('4 here'));
    await Promise.all([late.close(), secondTab.close()]);
    await onEvery([deck, ...phones], (page) => page.getByText('3 here'));
  });

  test('a new name reaches the others', async () => {
    await phones[0].getByLabel('Your name').fill('Back row');
    await phones[0].getByRole('button', { name: 'Save' }).click();
    await expect.poll(() => phones[1].getByRole('listitem').allTextContents()).toContain('Back row');
  });

  test('phones follow slides and steps, look back, and return', async () => {
    await Promise.all(phones.map((phone) => tab(phone, 'Now')));
    await deck.keyboard.press('PageDown');
    await deck.keyboard.press('PageDown');
    await onEvery([deck, ...phones], (page) => page.locator('.content').getByText('First point'));
    expect(await phones[0].getByText('Second point').isVisible()).toBe(false);

    await phones[0].getByRole('button', { name: 'Previous slide' }).click();
    await phones[0].getByRole('heading', { name: 'Hello', level: 2 }).waitFor();
    await deck.keyboard.press('PageDown');
    await phones[1].getByText('Second point').waitFor();
    await phones[0].getByRole('button', { name: 'Back to live' }).click();
    await phones[0].getByText('Second point').waitFor();
  });

  test('a link within a slide keeps a phone in the class', async () => {
    await phones[0].getByRole('link', { name: 'below' }).click();
    expect(phones[0].url()).toBe(hall.links.join);
  });

  test('a widget whose code was asked for as the network died still comes, and a draft outlives a reload', async () => {
    const phone = await openPhone(hall.links.join);
    await phone.getByRole('heading', { name: 'Steps' }).waitFor();
    await phone.route('**/Phone-*.js', () => undefined, { times: 1 });
    await tab(phone, 'Board');
    await phone.getByRole('textbox', { name: 'Message' }).fill('Half a thought');
    await phone.reload();
    await tab(phone, 'Board');
    expect(await phone.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('Half a thought');
    await phone.close();
  });

  test('a post reaches everyone as text', async () => {
    await goToSlide(deck, 'board');
    await Promise.all(phones.map((phone) => tab(phone, 'Board')));
    const markup = '<img src=x onerror=alert(1)>';
    await phones[0].getByRole('textbox', { name: 'Message' }).fill(markup);
    await phones[0].getByRole('button', { name: 'Post', exact: true }).click();
    await onEvery([deck, ...phones], (page) => page.getByRole('listitem').filter({ hasText: markup }));
    expect(await deck.locator('img[src=x]').count()).toBe(0);
  });

  test('a vote counts once for each person, and can be changed, closed and reset', async () => {
    await goToSlide(deck, 'pick');
    await deck.locator('.join-line').getByText(hall.code).waitFor();
    await Promise.all(phones.map((phone) => tab(phone, 'Now')));
    for (const phone of phones) await vote(phone, 'Polling');
    await onEvery(phones, (phone) => phone.getByText('Vote saved'));
    await deck.getByText('Polling: 3 votes').waitFor();
    await vote(phones[0], 'SSE');
    await deck.getByText('SSE: 1 vote').waitFor();
    await deck.getByText('Polling: 2 votes').waitFor();

    await deck.getByRole('button', { name: 'Close vote' }).click();
    await expect.poll(() => phones[1].getByRole('radio', { name: 'SSE' }).isDisabled()).toBe(true);
    await deck.getByRole('button', { name: 'Reopen vote' }).waitFor();
    // Space works the focused button, and does not turn the slide as well.
    await deck.keyboard.press('Space');
    await expect.poll(() => phones[1].getByRole('radio', { name: 'SSE' }).isDisabled()).toBe(false);
    await deck.getByRole('button', { name: 'Reset vote' }).click();
    await deck.getByText('Polling: 0 votes').waitFor();
    await phones[0].getByText('Tap to vote').waitFor();
  });

  test('every tab of the phone passes axe and fits 320 px', async () => {
    const phone = await openPhone(hall.links.join, {
      viewport: { width: 320, height: 568 },
      colorScheme: 'dark',
    });
    for (const name of ['Now', 'Board', 'People']) {
      await tab(phone, name);
      await phone.locator('[data-loading]').waitFor({ state: 'detached' });
      expect(await axeViolations(phone)).toEqual([]);
      expect(await scrollsSideways(phone)).toBe(false);
    }
    await phone.close();
    expect([deck, ...phones].flatMap((page) => page.problems)).toEqual([]);
  });

  test('without the link, the page asks for the code', async () => {
    const phone = await openPhone(new URL('/join/', hall.links.join).href);
    const enter = async (code) => {
      await phone.getByRole('textbox').fill(code);
      await phone.getByRole('button', { name: 'Join' }).click();
    };
    await enter('000');
    await expect.poll(() => phone.getByRole('alert').textContent()).toMatch(/code/);
    await enter(` ${hall.code.toLowerCase()}`);
    await phone.getByRole('radio', { name: 'SSE' }).waitFor();
    await phone.close();
  });

  test('one person sees both sides, and the clicker still works from the student’s view', async () => {
    await goToSlide(deck, 'hello');
    await deck.getByRole('button', { name: 'Open a student’s view' }).click();
    const student = deck.frameLocator('iframe');
    await student.getByRole('tab', { name: 'Now' }).click();
    await deck.keyboard.press('PageDown');
    await student.getByRole('heading', { name: 'Steps' }).waitFor();
    expect(await slideOf(deck)).toBe('steps');
    await deck.getByRole('button', { name: 'Close', exact: true }).click();
  });

  test('a screen only follows, and a deck with no key moves nobody', async () => {
    const screen = await openProjector(hall.links.screen);
    const reader = await openProjector(hall.links.present.replace(/#.*/, '#/board'));
    await expect.poll(() => slideOf(screen)).toBe('steps');
    await screen.keyboard.press('End');
    await reader.keyboard.press('End');
    await deck.keyboard.press('b');
    await screen.locator('.blackout').waitFor();
    expect([await slideOf(screen), await slideOf(deck), await slideOf(reader)]).toEqual([
      'steps',
      'steps',
      'pick',
    ]);
    await deck.keyboard.press('Escape');
    await Promise.all([screen.close(), reader.close()]);
  });

  test('a tab that had the key drives nothing by the screen link, and a cut-off key is turned down', async () => {
    const page = await openProjector(hall.links.present);
    const overview = page.getByRole('button', { name: 'Overview' });
    await overview.waitFor();
    await page.goto(hall.links.screen);
    await overview.waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Keys' }).waitFor();
    expect(await overview.count()).toBe(0);
    await page.goto(hall.links.present.replace(hall.key, ''));
    await page.getByText('key is not the server’s').waitFor();
    await page.goto(hall.links.console.replace(hall.key, ''));
    await page.getByText('may have been cut short').waitFor();
    await page.close();
  });

  test('a deck keeps its place when only the first of its clicks got through a dying socket', async () => {
    const page = await openProjector('about:blank');
    let cut;
    await page.routeWebSocket(/./, (near) => {
      const far = near.connectToServer();
      const isFirst = !cut;
      let isDead = false;
      cut = () => near.close();
      near.onMessage((message) => {
        if (!isDead) far.send(message);
        isDead ||= isFirst && /"goto".*"hello"/.test(message);
      });
      far.onMessage((message) => isDead || near.send(message));
    });
    await page.goto(hall.links.present);
    await expect.poll(() => slideOf(page)).toBe('steps');
    await page.keyboard.press('Home');
    await page.keyboard.press('End');
    await expect.poll(() => slideOf(deck)).toBe('hello');
    await cut();
    await expect.poll(() => slideOf(deck)).toBe('pick');
    await page.close();
  });

  test('kill -9: saved votes stay, offline taps count once, and the deck catches the class up', async () => {
    await goToSlide(deck, 'pick');
    await vote(phones[0], 'Polling');
    await phones[0].getByText('Vote saved').waitFor();
    await phones[1].getByRole('radio', { name: 'SSE' }).waitFor();
    await hall.kill();

    await phones[1].getByText('Offline').waitFor();
    await vote(phones[1], 'Polling');
    await vote(phones[1], 'SSE');
    await phones[1].getByText('Not sent yet').waitFor();
    await deck.getByText('cannot be reached').waitFor();
    await deck.keyboard.press('PageUp');
    expect(await slideOf(deck)).toBe('board');

    await hall.restart();
    await onEvery(phones, (phone) => phone.getByRole('heading', { name: 'Board' }));
    await deck.keyboard.press('PageDown');
    await deck.getByText('Polling: 1 vote').waitFor();
    await deck.getByText('SSE: 1 vote').waitFor();
    await phones[1].reload();
    await expect.poll(() => phones[1].getByRole('radio', { name: 'SSE' }).isChecked()).toBe(true);
  });

  test('a presenter’s old tab takes the class’s place when it wakes', async () => {
    const old = await openProjector(hall.links.present);
    await expect.poll(() => slideOf(old)).toBe('pick');
    await old.context().setOffline(true);
    await goToSlide(deck, 'hello');
    await phones[0].getByRole('heading', { name: 'Hello', level: 2 }).waitFor();
    await old.context().setOffline(false);
    await expect.poll(() => slideOf(old)).toBe('hello');
    expect(await slideOf(deck)).toBe('hello');
  });
});
