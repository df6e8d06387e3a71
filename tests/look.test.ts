import { beforeAll, expect, test } from 'vitest';
import { openForPrint } from '../src/server/pdf/open.ts';
import { goToSlide } from './support/deck.ts';
import {
  atRest,
  joinAsPresenter,
  openPhone,
  openProjector,
  scrollsSideways,
  startClass,
} from './support/index.ts';

const LECTURE = `## Full

<Steps>
${'- A point that takes a line\n'.repeat(24)}</Steps>

<style>
  h2 { color: rgb(0, 90, 0) }
  button, label, input, nav, dialog { display: none !important }
  .wide { position: fixed; width: 1100px; background: rgb(255, 230, 230) }
</style>

---

## Long code

\`\`\`text {1|58} lines
${'a line\n'.repeat(60)}\`\`\`

---

## Styled

<p class="wide">A box</p>

<Vote>
- Yes
- No
</Vote>

---

<Slide id="before" transition="slide" autoAnimate />

Moves

---

<Slide id="after" transition="slide" autoAnimate />

## New

Moves

---

<Slide id="last" transition="slide" />

The end
`;

let hall, url;

beforeAll(async () => {
  hall = await startClass({ files: { 'slides/one.mdx': LECTURE } });
  url = new URL('/one/slides/', hall.links.join).href;
});

const fitOf = (slide) => slide.evaluate(({ style }) => Number(style.getPropertyValue('--fit')));
const styleOf = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element)[property], name);

/** Notes the property of each CSS transition that starts, with the slide that it is on. */
function watchTransitions(deck) {
  return deck.evaluateHandle(() => {
    const seen = [];
    addEventListener('transitionrun', ({ target, propertyName }) =>
      seen.push(`${target.closest('.slide')?.dataset.slide} ${target.localName} ${propertyName}`),
    );
    return seen;
  });
}

test('a full first slide is shrunk before any script file has come', async () => {
  const deck = await openProjector('about:blank');
  await deck.route('**/*.js', (route) => route.abort());
  await deck.goto(url);
  await expect.poll(() => fitOf(deck.locator('.slides > .present'))).toBeGreaterThan(0.3);
  const last = await deck.locator('.present li').last().boundingBox();
  expect(last.y + last.height).toBeLessThan(670);
});

test('it is shrunk alike in the deck, the overview and print, and long code scrolls only on a screen', async () => {
  const print = await openProjector('about:blank');
  await openForPrint(print, url);
  await print.locator('[data-slide=long-code][style*="--fit"]').waitFor();
  const printed = await fitOf(print.locator('[data-slide=full]'));
  expect(await print.locator('[data-scrolls]').count()).toBe(0);

  const deck = await openProjector(url);
  await expect.poll(() => fitOf(deck.locator('.slides > .present'))).toBe(printed);
  expect(await styleOf(deck.locator('.present h2'), 'color')).toBe('rgb(0, 90, 0)');
  await deck.keyboard.press('o');
  await expect.poll(() => fitOf(deck.locator('.thumbnail [data-slide=full]'))).toBe(printed);
  await deck.getByRole('button', { name: 'Long code' }).click();

  await deck.keyboard.press('ArrowRight');
  const isInView = (line) => {
    const [{ top, bottom }, box] = [line, line.closest('pre')].map((each) => each.getBoundingClientRect());
    return top >= box.top && bottom <= box.bottom && line.matches(':nth-child(58)');
  };
  await expect.poll(() => deck.locator('.present .lit').evaluate(isInView)).toBe(true);
  expect([await fitOf(deck.locator('.slides > .present')), deck.problems]).toEqual([0, []]);
});

test('a phone keeps a lecture’s colours, but neither its widths nor its rules for buttons', async () => {
  await joinAsPresenter(hall, 'styled');
  const phone = await openPhone(hall.links.join);
  const box = phone.getByText('A box');
  await expect.poll(() => styleOf(box, 'backgroundColor')).toBe('rgb(255, 230, 230)');
  expect([await styleOf(box, 'position'), await scrollsSideways(phone)]).toEqual(['static', false]);
  await phone.getByRole('radio', { name: 'Yes' }).check();
  await phone.getByRole('button', { name: 'I’m lost' }).click();
  expect(phone.problems).toEqual([]);
});

test.each([
  ['no-preference', ['after p transform', 'last section transform']],
  ['reduce', []],
])('with %s for motion, slides and their parts move by %j', async (reducedMotion, moves) => {
  const deck = await openProjector(`${url}#/before`, { reducedMotion });
  const seen = await watchTransitions(deck);
  const moved = async () =>
    [...new Set(await seen.jsonValue())].filter((each) => /^(?:after p|last section) transform/.test(each));
  for (const id of ['after', 'last']) {
    await goToSlide(deck, id);
    await expect.poll(moved).toEqual(expect.arrayContaining(moves.filter((move) => move.startsWith(id))));
    // Auto-animate takes a frame to start, and a transition another to be told of.
    for (let frame = 0; frame < 2; frame++) await atRest(deck);
  }
  await deck.locator('[data-slide=after]').waitFor({ state: 'hidden' });
  expect(await moved()).toEqual(moves);
});

test('slides with transitions are printed flat, or each page would hold them all', async () => {
  const page = await openProjector(`${url}?print=pdf`);
  await page.locator('html.print').waitFor();
  expect(await styleOf(page.locator('.slides'), 'perspective')).toBe('none');
});
