import { beforeAll, describe, expect, test } from 'vitest';
import { isAt, press, sees } from '../fixtures/console/course.ts';
import { goToSlide } from '../support/deck.ts';
import {
  atRest,
  axeViolations,
  joinAsPresenter,
  joinAsStudent,
  openPhone,
  openProjector,
  panelOverflow,
  startClass,
} from '../support/index.ts';

const LECTURE = [
  '# Start',
  '## Words\n\n<WordCloud id="words" />',
  '## Timed\n\n<Question id="timed" seconds={450}>\n- [x] GET\n- [x] HEAD\n- [ ] POST\n</Question>',
  `## Formula\n\n<Vote>\n- $${Array.from({ length: 10 }, (_, n) => `a_${n}x^${n}`).join('+')}$\n- Zero\n</Vote>`,
  '## Guess\n\n<Estimate answer={12} />',
  '## Talk\n\n<Estimate answer={7} discuss />',
  '## Name\n\n<ShortAnswer answer="ETag" />',
  '## Steps\n\n<Order>\n1. One\n2. Two\n3. Three\n</Order>',
  '## Bug\n\n<Point answer={2}>\n```js\nlet a;\nlet b;\n```\n</Point>',
  '## Ideas\n\n<OpenFloor id="floor" />',
].join('\n\n---\n\n');

/** The second tap comes once `firstTook` holds, but is stamped as a thumb would time it. */
async function doubleTap(target, firstTook) {
  const phone = target.page();
  const devtools = await phone.context().newCDPSession(phone);
  // Waits until the target is in sight, at rest and not covered.
  await target.waitFor();
  await atRest(phone);
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  const start = Date.now() / 1000;
  async function tap(after, off) {
    const point = { x: box.x + box.width / 2 + off, y: box.y + box.height / 2 };
    const timestamp = start + after;
    // Together, since a touch that waits for a busy page to answer would become a long press.
    await Promise.all([
      devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp }),
      devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
    ]);
  }
  await tap(0, 0);
  await firstTook();
  await tap(0.2, 3);
  await phone.evaluate(() => new Promise(requestAnimationFrame));
  await expect.poll(() => phone.getByText(/Sending…|Deleting…/).count()).toBe(0);
}

describe.each([375, 320])('on a phone %i pixels wide', (width) => {
  let hall, presenter, phone;

  const show = (slide, step = 0) => presenter.command({ name: 'goto', slide, step });
  const button = (name) => phone.getByRole('button', { name, exact: true });
  const tab = (name) => phone.getByRole('tab', { name }).click();
  const alert = () => phone.getByRole('alert').innerText();
  const posts = () => phone.locator('ol.board-posts p').allInnerTexts();

  async function send(text) {
    await phone.getByRole('textbox').fill(text);
    await phone.getByRole('textbox').press('Enter');
  }

  async function offline(work) {
    await phone.context().setOffline(true);
    await sees(phone, 'Offline');
    await work();
    await phone.context().setOffline(false);
    await sees(phone, /^Live$/);
  }

  async function fits() {
    expect(await panelOverflow(phone)).toBe(0);
    expect(await axeViolations(phone)).toEqual([]);
  }

  beforeAll(async () => {
    hall = await startClass({ files: { 'slides/one.mdx': LECTURE } });
    presenter = await joinAsPresenter(hall, 'start');
    const [head, tail] = [hall.code.slice(0, 3).toLowerCase(), hall.code.slice(3)];
    const link = hall.links.join.replace(hall.code, width === 375 ? `${head} ${tail}.` : `${head}–${tail}`);
    phone = await openPhone(link, { viewport: { width, height: 600 } });
    await isAt(phone, 'Start');
  });

  test('a double tap posts once and deletes once', async () => {
    await tab('Board');
    for (const text of ['one', 'two']) await send(text);
    await phone.getByRole('textbox').fill('three');
    await doubleTap(button('Post'), () => expect.poll(posts).toHaveLength(3));
    expect(await alert()).toBe('');
    await doubleTap(button('Delete').first(), () => expect.poll(posts).toHaveLength(2));
    expect(await posts()).toEqual(['two', 'one']);
  });

  test('a deletion says that it waits for the network, and a rejected post that it was rejected', async () => {
    await offline(async () => {
      await button('Delete').first().click();
      await sees(phone, 'Will be deleted when you are back online');
    });
    await expect.poll(posts).toEqual(['one']);

    await presenter.command({ name: 'approveFirst', on: true });
    await send('doubtful');
    await sees(phone, 'Waiting for the lecturer’s approval');
    await expect.poll(() => presenter.desk.value.held).toHaveLength(1);
    const [{ id }] = presenter.desk.value.held;
    await presenter.command({ name: 'moderate', activity: 'board', id, status: 'hidden' });
    await sees(phone, 'has rejected or hidden one of your posts');
    await presenter.command({ name: 'approveFirst', on: false });
  });

  test('every post can be reached, by age or by upvotes', async () => {
    const other = await joinAsStudent(hall);
    other.watch('activity:board');
    await other.act('board', 'post', { text: 'popular' });
    await expect.poll(() => other.activity('board').value?.view.total).toBe(2);
    await other.act('board', 'upvote', { id: other.activity('board').value.view.posts[0].id, on: true });
    for (let n = 0; n < 45; n++) await other.act('board', 'post', { text: `post ${n}` });
    await expect.poll(async () => (await posts())[0]).toBe('post 44');

    const read = await posts();
    for (const next of ['post 24', 'post 4']) {
      await press(phone, 'Older');
      await expect.poll(async () => (await posts())[0]).toBe(next);
      read.push(...(await posts()));
    }
    expect([read.length, new Set(read).size, read.at(-1)]).toEqual([47, 47, 'one']);
    await press(phone, 'Top voted');
    await expect.poll(async () => (await posts())[0]).toBe('popular');
    await fits();
  });

  test('the text box shows the problem that there is now, and no other', async () => {
    await show('words');
    await sees(phone, 'A vote or question is open');
    await press(phone, 'Back to live');
    for (const word of ['aa', 'bb', 'cc', 'dd']) await send(word);
    await expect.poll(alert).toContain('no words left');
    await doubleTap(button('Remove aa'), () => sees(phone, 'given 2 of 3'));
    expect(await phone.getByRole('button', { name: /^Remove/ }).count()).toBe(2);
    expect(await alert()).toBe('');
    await offline(async () => {
      await press(phone, 'Remove bb');
      await phone.getByRole('textbox').fill('typing on');
      await presenter.command({ name: 'reset', activity: 'words', round: 1 });
    });
    await expect.poll(alert).toContain('too late');
  });

  test('“I’m lost” is on wherever it counts, and a question calls back a student who looks back', async () => {
    await doubleTap(button('I’m lost'), () => sees(phone, 'without your name'));
    await show('formula');
    await isAt(phone, 'Formula');
    await phone.getByRole('radio').first().waitFor();
    const option = await phone
      .locator('.choice bdi')
      .first()
      .evaluate((bdi) => {
        const { right } = bdi.closest('.choice').getBoundingClientRect();
        return [...bdi.querySelectorAll('mi, mn')].every(
          (sign) => sign.getBoundingClientRect().right <= right,
        );
      });
    expect(option).toBe(true);
    await press(phone, 'I’m lost');
    await press(phone, 'Previous slide');
    await isAt(phone, 'Words');
    expect(await button('I’m lost').getAttribute('aria-pressed')).toBe('true');

    await show('timed');
    await sees(phone, /\d+\ss left/);
    await fits();
    await press(phone, 'Back to live');
    const get = phone.getByRole('checkbox', { name: 'GET' });
    await doubleTap(get, () => sees(phone, 'Vote saved'));
    expect(await get.isChecked()).toBe(true);
    await tab('People');
    await sees(phone, 'Your name');
    expect(await phone.getByText('is open').count()).toBe(0);
    await tab('Now');
  });

  test.each([
    ['Guess', () => send('12')],
    ['Name', () => send('etag')],
    ['Steps', () => press(phone, 'Send')],
    ['Bug', () => phone.getByRole('radio').last().check()],
  ])('an answer to “%s” that was given offline comes too late after the reveal', async (title, answer) => {
    await show(title.toLowerCase());
    await isAt(phone, title);
    await phone.locator('form.question').waitFor();
    await offline(async () => {
      await answer();
      await sees(phone, 'Not sent yet');
      await show(title.toLowerCase(), 1);
    });
    await sees(phone, 'too late');
    expect(await phone.getByText('No answer of yours').count()).toBe(0);
  });

  test('a first answer stands for a student who does not answer again', async () => {
    await show('talk');
    await isAt(phone, 'Talk');
    await send('7');
    await sees(phone, 'Answer saved');
    for (const step of [1, 2]) await show('talk', step);
    await sees(phone, 'Your earlier answer stands: 7');
    await sees(phone, 'That’s right');
  });

  test('a proposal that is refused after the class has moved on is quoted', async () => {
    await show('ideas');
    await sees(phone, 'No proposals yet');
    await offline(async () => {
      await send('Build a cache');
      await presenter.command({ name: 'reset', activity: 'floor', round: 1 });
      await show('formula');
    });
    await sees(phone, /“Build a cache”, was not saved.*too late/);
    await fits();
    await press(phone, 'OK');
  });

  test('an old link lets a member in, and after the class leads to the lecture', async () => {
    const classPath = `/api/classes/${presenter.classInfo.value.id}`;
    const { code } = await hall.api('POST', `${classPath}/code`, {});
    for (const link of [hall.links.join.replace(hall.code, code), hall.links.join]) {
      await phone.goto('about:blank');
      await phone.goto(link);
      await isAt(phone, 'Formula');
    }
    await hall.api('POST', `${classPath}/end`);
    await sees(phone, 'The class has ended');
    for (const link of [
      hall.links.join.replace(hall.code, code),
      hall.links.join.split('#')[0],
      hall.links.join,
    ]) {
      await phone.goto('about:blank');
      await phone.goto(link);
      await sees(phone, 'Read the lecture');
    }
  });
});

async function startBackgroundAgent() {
  const hall = await startClass({ dir: process.cwd() });
  const deck = await openProjector(hall.links.present, { hasTouch: true });
  await goToSlide(deck, 'background-agents');
  await deck.keyboard.press('PageDown');
  return { deck, allow: deck.getByRole('button', { name: 'Allow after all' }) };
}

test('in week 9, Deny counts from the moment that it shows', async () => {
  const { deck, allow } = await startBackgroundAgent();
  await deck.evaluate(() => {
    new MutationObserver((_, observer) => {
      const deny = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Deny');
      if (!deny) return;
      observer.disconnect();
      deny.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await allow.waitFor();
  expect(await deck.locator('.background-agents-asker').innerText()).toMatch(/denied/i);
});

test('in week 9, a double tap on Deny does not land on “Allow after all”', async () => {
  const { deck, allow } = await startBackgroundAgent();
  await deck.evaluate(() => {
    window.pressed = [];
    document.addEventListener('click', ({ target }) =>
      window.pressed.push(target.closest('button')?.textContent),
    );
  });
  await doubleTap(deck.getByRole('button', { name: 'Deny' }), () => allow.waitFor());
  expect(await deck.evaluate(() => window.pressed.filter(Boolean))).toEqual(['Deny']);
  await allow.click();
  await allow.waitFor({ state: 'detached' });
});
