import { beforeAll, expect, test } from 'vitest';
import { measureSlides } from '../../src/cli/check/measure.ts';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { openForPrint } from '../../src/server/pdf/open.ts';
import { slideOf } from '../support/deck.ts';
import { atRest, openProjector, startClass } from '../support/index.ts';

const READABLE_PX = 22;
const MOST_SMALL = 0.1;
const PATIENTLY = { timeout: 60_000 };

/** For each step of a slide that plays by itself, words that show once it has played. */
const PLAYED = {
  board: [/\d+ posts?/],
  'spike-request': [/\d+ proposals?/, 'Picked'],
  'agent-tree': ['researcher', /second row\.$/, /^Alone.*tokens in all/, 'Both changes', 'A booking passes'],
  'background-agents': ['It talks back', /Allow: [1-9]|Deny: [1-9]/, /turn has ended/, /There are \d+ files/],
  'sse-wire': ['tick 1', 'The browser came back'],
  'transport-bench': ['Five tabs', 'Who has it', 'is cut', 'Another post', 'catches up', 'Last-Event-ID'],
  race: ['30 racers ready', 'It reached 30 of 30', 'Requests'],
  'pubsub-run': ['Run', 'Tab B shows Hello'],
};

let hall;
beforeAll(async () => {
  hall = await startClass({ dir: PACKAGE_ROOT, command: 'rehearse', args: ['--students', '30'] });
});

const lettersIn = (runs) => runs.reduce((sum, { words }) => sum + words.replace(/\s/g, '').length, 0);

/** What the back row would complain of. Sizes are as drawn, after any scaling, in a slide 720 px high. */
function faultsOf({ text, overflow, clipped, crammed }) {
  const small = text.filter(({ pixels }) => pixels < READABLE_PX);
  const share = lettersIn(small) / lettersIn(text);
  return [
    text.length === 0 && 'no text was found',
    share > MOST_SMALL && `${Math.round(share * 100)}% is small, such as “${small[0].words}”`,
    overflow && `${overflow.what} overflows`,
    clipped && `${clipped} is cut off`,
    crammed && 'a widget is crammed',
  ].filter(Boolean);
}

test('the measure counts scaled and drawn text at the size that it shows, and no hidden text', async () => {
  const page = await openProjector('about:blank');
  await page.setContent(`<section class="slide" data-slide="one" style="width: 640px; font-size: 15px">
    <p>plain</p>
    <p style="scale: 0.5">scaled</p>
    <svg viewBox="0 0 200 40" width="100"><text y="20" font-size="20">drawn</text></svg>
    <input class="field" style="font-size: 8px" value="typed">
    <p style="opacity: 0">clear</p>
    <details><summary>closed</summary><p>inside</p></details>
  </section>`);
  const [{ text }] = await page.evaluate(measureSlides, 1280);
  expect(Object.fromEntries(text.map(({ words, pixels }) => [words, pixels]))).toEqual({
    plain: 30,
    scaled: 15,
    drawn: 20,
    typed: 16,
    closed: 30,
  });
  await page.close();
});

test.each([480, 870, 1280])('the mark of a rehearsal is clear of the title at %i px', async (width) => {
  const deck = await openProjector(hall.links.present, {
    viewport: { width, height: Math.round((width * 9) / 16) },
  });
  const mark = await deck.getByText('the students are simulated').boundingBox();
  const title = await deck.locator('.present .slide-title').boundingBox();
  expect(mark.y + mark.height).toBeLessThanOrEqual(title.y);
  await deck.close();
});

test('nine tenths of the text is readable at every step of week 9, with a class taking part', async () => {
  const { slides } = await hall.api('GET', '/api/lectures/week-9');
  const deck = await openProjector(hall.links.present, { reducedMotion: 'reduce' });
  for (const { id, steps } of slides) {
    await expect.poll(() => slideOf(deck), PATIENTLY).toBe(id);
    await expect.poll(() => deck.locator('[data-loading]:visible').count(), PATIENTLY).toBe(0);
    for (let step = 0; step <= steps; step++) {
      await deck.waitForFunction((wanted) => window.booted.navigator.machine.position.step === wanted, step);
      const played = PLAYED[id]?.[step];
      if (played) {
        await deck.locator('.present').getByText(played).filter({ visible: true }).first().waitFor(PATIENTLY);
      }
      await atRest(deck);
      const measured = async () =>
        (await deck.evaluate(measureSlides, 1280)).find((slide) => slide.id === id);
      // A slide fits itself again a frame after its content has changed.
      await expect
        .poll(async () => faultsOf(await measured()), { message: `${id}, step ${step}` })
        .toEqual([]);
      await deck.keyboard.press('PageDown');
    }
  }
  expect(deck.problems).toEqual([]);
  await deck.close();
});

test('and on every page of its PDF', async () => {
  const pages = await openProjector('about:blank');
  await openForPrint(pages, `${hall.links.site}week-9/slides/`);
  const measured = await pages.evaluate(measureSlides, 1280);
  expect(measured.at(-1).id).toBe('goodbye');
  expect(measured.flatMap((slide) => faultsOf(slide).map((fault) => `${slide.id}: ${fault}`))).toEqual([]);
});
