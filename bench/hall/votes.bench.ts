import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { VoteView } from '../../src/widgets/vote/activity.ts';
import { PACKAGE_ROOT } from '../../src/package-root.ts';
import { cleanUp } from '../../tests/support/cleanup.ts';
import { duration, printTable, ratio } from '../measure.ts';
import { OPTIONS } from './course.ts';
import { pick, scaled, seatPhones, seatStaff, SHARE, storm, stormSpans } from './crowd.ts';
import { plot } from './plot.ts';
import { startFloor, startLectern, startPartyserver, startSocketIo, type Venue } from './venues.ts';

const SIZES = [300, 1000, 2000, 5000];
const MOST_FOR_BROADCASTERS = 2000;
const CUT_OFF = 25_000;
const STORMS = 10;

/** Seats a class, and returns a way to time a storm in it. Only a paced server is given more than one. */
async function prepare(venue: Venue, size: number, isPaced: boolean): Promise<() => Promise<number>> {
  const deck = await seatStaff(venue, 'deck');
  if (isPaced) await deck.command({ name: 'goto', slide: 'vote', step: 0 });
  const phones = await seatPhones(venue, size);
  const spans = stormSpans(STORMS);
  const options = [...OPTIONS.keys()];
  let round = 0;

  return async () => {
    if (round > 0) await deck.command({ name: 'reset', activity: 'vote', round });
    round += 1;
    await Promise.all(phones.map((one) => one.when(() => one.link.activity('vote').value?.round === round)));
    const full = deck.when(() => deck.view<VoteView>('vote')?.total === size);
    const { lastAt, answered } = await storm(phones, spans[round - 1] ?? 1000, (phone) =>
      phone.act('vote', 'vote', { option: pick(options) }),
    );
    const fullAt = await Promise.race([full, sleep(CUT_OFF, Infinity, { ref: false })]);
    if (isPaced) await answered;
    return fullAt - lastAt;
  };
}

/** A paced server's time depends on where in its pace the last vote falls, so this gives the mean. */
async function paced(size: number): Promise<{ lectern: number; floor: number }> {
  const timeLectern = await prepare(await startLectern(), size, true);
  const timeFloor = await prepare(await startFloor(), size, true);
  const means = { lectern: 0, floor: 0 };
  for (let turn = 0; turn < STORMS; turn++) {
    means.lectern += (await timeLectern()) / STORMS;
    means.floor += (await timeFloor()) / STORMS;
  }
  return means;
}

async function broadcasting(start: () => Promise<Venue>, size: number): Promise<number> {
  const timeStorm = await prepare(await start(), size, false);
  return timeStorm().finally(cleanUp);
}

const cell = (ms: number | undefined): string =>
  ms === undefined ? '' : ms > CUT_OFF ? `over ${CUT_OFF / 1000} s` : duration(ms);

export default async function votes(): Promise<void> {
  const lectern: number[] = [];
  const floor: number[] = [];
  const socketIo: number[] = [];
  const partyserver: number[] = [];
  for (const size of SIZES) {
    const means = await paced(scaled(size)).finally(cleanUp);
    lectern.push(means.lectern);
    floor.push(means.floor);
    if (size > MOST_FOR_BROADCASTERS) continue;
    socketIo.push(await broadcasting(startSocketIo, scaled(size)));
    partyserver.push(await broadcasting(startPartyserver, scaled(size)));
  }

  const series = {
    'Socket.IO, broadcast on each vote': socketIo,
    'partyserver, store and broadcast on each vote': partyserver,
    Lectern: lectern,
    'The floor: bare ws and SQLite, paced': floor,
  };
  printTable('From the last vote to the full tally on the screen', [
    ['Phones that vote within a second', ...SIZES.map((size) => scaled(size).toLocaleString('en'))],
    ...Object.entries(series).map(([name, times]) => [name, ...SIZES.map((_, n) => cell(times[n]))]),
    ['Lectern against the floor', ...lectern.map((ms, n) => ratio(ms, floor[n] ?? NaN))],
  ]);
  if (SHARE === 1) writeFileSync(join(PACKAGE_ROOT, 'docs/votes.svg'), plot(SIZES, series, CUT_OFF));
}
