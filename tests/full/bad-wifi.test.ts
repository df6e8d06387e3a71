import { afterEach, beforeAll, expect, test } from 'vitest';
import { isAt, press, sees } from '../fixtures/console/course.ts';
import { badWifi } from '../support/bad-wifi.ts';
import { joinAsPresenter, openPhone, startClass } from '../support/index.ts';

// Three phones go through one lecture, in order. Each has an option and posts of its own, so the room's report
// shows whose were stored. Whatever a phone says, whenever it changes, is checked against that report.
const NAMES = ['Red', 'Green', 'Blue'];
const options = (mark) => NAMES.map((name, index) => `- ${mark(index)}${name}`).join('\n');
const question = (id, more = '') =>
  `## ${id}\n\n<Question id="${id}" ${more}>\n${options((index) => (index ? '[ ] ' : '[x] '))}\n</Question>`;
const slides = [
  '# Start',
  `## poll\n\n<Vote id="poll">\n${options(() => '')}\n</Vote>`,
  question('quiz'),
  question('passed'),
  '## Between',
  question('last'),
];

let hall, presenter, phones, red, green, blue;
const untruths = [];
const checks = [];

const show = (slide, step = 0) => presenter.command({ name: 'goto', slide, step });
const everyone = (work) => Promise.all(phones.map(work));
const choose = ({ page, name }) => page.getByRole('radio', { name }).tap();
const says = (phone, text) => sees(phone.page, text);
const isLive = (phone) => says(phone, /^Live$/);

async function stored(activity, label) {
  const { results } = await hall.api('GET', `/api/classes/${presenter.classInfo.value.id}`);
  const rows = results.filter((result) => result.activity === activity).flatMap((result) => result.rows);
  return rows.filter((row) => row.label === label && (activity === 'board' || row.count > 0)).length;
}

async function check(phone, { title, text, live, posts }) {
  const untrue = (what) => untruths.push(`${phone.name} ${what}:\n${text}`);
  if (live && !phone.wasLive && !phone.wifi.isUp) untrue('went live with no network');
  phone.wasLive = live;
  if (/Vote saved|That’s right|Not quite/.test(text) && !(await stored(title, phone.name)))
    untrue('claimed a vote that the room lacks');
  if (/too late|of yours was counted/.test(text) && (await stored(phone.chose, phone.name)))
    untrue('disowned a vote that the room has');
  if (/of yours was counted/.test(text) && phone.chose === title) untrue('forgot an answer');
  for (const post of posts)
    if (!(await stored('board', post))) untrue(`showed “${post}”, which the room lacks`);
}

function reportEveryChange() {
  new MutationObserver(() =>
    window.said({
      title: document.querySelector('.slide-title')?.textContent,
      text: document.body.innerText,
      live: document.querySelector('.phone-status')?.textContent === 'Live',
      posts: [...document.querySelectorAll('ol.board-posts p')].map((post) => post.textContent),
    }),
  ).observe(document, { childList: true, characterData: true, subtree: true });
}

async function arrive(slide) {
  await show(slide);
  await everyone(({ page }) => isAt(page, slide));
  await everyone(({ page }) => page.getByRole('radio').first().waitFor());
  for (const phone of phones) phone.chose = slide;
}

async function post({ page }, text) {
  await page.getByRole('textbox').fill(text);
  await press(page, 'Post');
}

beforeAll(async () => {
  hall = await startClass({ files: { 'slides/one.mdx': slides.join('\n\n---\n\n') } });
  presenter = await joinAsPresenter(hall, 'start');
  phones = [red, green, blue] = await Promise.all(
    NAMES.map(async (name, index) => {
      const page = await openPhone('about:blank', { viewport: { width: index ? 375 : 320, height: 640 } });
      const phone = { name, page, wifi: await badWifi(hall.origin) };
      await page.exposeFunction('said', (what) => void checks.push(check(phone, what)));
      await page.addInitScript(reportEveryChange);
      await page.goto(phone.wifi.through(hall.links.join));
      return phone;
    }),
  );
  await everyone(isLive);
});

afterEach(async () => {
  expect(checks.length).toBeGreaterThan(0);
  await Promise.all(checks.splice(0));
  expect(untruths).toEqual([]);
});

test('a vote is saved only once the room has it, and a stalled phone stops saying that it is live', async () => {
  await arrive('poll');
  green.wifi.stall('up', 'down');
  blue.wifi.cut();
  await says(blue, 'Offline');
  await everyone(choose);
  await says(red, 'Vote saved');
  await says(green, 'No answer. Waiting…');
  await says(blue, 'Not sent yet');
  expect(await everyone(({ name }) => stored('poll', name))).toEqual([1, 0, 0]);

  green.wifi.mend();
  await says(green, 'Vote saved');
  await isLive(green);
  // The vote is still open when the class has moved on, so it counts.
  await show('between');
  blue.wifi.mend();
  await says(blue, 'What you sent earlier has been saved');
  expect(await everyone(({ name }) => stored('poll', name))).toEqual([1, 1, 1]);
});

test('across a reveal, an answer that got through counts and one that did not came too late', async () => {
  await arrive('quiz');
  green.wifi.stall('down');
  blue.wifi.stall('up', 'down');
  await everyone(choose);
  await says(red, 'Vote saved');
  await expect.poll(() => stored('quiz', 'Green')).toBe(1);
  for (const { wifi } of [green, blue]) wifi.cut();
  await show('quiz', 1);
  for (const { wifi } of [green, blue]) wifi.mend();
  await says(red, 'That’s right');
  await says(green, 'Not quite');
  await says(blue, 'too late');
  expect(await everyone(({ name }) => stored('quiz', name))).toEqual([1, 1, 0]);
});

test('on the next slide, and after a reload, a phone still says that its answer came too late', async () => {
  await arrive('passed');
  for (const { wifi } of [green, blue]) wifi.cut();
  await everyone(choose);
  await says(red, 'Vote saved');
  await blue.page.goto('about:blank');
  await show('passed', 1);
  await show('between');
  for (const { wifi } of [green, blue]) wifi.mend();
  await blue.page.goto(blue.wifi.through(hall.links.join));
  for (const phone of [green, blue]) {
    await isAt(phone.page, 'Between');
    await says(phone, 'too late');
    await press(phone.page, 'OK');
  }
});

test('a post is on the board once, and until then says that it is not', async () => {
  await everyone(({ page }) => page.getByRole('tab', { name: 'Board' }).tap());
  await everyone((phone) => says(phone, 'No posts yet'));
  green.wifi.stall('down');
  blue.wifi.cut();
  await everyone((phone) => post(phone, `From ${phone.name}`));
  await says(red, 'From Green');
  await says(green, 'Sending…');
  await says(blue, 'Not sent yet');
  green.wifi.cut();
  await says(green, 'Offline');
  for (const { wifi } of [green, blue]) wifi.mend();
  const rows = ({ page }) => page.locator('.board-post').count();
  await expect.poll(() => everyone(rows)).toEqual([3, 3, 3]);
  expect(await everyone(({ name }) => stored('board', `From ${name}`))).toEqual([1, 1, 1]);
});

test('an idle phone finds out by itself that its line is dead, and comes back', async () => {
  red.wifi.stall('up', 'down');
  await says(red, 'No answer. Waiting…');
  await says(red, 'Offline');
  red.wifi.mend();
  await isLive(red);
});

test('an answer that is still unsent when the class ends is owned up to', async () => {
  await everyone(({ page }) => page.getByRole('tab', { name: 'Now' }).tap());
  await arrive('last');
  blue.wifi.cut();
  await everyone(choose);
  for (const phone of [red, green]) await says(phone, 'Vote saved');
  await hall.api('POST', `/api/classes/${presenter.classInfo.value.id}/end`);
  blue.wifi.mend();
  await everyone((phone) => says(phone, 'The class has ended'));
  await says(blue, 'too late');
});
