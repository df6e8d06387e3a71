import { beforeAll, expect, test } from 'vitest';
import {
  axeViolations,
  openPhone,
  openProjector,
  scrollsSideways,
  startClass,
  week9Widgets,
} from './support/index.ts';

const files = {
  ...week9Widgets(),
  'course.yaml': `timeZone: Australia/Sydney
deadlines:
  - { title: Marks, at: '2026-10-09' }
  - { title: Project, at: '2026-11-09 12:00' }
`,
  'slides/one.mdx': `---
title: Diagrams
date: 2026-10-08
---

## Stream

<TransportScene script="sse" />

---

## Windows

<ContextWindows />

---

## Costs

<Costs />

---

## Deadlines

<Deadlines />
`,
};

let lecture;
beforeAll(async () => {
  lecture = await startClass({ files });
});

const address = (path) => new URL(path, lecture.links.site).href;
const live = (page) => page.locator('.walkthrough-live').filter({ visible: true }).first();
const caption = (page) => live(page).locator('[data-current]').textContent();
const counts = async (page) => (await live(page).locator('.scene-count').allTextContents()).join(' ');

async function openDeck(url, options) {
  const page = await openProjector(url, options);
  await live(page).waitFor();
  return page;
}

async function click(page, key, words) {
  await page.keyboard.press(key);
  await expect.poll(() => caption(page)).toContain(words);
}

/** Notes each message as it sets off. Seeking its animation makes this independent of the machine's speed. */
function watchJourneys(page) {
  return page.evaluate(() => {
    const seen = new WeakSet();
    window.journeys = [];
    new MutationObserver(() => {
      for (const arrow of document.querySelectorAll('[data-travelling]')) {
        if (seen.has(arrow)) continue;
        seen.add(arrow);
        const [end, start] = [0.99, 0].map((progress) => {
          for (const animation of arrow.getAnimations({ subtree: true })) {
            animation.currentTime = animation.effect.getTiming().duration * progress;
          }
          return arrow.querySelector('.scene-message').getBoundingClientRect();
        });
        const tabB = arrow.closest('.scene').querySelector('[data-part="b"] .scene-count').textContent;
        window.journeys.push({ label: arrow.textContent, x: end.x - start.x, y: end.y - start.y, tabB });
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

const journeys = (page) => page.evaluate(() => window.journeys.splice(0));

test('the clicker steps a diagram both ways, messages travel, and a phone follows', async () => {
  const deck = await openDeck(lecture.links.present);
  const phone = await openPhone(lecture.links.join, { viewport: { width: 320, height: 700 } });
  await live(phone).waitFor();
  for (const words of ['requests an event stream', 'separate request', 'inserts the row']) {
    await click(deck, 'PageDown', words);
  }
  for (const page of [deck, phone]) {
    await expect.poll(() => counts(page)).toBe('3 3 3 4');
    await watchJourneys(page);
  }

  await click(deck, 'PageDown', 'one event');
  for (const [page, along] of [
    [deck, 'x'],
    [phone, 'y'],
  ]) {
    await expect.poll(() => counts(page)).toBe('4 4 4 4');
    const events = await journeys(page);
    expect(events).toMatchObject(Array(3).fill({ label: 'data: #4', tabB: '3' }));
    for (const event of events) expect(event[along]).toBeLessThan(-50);
  }
  expect(await scrollsSideways(phone)).toBe(false);
  expect(await axeViolations(phone, '.walkthrough')).toEqual([]);

  await click(deck, 'PageUp', 'inserts the row');
  expect(await counts(deck)).toBe('3 3 3 4');
  expect(await journeys(deck)).toEqual([]);
  await expect.poll(() => caption(phone)).toContain('inserts the row');

  await phone.getByRole('button', { name: 'Replay' }).click();
  await expect.poll(() => caption(phone)).toContain('requests an event stream');
  expect(await caption(deck)).toContain('inserts the row');
  expect([...deck.problems, ...phone.problems]).toEqual([]);
  await Promise.all([deck.close(), phone.close()]);
});

test('with reduced motion, a step shows its result and nothing travels', async () => {
  const deck = await openDeck(address('one/slides/#/stream'), { reducedMotion: 'reduce' });
  await watchJourneys(deck);
  await click(deck, 'PageDown', 'requests an event stream');
  expect(await live(deck).locator('[data-held]').count()).toBe(3);
  expect(await journeys(deck)).toEqual([]);
  await deck.close();
});

test('the switch and the sliders work by hand, and the clicker takes over again', async () => {
  const deck = await openDeck(address('one/slides/#/windows'));
  await live(deck).getByRole('switch').click();
  await click(deck, 'PageDown', 'With no subagent');

  await deck.goto(address('one/slides/#/costs'));
  const slider = deck.getByRole('slider', { name: 'Subagents' });
  await live(deck).getByText('Multi-agent').waitFor();
  await click(deck, 'PageDown', 'a rough model');
  await slider.focus();
  await click(deck, 'ArrowRight', 'Your own plan');
  expect(await slider.inputValue()).toBe('1');
  await click(deck, 'PageDown', 'Two subagents');
  expect(await slider.inputValue()).toBe('2');
  await deck.close();
});

test('without JavaScript, the reading page shows numbered arrows and every caption', async () => {
  const page = await openPhone(address('one/'), { javaScriptEnabled: false });
  const still = page.locator('.walkthrough-still').first();
  expect(await still.isVisible()).toBe(true);
  expect(await live(page).count()).toBe(0);
  expect(await still.getByRole('listitem').count()).toBe(4);
  expect(new Set(await still.locator('.scene-message b').allTextContents())).toEqual(new Set('1234'));
  await page.close();
});

test('with text at twice the size, the diagrams fit a phone and clip no label', async () => {
  const page = await openPhone(address('one/'), { viewport: { width: 360, height: 740 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const tooWide = await page
    .locator('.walkthrough-live, .walkthrough-live :is(.scene-name, .context-windows-window, .costs-model)')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
    );
  expect(tooWide).toEqual([]);
  await page.close();
});

test('the radar goes by the reader’s clock and zone', async () => {
  const page = await openProjector(address('one/'), { timezoneId: 'America/Los_Angeles' });
  await page.clock.setFixedTime('2026-11-04T12:00+11:00');
  await page.goto(address('one/slides/#/deadlines'));
  const radar = page.locator('.radar');
  await expect
    .poll(() => radar.textContent())
    .toMatch(/Today: Wed 4 Nov.*Passed.*Marks.*In 5 days.*Your time: Sun 8 Nov/);
  const feed = await radar.getByRole('link').getAttribute('href');
  expect(await (await fetch(new URL(feed, lecture.origin))).text()).toContain('SUMMARY:Project');
  await page.close();
});
