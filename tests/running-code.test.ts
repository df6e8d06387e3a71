import { beforeAll, expect, test } from 'vitest';
import { RUNNING_CODE } from './fixtures/live-demos.ts';
import { goToSlide, slideOf } from './support/deck.ts';
import {
  axeViolations,
  openPage,
  openPhone,
  openProjector,
  runLectern,
  scrollsSideways,
  serveFolder,
  startClass,
  tempFolder,
} from './support/index.ts';

let hall, deck, phone;
const here = (page) => (page === deck ? page.locator('.present') : page);
const output = (page) => here(page).getByRole('log', { name: 'Output' });
const shows = (page, text) => output(page).getByText(text).waitFor({ timeout: 45_000 });
const button = (page, name) => here(page).getByRole('button', { name, exact: true });
const fetched = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
const runtimesOf = async (page) => (await fetched(page)).filter((name) => /\.(html|bin)$/.test(name));

async function runByClicker(slide) {
  await goToSlide(deck, slide);
  await button(deck, 'Run').waitFor();
  await deck.keyboard.press('PageDown');
}

async function retype(page, code) {
  await here(page).getByLabel('Code').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

beforeAll(async () => {
  hall = await startClass({ files: RUNNING_CODE });
  deck = await openProjector(hall.links.present);
  phone = await openPhone(hall.links.join);
});

test('the clicker runs the code, and phones see its output without loading a runtime', async () => {
  await phone.getByText('Nothing runs here.').waitFor();
  expect(await runtimesOf(deck)).toEqual([]);
  await runByClicker('sum');
  for (const page of [deck, phone]) await shows(page, 'sum 6 { of: 3 }');
  expect(await slideOf(deck)).toBe('sum');
  expect(await runtimesOf(phone)).toEqual([]);
  expect(await scrollsSideways(phone)).toBe(false);
  expect(await axeViolations(phone, '.run-code')).toEqual([]);
});

test('what the lecturer types reaches the phones, and outlasts a reload', async () => {
  await retype(deck, 'console.log("<b>typed</b>", typeof document, origin)');
  await deck.keyboard.press('ControlOrMeta+Enter');
  for (const page of [deck, phone]) await shows(page, '<b>typed</b> undefined null');
  await deck.reload();
  await shows(deck, '<b>typed</b>');
  await expect.poll(() => here(deck).getByLabel('Code').inputValue()).toContain('typeof document');
});

test('a student’s copy is their own, and reaches no network', async () => {
  await button(phone, 'Edit a copy').tap();
  await retype(phone, `await fetch("${hall.origin}/").catch(() => console.log("no network"))`);
  await button(phone, 'Run').tap();
  await shows(phone, 'no network');
  expect(await output(deck).innerText()).toContain('<b>typed</b>');
  await button(phone, 'Follow the lecturer').tap();
  await shows(phone, '<b>typed</b>');
  // So soon and in the same place, a tap would count as the second of a double one.
  await button(phone, 'Your copy').press('Enter');
  await expect.poll(() => phone.getByLabel('Code').inputValue()).toContain('fetch');
});

test('TypeScript runs, an error names its line, and the clicker works from inside the editor', async () => {
  await runByClicker('types');
  await shows(deck, 'ReferenceError: missing is not defined (line 3)');
  expect(await output(deck).innerText()).toMatch(/^42\n/);
  await here(deck).getByLabel('Code').focus();
  await deck.keyboard.press('PageDown');
  await expect.poll(() => slideOf(deck)).toBe('loop');
});

test('a loop can be stopped, and then run again', async () => {
  await deck.keyboard.press('PageDown');
  await shows(phone, 'spinning');
  await button(deck, 'Stop').click();
  await phone.getByText('Stopped').waitFor();
  await button(deck, 'Run').click();
  await phone.getByText('Running…').waitFor();
  await deck.keyboard.press('PageDown');
  await expect.poll(() => slideOf(deck)).toBe('snake');
});

test('Python runs, and its traceback starts at the code’s own line', async () => {
  await deck.keyboard.press('PageDown');
  await shows(phone, 'ZeroDivisionError');
  expect(await output(deck).innerText()).toMatch(/^\[0, 1, 4, 9\]\n\s*File "main.py", line 2/);
});

test('Python’s own tools find the code as they would in a terminal, and a second run is like the first', async () => {
  const code = (run) =>
    [
      'import doctest, io, logging, os, pickle, sys',
      'sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")',
      'class Point:',
      '    """>>> Point.x\n    1"""',
      '    x = 1',
      'logging.getLogger("app").addHandler(logging.StreamHandler(sys.stdout))',
      'logging.getLogger("app").warning("once")',
      'print(doctest.testmod().attempted, pickle.loads(pickle.dumps(Point())).x, os.listdir())',
      `with open("helper.py", "w") as file: file.write("RUN = ${run}")`,
      'import asyncio, helper',
      'async def linger():',
      '    try: await asyncio.sleep(999)',
      '    finally: print("left over")',
      'task = asyncio.create_task(linger())',
      'await asyncio.sleep(0)',
      'print("run", helper.RUN, end="")',
      'logging.disable()',
      'sys.exit(0)',
    ].join('\n');
  for (const run of [1, 2]) {
    await retype(deck, code(run));
    await button(deck, 'Run').click();
    await shows(deck, `run ${run}`);
    await button(deck, 'Run').waitFor();
    expect((await output(deck).innerText()).trim().split(/\n+/)).toEqual(['once', '1 1 []', `run ${run}`]);
  }
});

test('an HTML preview runs scripts only if its author says so, and never keeps the clicker', async () => {
  const preview = here(deck).frameLocator('iframe');
  await runByClicker('still');
  await preview.getByText('Quiet').click();
  expect(await preview.locator('body').innerText()).toBe('Quiet');
  await deck.keyboard.press('PageDown');
  await expect.poll(() => slideOf(deck)).toBe('scripted');
  await deck.keyboard.press('PageDown');
  await preview.getByText('Press').click();
  await shows(phone, 'pressed');
  await deck.keyboard.press('ArrowRight');
  await expect.poll(() => slideOf(deck)).toBe('end');
});

test('a reader runs code on a static site under a base path', async () => {
  const out = tempFolder();
  expect(await runLectern(['build', hall.dir, '--out', out, '--base', '/web/'])).toMatchObject({
    exitCode: 0,
  });
  const reader = await openPage(`${(await serveFolder(out, '/web/')).url}one/`);
  expect(await runtimesOf(reader)).toEqual([]);
  await reader.getByRole('button', { name: 'Run' }).first().click();
  await shows(reader, 'sum 6');
  expect(reader.problems).toEqual([]);
});
