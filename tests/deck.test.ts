import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { goToSlide, slideOf } from './support/deck.ts';
import {
  axeViolations,
  onCleanUp,
  openPhone,
  openProjector,
  runLectern,
  serveFolder,
  tempFolder,
} from './support/index.ts';

const LONG_CODE = Array.from(
  { length: 30 },
  (_, line) => `const line${line} = '${'x'.repeat(line ? 5 : 110)}';`,
).join('\n');

const LECTURE = `# Start

[A link](https://example.com)

---

## Lines

\`\`\`ts {1|2}
const first = 1;
const second = 2;
\`\`\`

---

## Board

<Board />

---

## Long code

Some words above it.

\`\`\`ts
${LONG_CODE}
\`\`\`

---

## Fin de la leçon
`;

let url;

beforeAll(async () => {
  const out = join(tempFolder(), 'site');
  const { stderr, exitCode } = await runLectern([
    'build',
    tempFolder({ 'slides/one.mdx': LECTURE }),
    '--out',
    out,
  ]);
  expect(exitCode, stderr).toBe(0);
  url = `${(await serveFolder(out, '/')).url}one/slides/`;
});

const openDeck = (hash = '', open = openProjector) => open(url + hash);

test('the first slide shows and turns before any script file has come', async () => {
  const deck = await openProjector('about:blank');
  await deck.route('**/*.js', (route) => route.abort());
  await deck.goto(url);
  await deck.getByRole('heading', { name: 'Start', level: 2 }).waitFor();
  await deck.keyboard.press('ArrowRight');
  expect(await slideOf(deck)).toBe('lines');
});

test('while the page is still arriving, the first slide keeps its steps back', async () => {
  const out = join(tempFolder(), 'site');
  await runLectern([
    'build',
    tempFolder({ 'slides/one.mdx': '## Guess\n\n<Step>Seven</Step>\n' }),
    '--out',
    out,
  ]);
  const html = readFileSync(join(out, 'one/slides/index.html'), 'utf8');
  const stalling = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).write(html.split('</main>')[0]),
  ).listen(0, '127.0.0.1');
  onCleanUp(() => stalling.close().closeAllConnections());
  await once(stalling, 'listening');
  const deck = await openProjector('about:blank');
  await deck.goto(`http://127.0.0.1:${stalling.address().port}/`, { waitUntil: 'commit' });
  await deck.getByRole('heading', { name: 'Guess', level: 2 }).waitFor();
  await deck.getByText('Seven').waitFor({ state: 'attached' });
  expect(await deck.getByText('Seven').isVisible()).toBe(false);
});

test('a deck that is never painted, as in a hidden tab, still loads the rest of itself', async () => {
  const deck = await openProjector('about:blank');
  await deck.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await deck.goto(url);
  await expect.poll(() => deck.locator('.reveal.ready').count()).toBe(1);
});

test('the theme’s fonts follow the first slide', async () => {
  const deck = await openDeck();
  const loaded = () =>
    deck.evaluate(() =>
      [...document.fonts].filter((face) => face.status === 'loaded').map((face) => face.family),
    );
  await expect.poll(loaded).toEqual(expect.arrayContaining(['Bricolage Grotesque', 'Instrument Sans']));
});

test('lit lines step forward and back, and the address follows the slide', async () => {
  const deck = await openDeck('#/lines');
  const lit = () => deck.locator('.present .lit').allTextContents();
  expect(await lit()).toEqual(['const first = 1;']);
  await deck.keyboard.press('Space');
  expect(await lit()).toEqual(['const second = 2;']);
  await deck.keyboard.press('ArrowRight');
  await expect.poll(() => deck.url()).toBe(`${url}#/board`);
  await deck.keyboard.press('ArrowLeft');
  expect(await lit()).toEqual(['const second = 2;']);
});

test('an address that is typed in wins over a move in the same instant', async () => {
  const deck = await openDeck();
  const typeDuringMove = (hash) =>
    deck.evaluate((typed) => {
      location.hash = typed;
      window.booted.navigator.machine.show({ slide: 'lines', step: 0 });
    }, hash);
  await typeDuringMove('#/board');
  await expect.poll(() => slideOf(deck)).toBe('board');
  await Promise.all([deck.waitForEvent('load'), typeDuringMove('#screen=token')]);
  expect(await deck.evaluate(() => window.booted.screenToken)).toBe('token');
});

test('a phone keeps a deep link, accents included', async () => {
  expect(await slideOf(await openDeck('#/fin-de-la-leçon', openPhone))).toBe('fin-de-la-leçon');
});

test('long code fits', async () => {
  const deck = await openDeck('#/long-code');
  const clipped = () =>
    deck
      .locator('.present :is(.content, pre)')
      .evaluateAll(
        (boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
            .length,
      );
  await expect.poll(clipped).toBe(0);
});

test('typing never turns a slide or blacks it out, and Page Down always turns it', async () => {
  const deck = await openDeck('#/board');
  await deck.getByRole('button', { name: 'Answer as a student' }).click();
  const message = deck.getByRole('textbox', { name: 'Message' });
  await message.click();
  await deck.keyboard.type('b o b.');
  await deck.keyboard.press('ArrowLeft');
  expect([await slideOf(deck), await message.inputValue()]).toEqual(['board', 'b o b.']);
  await deck.getByRole('button', { name: 'Post', exact: true }).click();
  await deck.locator('.present').getByText('b o b.').waitFor();
  await message.press('PageDown');
  expect(await slideOf(deck)).toBe('long-code');
});

test('a clicker’s other keys black out, come back, and never reload', async () => {
  const deck = await openDeck();
  await deck.evaluate(() => (window.stillHere = true));
  for (const [on, off] of [
    ['b', 'b'],
    ['.', 'Escape'],
  ]) {
    await deck.keyboard.press(on);
    await deck.locator('.blackout').waitFor();
    await deck.keyboard.press(off);
    await deck.locator('.blackout').waitFor({ state: 'detached' });
  }
  await deck.keyboard.press('F5');
  await expect
    .poll(() => deck.evaluate(() => window.stillHere && document.fullscreenElement !== null))
    .toBe(true);
});

test('a double click repeats on a plain button, and counts once on one that submits, toggles or says so', async () => {
  const deck = await openDeck();
  await deck.evaluate(() => {
    const box = document.createElement('div');
    box.style = 'position: fixed; inset: 0; z-index: 9';
    box.innerHTML =
      '<button>More</button><form><button>Send</button></form><button aria-pressed="false">Like</button>' +
      '<button data-once>Reset</button>';
    window.pressed = [];
    box.onclick = (event) => {
      event.preventDefault();
      window.pressed.push(event.target.textContent);
    };
    document.body.append(box);
  });
  for (const name of ['More', 'Send', 'Like', 'Reset']) await deck.getByRole('button', { name }).dblclick();
  expect(await deck.evaluate(() => window.pressed)).toEqual(['More', 'More', 'Send', 'Like', 'Reset']);
});

test('the overview and the list of keys work by keyboard', async () => {
  const deck = await openDeck();
  await deck.keyboard.press('?');
  await deck.getByRole('dialog').getByText('Blackout').waitFor();
  expect(await axeViolations(deck)).toEqual([]);
  await deck.keyboard.press('Escape');
  await deck.getByRole('dialog').waitFor({ state: 'detached' });
  await deck.keyboard.press('o');
  await deck.getByRole('dialog', { name: 'Overview' }).waitFor();
  expect(await axeViolations(deck)).toEqual([]);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await deck.keyboard.press(key);
  expect(await slideOf(deck)).toBe('board');
  // A lecturer with only a clicker is not left behind an overlay.
  await deck.keyboard.press('?');
  await deck.getByRole('dialog', { name: 'Keys' }).waitFor();
  await deck.keyboard.press('PageDown');
  await deck.getByRole('dialog').waitFor({ state: 'detached' });
  expect(deck.problems).toEqual([]);
});

test('an overlay that is opened just as another closes stays open', async () => {
  const deck = await openDeck();
  await deck.keyboard.press('?');
  await deck.getByRole('dialog').evaluate(
    (keys) =>
      new Promise((closed) => {
        keys.addEventListener('close', closed);
        keys.close();
        dispatchEvent(new KeyboardEvent('keydown', { key: 'o' }));
      }),
  );
  expect(await deck.getByRole('dialog', { name: 'Overview' }).count()).toBe(1);
});

test('a screen reader meets no application role, and Tab stays out of hidden slides', async () => {
  const deck = await openDeck();
  await goToSlide(deck, 'fin-de-la-leçon');
  expect(await deck.locator('[role=application]').count()).toBe(0);
  for (let presses = 0; presses < 8; presses++) {
    await deck.keyboard.press('Tab');
    expect(await deck.evaluate(() => document.activeElement.closest('.slide:not(.present)'))).toBeNull();
  }
});

test('a swipe takes the next step', async () => {
  const deck = await openDeck('#/lines', openPhone);
  const touch = await deck.context().newCDPSession(deck);
  async function swipeLeft() {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 200 }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 100, y: 200 }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipeLeft();
  await expect.poll(() => deck.locator('.present .lit').allTextContents()).toEqual(['const second = 2;']);
  await swipeLeft();
  await expect.poll(() => deck.url()).toBe(`${url}#/board`);
});
