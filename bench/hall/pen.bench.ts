import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { layerId } from '../../src/room/annotation.ts';
import type { Relayed } from '../../src/widgets/ink/activity.ts';
import { encodePoints, type Point } from '../../src/widgets/ink/stroke.ts';
import type { VoteView } from '../../src/widgets/vote/activity.ts';
import { openPage, openProjector } from '../../tests/support/pages.ts';
import { duration, median, percentile, printTable } from '../measure.ts';
import { OPTIONS } from './course.ts';
import { lull, pick, scaled, seatPhones, seatStaff, storm, stormSpans } from './crowd.ts';
import type { Device } from './device.ts';
import { now } from './line.ts';
import { startLectern } from './venues.ts';

const PHONES = scaled(300);
const STORMS = 10;
const INK = layerId('ink');
/** Each stroke takes half a second, at a point for every frame. */
const POINTS = 30;
const FRAME_MS = 1000 / 60;

interface Class {
  projector: Device;
  phones: Device[];
}

/** Each phone's wait for "Vote saved", and the wait from the last vote to the full tally. */
interface Votes {
  saved: number[];
  tally: number;
}

/** Every phone votes within `span`. */
async function vote({ projector, phones }: Class, span: number): Promise<Votes> {
  const round = projector.link.activity('vote').value?.round ?? 0;
  await projector.command({ name: 'reset', activity: 'vote', round });
  await Promise.all(
    phones.map((phone) => phone.when(() => phone.link.activity('vote').value?.round === round + 1)),
  );
  const full = projector.when(() => projector.view<VoteView>('vote')?.total === phones.length);
  const saved: number[] = [];
  const { lastAt, answered } = await storm(phones, span, async (phone) => {
    const start = now();
    await phone.act('vote', 'vote', { option: pick([...OPTIONS.keys()]) });
    saved.push(phone.heardAt - start);
  });
  await answered;
  return { saved, tally: (await full) - lastAt };
}

/** Repeats `stroke` for as long as `work` takes. */
async function whileDrawing<Result>(
  stroke: () => Promise<void>,
  work: () => Promise<Result>,
): Promise<Result> {
  let isDone = false;
  const drawing = (async () => {
    while (!isDone) await stroke();
  })();
  const result = await work();
  isDone = true;
  await drawing;
  return result;
}

/** A pen without a browser. `waits` grows with each point's time to reach the projector. */
function simulatePen(tablet: Device, projector: Device): { stroke: () => Promise<void>; waits: number[] } {
  const [sentAt, waits]: [number[], number[]] = [[], []];
  projector.link.listeners.add(({ type }) => {
    if (type === 'relay') waits.push(projector.heardAt - (sentAt[waits.length] ?? NaN));
  });
  async function stroke(): Promise<void> {
    const key = `stroke-${sentAt.length}`;
    const points = Array.from({ length: POINTS }, (_, n): Point => [
      100 + 8 * n,
      300 + 40 * Math.sin(n),
      0.5,
    ]);
    const of = (some: Point[]) => ({ colour: 'red', size: 5.5, points: encodePoints(some) }) as const;
    await storm(points, POINTS * FRAME_MS, (point) => {
      const message: Relayed = { type: 'stroke', key, slide: 'vote', page: 0, stroke: of([point]) };
      sentAt.push(now());
      tablet.link.send({ type: 'relay', activity: INK, message });
    });
    await tablet.act(INK, 'change', {
      slide: 'vote',
      put: [{ key, page: 0, value: of(points) }],
      remove: [],
    });
  }
  return { stroke, waits };
}

/** A place on the slide, and the wall-clock time at which a page had it. */
type Sighting = [x: number, y: number, at: number];

/** Runs in the console. */
function recordPen(): Sighting[] {
  const seen: Sighting[] = [];
  const { left = 0, top = 0, width = 1 } = document.querySelector('.ink')?.getBoundingClientRect() ?? {};
  addEventListener('pointermove', ({ clientX, clientY, buttons, timeStamp }) => {
    const at = Date.now() - (performance.now() - timeStamp);
    if (buttons) seen.push([((clientX - left) * 1280) / width, ((clientY - top) * 1280) / width, at]);
  });
  return seen;
}

/** Runs in the projector, and notes where the newest strokes end each time that it has drawn a change. */
function recordInk(): Sighting[] {
  const seen: Sighting[] = [];
  const ink = document.querySelector('.ink') as Element;
  new MutationObserver(() =>
    requestAnimationFrame(() => {
      const ends = [...ink.querySelectorAll('path')].slice(-3).map((path) => path.getBBox());
      setTimeout(() =>
        seen.push(
          ...ends.map(({ x, y, width, height }): Sighting => [x + width, y + height / 2, Date.now()]),
        ),
      );
    }),
  ).observe(ink, { subtree: true, childList: true, attributes: true });
  return seen;
}

/** Each point's time from the tablet's event to the projector's frame. Every stroke is a row of its own. */
async function drawInBrowsers(tablet: Page, deck: Page, work: () => Promise<unknown>): Promise<number[]> {
  await tablet.getByRole('button', { name: 'Clear' }).click();
  await lull();
  const records = [await tablet.evaluateHandle(recordPen), await deck.evaluateHandle(recordInk)];
  const steps = Array.from({ length: POINTS }, (_, n) => 110 + 10 * n);
  let row = 0;
  await whileDrawing(async () => {
    const y = 100 + 8 * row++;
    await tablet.mouse.move(100, y);
    await tablet.mouse.down();
    await (
      await storm(steps, POINTS * FRAME_MS, (x) => tablet.mouse.move(x, y))
    ).answered;
    await tablet.mouse.up();
  }, work);
  await lull();
  const [pen = [], ink = []] = await Promise.all(records.map((record) => record.jsonValue()));
  return pen.map(
    ([x, y, at]) => (ink.find(([end, row]) => end >= x && Math.abs(row - y) < 3)?.[2] ?? Infinity) - at,
  );
}

export default async function pen(): Promise<void> {
  const venue = await startLectern();
  const [projector, tablet] = [await seatStaff(venue, 'deck'), await seatStaff(venue, 'console')];
  await projector.command({ name: 'goto', slide: 'vote', step: 0 });
  const hall = { projector, phones: await seatPhones(venue, PHONES) };
  for (const { link } of hall.phones) {
    link.watch(`annotations:${INK}/vote`);
    link.watch('projected:vote');
  }
  await lull();

  const { stroke, waits } = simulatePen(tablet, projector);
  const [idle, busy]: [Votes[], Votes[]] = [[], []];
  for (const span of stormSpans(STORMS)) {
    idle.push(await vote(hall, span));
    busy.push(await whileDrawing(stroke, () => vote(hall, span)));
  }
  const relayed = [...waits];

  const { links } = venue.hall;
  const pad = await openPage(links.console, { viewport: { width: 1024, height: 768 } });
  const deck = await openProjector(links.present);
  await pad.getByRole('button', { name: 'Draw' }).click();
  await Promise.all([pad.locator('.slide-frame[data-shown=true]').waitFor(), deck.locator('.ink').waitFor()]);
  const drawn = await drawInBrowsers(pad, deck, () => sleep(STORMS * 1000));
  const drawnInStorm = await drawInBrowsers(pad, deck, async () => {
    for (const span of stormSpans(STORMS)) await vote(hall, span);
  });

  const row = (name: string, times: number[]): string[] => [
    name,
    times.length.toLocaleString('en'),
    ...[median(times), percentile(times, 0.99)].map(duration),
  ];
  printTable(`The pen, while ${PHONES} phones watch it`, [
    ['From, and to', 'Samples', 'Median', '99th percentile'],
    row('A point sent during the votes, to the projector’s socket', relayed),
    row('A point on the tablet, to drawn on the projector', drawn),
    row('The same during the votes', drawnInStorm),
    row(
      'A vote, to “Vote saved”, with no pen',
      idle.flatMap(({ saved }) => saved),
    ),
    row(
      'The same while the pen draws',
      busy.flatMap(({ saved }) => saved),
    ),
    row(
      'The last vote, to the full tally, with no pen',
      idle.map(({ tally }) => tally),
    ),
    row(
      'The same while the pen draws',
      busy.map(({ tally }) => tally),
    ),
  ]);
}
