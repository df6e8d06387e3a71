import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { isAt, press, sees } from './fixtures/console/course.ts';
import { picture } from './fixtures/pictures.ts';
import {
  atRest,
  axeViolations,
  joinAsPresenter,
  joinAsStudent,
  openPage,
  openPhone,
  openProjector,
  openRecorded,
  panelOverflow,
  runLectern,
  serveFolder,
  startClass,
  tempFolder,
} from './support/index.ts';

const STEPS = ['Resolve the name', 'Connect', 'Shake hands', 'Ask for the page'];
const SERIES = Array.from({ length: 10 }, (_, power) => `c_${power}t^${power}`).join('+');
const PICTURES = ['teal', 'plum', 'gold'].map((colour) => `- ![In ${colour}](${colour}.svg)`).join('\n');

const SLIDES = {
  Delay: '<Estimate answer={73.25} within={0.5} unit="ms">\nBecause of distance.\n</Estimate>',
  Header: '<ShortAnswer answer="Zeitstempel">\nBecause of clocks.\n</ShortAnswer>',
  Steps: `<Order>\n${STEPS.map((step) => `1. ${step}`).join('\n')}\n\nBecause of need.\n</Order>`,
  Bug: '<Point answer={3}>\n```js\nlet a = 1;\n\nlet b = a / 0;\n```\n\nBecause of zero.\n</Point>',
  Place: '<Point answer={{ x: 77.125, y: 25 }}>\n![A field](teal.svg)\n\nBecause of shade.\n</Point>',
  Colours: `<Vote>\n${PICTURES}\n</Vote>`,
  Series: `<Vote>\n- $${SERIES}$\n- $\\sqrt{${SERIES}}$\n</Vote>`,
};

const FILES = {
  'slides/one.mdx': [
    '---\ndate: 2020-03-04\n---\n\n# Start',
    ...Object.entries(SLIDES).map(([title, tag]) => `## ${title}\n\n${tag}`),
  ].join('\n\n---\n\n'),
  ...Object.fromEntries(
    ['teal', 'plum', 'gold'].map((colour) => [`slides/${colour}.svg`, picture(colour, 1600, 1200)]),
  ),
};

let hall, presenter, deck, phone;

async function show(title) {
  await presenter.command({ name: 'goto', slide: title.toLowerCase(), step: 0 });
  await isAt(phone, title);
}

async function expectUsable() {
  expect([
    ...(await axeViolations(phone, '.widget')),
    ...(await axeViolations(deck, '.present .widget')),
  ]).toEqual([]);
  expect(await panelOverflow(phone)).toBe(0);
}

/** Checks that neither page has been sent any of `secrets`, clicks on, and finds them by the same search. */
async function reveal(...secrets) {
  await sees(phone, 'Answer saved');
  await expectUsable();
  const found = async () =>
    (await Promise.all([phone.received(), deck.received()])).flatMap((text) =>
      secrets.map((secret) => text.includes(secret)),
    );
  expect(await found()).not.toContain(true);
  expect(await hall.api('GET', '/api/answers/one')).not.toHaveProperty(presenter.stage.value.slide);
  await deck.keyboard.press('PageDown');
  await sees(deck, secrets[0]);
  await sees(phone, secrets[0]);
  expect(await found()).not.toContain(false);
  await expectUsable();
}

/** Puts the steps in order with the keyboard alone. */
async function sortSteps(page) {
  for (const step of STEPS.toReversed()) {
    await page.getByRole('button', { name: `Move up: ${step}` }).focus();
    for (let presses = 1; presses < STEPS.length; presses++) await page.keyboard.press('Enter');
  }
}

beforeAll(async () => {
  hall = await startClass({ files: FILES });
  presenter = await joinAsPresenter(hall);
  deck = await openRecorded(openProjector, hall.links.present);
  phone = await openRecorded(openPhone, hall.links.join, { viewport: { width: 375, height: 667 } });
  await isAt(phone, 'Start');
});

test('an estimate says how it was read, and a draft outlasts a reload', async () => {
  await show('Delay');
  const box = phone.getByRole('textbox', { name: 'Your answer' });
  await box.fill('about 70');
  await press(phone, 'Send');
  await sees(phone, 'That is not a number');
  await box.fill('73,5');
  await sees(phone, 'Read as 73.5 ms');
  await phone.reload();
  await sees(phone, 'Press Send');
  await box.press('Enter');
  await reveal('Because of distance', '"value":73.25', '"median"');
  await sees(phone, 'That’s right');
  await deck.getByRole('img', { name: /^Histogram of 1, 1 near/ }).waitFor();
});

test('a short answer is accepted from the projector, and another is hidden there', async () => {
  await show('Header');
  await (await joinAsStudent(hall)).act('header', 'answer', { text: '<b>Nonsense</b>' });
  await phone.getByRole('textbox', { name: 'Your answer' }).fill('Timestamp');
  await press(phone, 'Send');
  await reveal('Because of clocks', 'Zeitstempel', 'ZEITSTEMPEL', 'Nonsense');
  await sees(phone, 'Not quite');
  await press(deck, 'Accept Timestamp');
  await sees(phone, 'That’s right');
  await press(deck, 'Hide <b>Nonsense</b>');
  await phone.getByText('Nonsense').waitFor({ state: 'detached' });
});

test('steps are put in order by a drag, a tap and the keyboard', async () => {
  await show('Steps');
  const rows = phone.getByRole('list', { name: 'Your order' }).locator('bdi');
  await rows.first().waitFor();
  await atRest(phone);
  const [first, second, third, fourth] = await rows.allInnerTexts();
  const handleAt = async (place) => {
    const { x, y } = await phone.locator('.order-handle').nth(place).boundingBox();
    return [{ x: x + 10, y: y + 35 }];
  };
  const devtools = await phone.context().newCDPSession(phone);
  const touch = (type, touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await handleAt(0));
  for (const place of [1, 2]) await touch('touchMove', await handleAt(place));
  await touch('touchEnd', []);
  await expect.poll(() => rows.allInnerTexts()).toEqual([second, third, first, fourth]);
  await phone.getByRole('button', { name: `Move up: ${fourth}` }).dblclick();
  expect(await rows.allInnerTexts()).toEqual([second, third, fourth, first]);

  await sortSteps(phone);
  await phone.getByRole('button', { name: 'Send' }).tap();
  await reveal(
    'Because of need',
    '"inPlace":[',
    `"right":${JSON.stringify(presenter.activity('steps').value.view.preview.right)}`,
  );
  await sees(phone, 'That’s right');
});

test('a line is chosen as a radio button', async () => {
  await show('Bug');
  await phone.getByRole('radio', { name: 'Line 1 let a = 1;' }).tap();
  await phone.keyboard.press('ArrowDown');
  await reveal('Because of zero', '"right":[3]', '"counts":[0,0,1]');
  await sees(phone, 'That’s right');
});

test('a place is tapped, and moved with the keyboard', async () => {
  await show('Place');
  const field = phone.getByRole('img', { name: 'A field' });
  await field.evaluate((image) => image.decode());
  const { width, height } = await field.boundingBox();
  await field.tap({ position: { x: 0.7 * width, y: 0.25 * height } });
  await phone.getByRole('slider', { name: 'Across' }).press('ArrowRight');
  await reveal('Because of shade', '77.125', '"spots":[[');
  await sees(phone, 'That’s right');
  await sees(phone, '71% across, 25% down');
  const map = deck.getByRole('img', { name: 'Heat map. Top right of the picture: 1' });
  const opacityAt = (canvas, [x, y]) =>
    canvas.getContext('2d').getImageData(x * canvas.width, y * canvas.height, 1, 1).data[3];
  await expect.poll(() => map.evaluate(opacityAt, [0.71, 0.25])).toBeGreaterThan(100);
  expect(await map.evaluate(opacityAt, [0.25, 0.71])).toBe(0);
});

test('pictures all fit on the projector, and a long formula can all be read on a phone', async () => {
  await show('Colours');
  await phone.getByRole('radio', { name: 'In plum' }).tap();
  await sees(deck, '1 voted');
  for (const colour of ['teal', 'plum', 'gold']) {
    const image = deck.getByRole('img', { name: `In ${colour}` });
    await image.evaluate((each) => each.decode());
    const { x, y, width, height } = await image.boundingBox();
    expect([x + width < 1280, y + height < 660, height > 250]).toEqual([true, true, true]);
  }
  await expectUsable();

  await show('Series');
  const fits = (option) => option.scrollWidth <= option.clientWidth || getComputedStyle(option).overflowX;
  const options = phone.locator('.choice bdi');
  await expect
    .poll(() => Promise.all([0, 1].map((index) => options.nth(index).evaluate(fits))))
    .toEqual([true, 'auto']);
  await expectUsable();
});

test('a vote on the spot with a right answer takes two clicks to leave, and can be reopened', async () => {
  const desk = await openPage(hall.links.console);
  await desk.getByText('Vote on the spot').click();
  await desk.getByLabel('Question').fill('Is GET safe?');
  await desk.getByLabel('Right answer').selectOption('Yes');
  await desk.getByRole('button', { name: 'Start vote' }).dblclick();
  await phone.getByRole('radio', { name: 'Yes' }).tap();
  await sees(deck, '1 answered');
  expect(await deck.locator('.slides > .present').isVisible()).toBe(false);
  for (const key of ['PageUp', 'PageDown']) await deck.keyboard.press(key);
  await sees(phone, 'That’s right');
  await deck.keyboard.press('PageDown');
  await isAt(phone, 'Series');
  await deck.locator('.slides > .present').waitFor();
  await press(desk, 'Reopen');
  await isAt(deck, 'Is GET safe?');
  await sees(deck, '1 answered');
  expect([...desk.problems, ...deck.problems, ...phone.problems]).toEqual([]);
  await desk.close();
});

test('after the class each kind is in the export and the published results, and is a self-test', async () => {
  const { id } = presenter.classInfo.value;
  await hall.api('PUT', `/api/classes/${id}/publication`, { items: [] });
  await hall.api('POST', `/api/classes/${id}/end`);
  const out = join(tempFolder(), 'site');
  const [{ stdout }] = await Promise.all([
    runLectern(['export', '--data', hall.data]),
    runLectern(['build', hall.dir, '--data', hall.data, '--out', out]),
  ]);
  for (const label of ['73.25 ± 0.5 ms', 'Timestamp', STEPS.join(' → '), 'The right place', 'Yes']) {
    expect(stdout).toContain(`${label},1,true`);
  }

  const page = await openPage(`${(await serveFolder(out)).url}one/`);
  await sees(page, '73.25 ± 0.5 ms: 1 answer');
  expect(await page.content()).not.toMatch(/Timestamp|Nonsense/);
  const type = (text) => (form) => form.getByRole('textbox', { name: 'Your answer' }).fill(text);
  for (const [slide, answer, verdict] of [
    ['delay', type('1e3'), /Not quite/],
    ['header', type('zeitstempel!'), /That’s right/],
    ['steps', () => sortSteps(page), /That’s right/],
    ['bug', (form) => form.getByRole('radio').first().check(), /Not quite/],
    ['place', (form) => form.getByRole('img').click(), /Not quite/],
  ]) {
    const slot = page.locator(`[data-widget="${slide}"]`);
    await slot.scrollIntoViewIfNeeded();
    const form = slot.locator('.solo-activity:not([inert]) form');
    await form.waitFor();
    await answer(form);
    await form.getByRole('button', { name: 'Check my answer' }).click();
    await form.getByRole('status').filter({ hasText: verdict }).filter({ hasText: 'Because of' }).waitFor();
  }
  expect([...(await axeViolations(page, '.widget')), ...page.problems]).toEqual([]);
});
