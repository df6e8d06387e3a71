import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { DOUBLE_TAP_MS } from '../../src/site/page/double-taps.ts';
import { cleanUp, joinAsPresenter, joinAsStudent, startClass, vote } from '../support/index.ts';
import { openFirefox, openWebKit } from '../support/other-browsers.ts';
import { proxyToClass } from '../support/socks.ts';

const LECTURE = `# Caching

<Welcome />

---

## Which one?

<Slide id="pick" />

<Vote id="first">
- Polling
- Sockets
</Vote>

<Notes>Only the lecturer reads this.</Notes>

---

## Sum

\`\`\`js run
console.log('The sum is', 20 + 22);
\`\`\`

---

## Snake

\`\`\`python run
print('The product is', 6 * 7)
\`\`\`

---

## Eviction

The oldest entry goes, with $p = \\frac{1}{n}$.
`;

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('in %s', (_, openBrowser) => {
  let hall, browser, presenter, doubleClickOver;
  const poll = (read) => expect.poll(read, { timeout: 45_000 });
  const inPage = (script, ...args) => poll(() => browser.evaluate(script, ...args));
  const toShow = (text) => inPage(() => document.body.innerText).toContain(text);
  const toHave = (selector) =>
    inPage((wanted) => document.querySelector(wanted) !== null, selector).toBe(true);
  const classIsAt = (slide) => poll(() => presenter.stage.value.slide).toBe(slide);
  const moveClassTo = (slide) => presenter.command({ name: 'goto', slide, step: 0 });

  async function open(url) {
    // Without this, two addresses that differ only after the # would be one page.
    await browser.goto('about:blank');
    await browser.goto(url);
  }

  /** With the real mouse, once the element is what lies under it. */
  async function click(selector, text = '') {
    function middleOf(wanted, words) {
      const shown = [...document.querySelectorAll(wanted)].filter((each) => each.offsetParent);
      const element = shown.find((each) => each.textContent.includes(words));
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const point = { x: left + width / 2, y: top + height / 2 };
      if (!element.contains(document.elementFromPoint(point.x, point.y)))
        throw new Error(`${wanted} is covered.`);
      return point;
    }
    // Two quick clicks in one place are a double click, which counts once, though the slide has changed.
    await doubleClickOver;
    await browser.drag([await vi.waitFor(() => browser.evaluate(middleOf, selector, text), 45_000)]);
    doubleClickOver = sleep(DOUBLE_TAP_MS + 100);
  }

  async function type(text) {
    for (const key of text) await browser.press(key);
  }

  beforeAll(async () => {
    hall = await startClass({ files: { 'slides/one.mdx': LECTURE } });
    browser = await openBrowser(await proxyToClass(Number(new URL(hall.origin).port)));
    presenter = await joinAsPresenter(hall, 'pick');
  });
  afterAll(cleanUp);

  test('a student types the code on plain http, votes, and still has the vote after a reload', async () => {
    await open(hall.links.join.replace(/#.*/, ''));
    expect(await browser.evaluate(() => isSecureContext)).toBe(false);
    await click('input');
    await type(hall.code.toLowerCase());
    await browser.press('Enter');
    await click('label', 'Sockets');
    await toShow('Vote saved');

    await open(hall.links.join);
    await inPage(() => document.querySelector('input:checked')?.closest('label').innerText).toContain(
      'Sockets',
    );
    await inPage(() => getComputedStyle(document.documentElement).backgroundColor).toBe('rgb(250, 247, 241)');
    await moveClassTo('eviction');
    await toShow('The oldest entry goes');
  });

  test('the deck shows votes, and its keys move the class and switch the theme', async () => {
    await moveClassTo('pick');
    await open(hall.links.present);
    await toHave('.reveal.ready .present[data-slide="pick"]');
    await vote(await joinAsStudent(hall), 'first', 0);
    await toShow('2 voted');
    await browser.press('ArrowRight');
    await classIsAt('sum');
    await browser.press('t');
    await inPage(() => getComputedStyle(document.querySelector('.present h2')).color).toBe(
      'rgb(243, 240, 233)',
    );
  });

  test('JavaScript and Python run on a slide', async () => {
    await click('.present button', 'Run');
    await toShow('The sum is 42');
    await moveClassTo('snake');
    await toHave('.present[data-slide="snake"]');
    await click('.present button', 'Run');
    await toShow('The product is 42');
  });

  test('the pen draws a stroke, which is there after a reload', async () => {
    await moveClassTo('eviction');
    await toHave('.present[data-slide="eviction"]');
    await browser.press('d');
    await toHave('.ink-surface');
    await browser.drag([300, 400, 500, 600].map((x) => ({ x, y: 200 + x / 4 })));
    await poll(() => presenter.stage.value.layers).toHaveProperty('ink');
    await toHave('.ink-strokes path');
    await open(hall.links.screen);
    await toHave('.ink-strokes path');
  });

  test('the console has the notes and a preview, and moves the class', async () => {
    await moveClassTo('pick');
    await open(hall.links.console);
    await toShow('Only the lecturer reads this.');
    await inPage(
      () => document.querySelector('iframe').contentDocument.querySelector('.present').innerText,
    ).toContain('2 voted');
    await toShow('Sockets: 1 vote');
    await click('button', 'Next');
    await classIsAt('sum');
  });

  test('the reading page has maths, code that runs, and search', async () => {
    await open(`${hall.links.site}one/`);
    await inPage(() => document.querySelector('math mfrac').getBoundingClientRect().height).toBeGreaterThan(
      10,
    );
    await browser.evaluate(() => document.getElementById('sum').scrollIntoView({ behavior: 'instant' }));
    await click('button:enabled', 'Run');
    await toShow('The sum is 42');
    await click('input[type="search"]');
    await type('oldest');
    await toHave('.search-hit');
  });
});
