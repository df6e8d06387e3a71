import { beforeAll, expect, test } from 'vitest';
import { openForPrint } from '../../src/server/pdf/open.ts';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { simulateStudent } from '../../src/server/student.ts';
import { loadWidgets } from '../../src/site/build/index.ts';
import { isolated } from '../fixtures/spike/project.ts';
import { slideOf } from '../support/deck.ts';
import {
  axeViolations,
  onCleanUp,
  openPhone,
  openProjector,
  panelOverflow,
  scrollsSideways,
  spawnLectern,
  startClass,
  tempFolder,
} from '../support/index.ts';

const STUDENTS = 300;
const SMALL_PHONE = { viewport: { width: 360, height: 640 } };
const PATIENTLY = { timeout: 60_000 };

let hall, lecture, deck, phone;

beforeAll(async () => {
  hall = await startClass({ dir: PACKAGE_ROOT });
  lecture = await hall.api('GET', '/api/lectures/week-9');
  deck = await openProjector(hall.links.present, { viewport: { width: 1024, height: 768 } });
});

/** What sticks out of the slide on show, in its own pixels. Fitting allows one, for rounding. */
const overflowOf = (page) =>
  page.locator('.present > .content').evaluate((box) => {
    // A step that is still to come waits, unseen, a little below its place.
    for (const step of box.querySelectorAll('[data-step]')) step.style.translate = 'none';
    return Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
  });

const drawn = (page) => expect.poll(() => page.locator('[data-loading]:visible').count()).toBe(0);

/** Clicks through every step from `welcome` to `goodbye`, and calls `atSlide` at each slide's last. */
async function giveLecture(click, atSlide) {
  for (const slide of lecture.slides) {
    await expect.poll(() => slideOf(deck), PATIENTLY).toBe(slide.id);
    await drawn(deck);
    for (let step = 0; step < slide.steps; step++) {
      await expect
        .poll(() => overflowOf(deck), { message: `${slide.id}, step ${step}` })
        .toBeLessThanOrEqual(1);
      await click();
      await deck.waitForFunction(
        (wanted) => window.booted.navigator.machine.position.step === wanted,
        step + 1,
      );
    }
    await expect.poll(() => overflowOf(deck), { message: slide.id }).toBeLessThanOrEqual(1);
    await atSlide(slide);
    await click();
  }
  expect(await slideOf(deck)).toBe('goodbye');
}

async function phoneShows({ id, title }) {
  await phone
    .getByRole('tabpanel')
    .getByRole('heading', { level: 2, name: title })
    .first()
    .waitFor(PATIENTLY);
  await drawn(phone);
  expect(await scrollsSideways(phone), id).toBe(false);
  await expect.poll(() => panelOverflow(phone), { message: id }).toBe(0);
}

test('with a clicker alone, followed by a small phone with text twice the size', async () => {
  phone = await openPhone(hall.links.join, { ...SMALL_PHONE, colorScheme: 'dark', reducedMotion: 'reduce' });
  const devtools = await phone.context().newCDPSession(phone);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await giveLecture(
    () => deck.keyboard.press('PageDown'),
    async (slide) => {
      await phoneShows(slide);
      if (slide.widgets.length > 0) expect(await axeViolations(phone), slide.id).toEqual([]);
    },
  );
  expect([...deck.problems, ...phone.problems]).toEqual([]);
  await phone.close();
});

test('every slide passes axe, in light and dark', async () => {
  for (const colorScheme of ['light', 'dark']) {
    const viewport = { width: 1920, height: 1080 };
    const pages = await openProjector('about:blank', { colorScheme, viewport });
    await openForPrint(pages, `${hall.links.site}week-9/slides/`);
    expect(await axeViolations(pages)).toEqual([]);
    await pages.close();
  }
});

test('from the console, with 300 students, the spike running and a restart midway', async () => {
  const [{ id: first }] = await hall.api('GET', '/api/classes');
  await hall.api('POST', `/api/classes/${first}/end`);
  const { id: classId, code } = await hall.api('POST', '/api/classes', { lecture: 'week-9' });
  await expect.poll(() => slideOf(deck)).toBe('welcome');

  const { activities } = await loadWidgets(PACKAGE_ROOT);
  for (let seat = 0; seat < STUDENTS; seat++) {
    onCleanUp(
      simulateStudent({ origin: hall.origin, code, activities, standing: lecture.standing, pauseMs: 1500 })
        .leave,
    );
  }
  const desk = await openProjector(hall.links.console);
  const everyoneIsHere = (count) => desk.getByText(`${count} here`).first().waitFor(PATIENTLY);
  await everyoneIsHere(STUDENTS);
  const onDeck = (text) => deck.locator('.present').getByText(text).first().waitFor(PATIENTLY);

  const happenings = {
    async spike() {
      spawnLectern(['spike', '--starter', '--yes', '--data', hall.data], {
        cwd: tempFolder(),
        env: isolated(),
      });
      await onDeck('Scripted agents, on the prepared task');
    },
    async words() {
      phone = await openPhone(`${hall.links.site}join/#${code}`, SMALL_PHONE);
      await everyoneIsHere(STUDENTS + 1);
    },
    async 'hidden-costs'() {
      await hall.kill();
      await desk.getByText('Offline').waitFor();
      await hall.restart();
      await desk.getByText('Offline').waitFor({ state: 'hidden' });
      await everyoneIsHere(STUDENTS + 1);
    },
    async models() {
      await phone.context().setOffline(true);
      await phone.getByText('Offline').waitFor();
    },
    keep: () => onDeck(/git merge spike\//),
  };
  const waitForAnswers = new Set(['spike-request', 'check-when', 'keep']);

  const next = desk.getByRole('button', { name: 'Next', exact: true }).first();
  await giveLecture(
    async () => {
      const id = await slideOf(deck);
      // A lecturer gives the class a moment to answer before clicking on.
      if (waitForAnswers.delete(id))
        await desk
          .getByText(/\b\d{3} of \d{3}/)
          .first()
          .waitFor(PATIENTLY);
      await next.click();
    },
    async (slide) => {
      if (phone && !phone.isClosed()) {
        // A phone that slept through the last slide wakes to this one.
        await phone.context().setOffline(false);
        await phoneShows(slide);
      }
      await happenings[slide.id]?.();
    },
  );

  const report = await hall.api('GET', `/api/classes/${classId}`);
  expect(report.joined).toBe(STUDENTS + 1);
  const answered = report.results
    .filter(({ participants }) => participants >= 100)
    .map(({ activity }) => activity);
  expect(answered).toEqual(expect.arrayContaining(['check-when', 'keep']));
  const exceptions = [deck, desk, phone].flatMap(({ problems }) =>
    problems.filter((line) => line.startsWith('exception')),
  );
  expect(exceptions).toEqual([]);
});
