import type { ShownPost } from '../../src/widgets/board/posts.ts';
import type { Report } from '../../src/room/api/types.ts';
import { cleanUp } from '../../tests/support/cleanup.ts';
import { runLectern } from '../../tests/support/cli.ts';
import { duration, printTable, timed } from '../measure.ts';
import { sentence, word } from './course.ts';
import { lull, scaled, seatPhones, seatStaff, storm } from './crowd.ts';
import type { Device } from './device.ts';
import { startLectern } from './venues.ts';

const SIZES = [scaled(30), scaled(300), scaled(2000)];

interface Posts {
  posts: ShownPost[];
  total: number;
}

/** By the name of what was timed. */
async function measureClass(size: number): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const venue = await startLectern();
  const { hall } = venue;
  const [deck, desk] = [await seatStaff(venue, 'deck'), await seatStaff(venue, 'console')];

  const allHere = deck.when(() => deck.link.presence.value.count === size);
  const phones = await seatPhones(venue, size);
  const lastIn = Math.max(...phones.map(({ heardAt }) => heardAt));
  times.set('Presence: all join', Math.max(0, (await allHere) - lastIn));

  /** Every phone acts within a second. Each goal is timed from the last of them. */
  async function everyone(
    slide: string,
    act: (phone: Device, index: number) => unknown,
    goals: Record<string, [Device, () => unknown]>,
  ): Promise<void> {
    await deck.command({ name: 'goto', slide, step: 0 });
    await lull();
    const reached = Object.entries(goals).map(([name, [on, holds]]) => ({ name, at: on.when(holds) }));
    const { lastAt, answered } = await storm(phones, 1000, act);
    for (const { name, at } of reached) times.set(name, (await at) - lastAt);
    await answered;
  }

  await everyone('question', (phone, n) => phone.act('question', 'answer', { chosen: [n % 4] }), {
    'Question: all answer': [deck, () => deck.view<{ answered: number }>('question')?.answered === size],
    'The console counts them': [desk, () => desk.link.desk.value?.answered.question === size],
  });
  const revealed = phones.map((phone) =>
    phone.when(() => phone.view<{ solution?: object }>('question')?.solution),
  );
  const reveal = (): Promise<unknown> =>
    Promise.all([deck.command({ name: 'goto', slide: 'question', step: 1 }), ...revealed]);
  times.set('The answer reaches the last phone', await timed(reveal));

  // Every word differs, which is the most work for the cloud.
  await everyone('words', (phone, n) => phone.act('words', 'add', { text: word(n) }), {
    'Word cloud: all give a word': [
      deck,
      () => deck.view<{ different: number }>('words')?.different === size,
    ],
  });
  await everyone('floor', (phone, n) => phone.act('floor', 'post', { text: sentence(n) }), {
    'Open floor: all propose': [deck, () => deck.view<Posts>('floor')?.total === size],
  });
  const id = deck.view<Posts>('floor')?.posts.at(-1)?.id;
  await everyone('floor', (phone) => phone.act('floor', 'upvote', { id, on: true }), {
    'Open floor: all upvote': [deck, () => deck.view<Posts>('floor')?.posts[0]?.votes === size],
  });
  await everyone('board', (phone, n) => phone.act('board', 'post', { text: sentence(n) }), {
    'Board: all post': [deck, () => deck.view<Posts>('board')?.total === size],
    'The console has them': [desk, () => desk.view<Posts>('board')?.total === size],
  });
  await everyone('board', (phone) => phone.command({ name: 'lost', slide: 'board', lost: true }), {
    'The console hears that all are lost': [desk, () => desk.link.desk.value?.lost === size],
  });
  await everyone('hello', (phone) => phone.link.close(), {
    'Presence: all leave': [deck, () => deck.link.presence.value.count === 0],
  });

  async function exportClass(): Promise<void> {
    const { stdout, stderr } = await runLectern(['export', hall.dir, '--data', hall.data]);
    if (!stdout.includes(sentence(size - 1))) throw new Error(`The export lacks the last post.\n${stderr}`);
  }
  times.set('The report', await timed(() => hall.api<Report>('GET', `/api/classes/${venue.classId}`)));
  times.set('`lectern export`, server running', await timed(exportClass));
  await hall.stop();
  times.set('`lectern export`, server stopped', await timed(exportClass));
  return times;
}

export default async function activities(): Promise<void> {
  const classes: Map<string, number>[] = [];
  for (const size of SIZES) classes.push(await measureClass(size).finally(cleanUp));
  printTable('Each activity, presence, the console and the report', [
    ['Phones', ...SIZES.map((size) => size.toLocaleString('en'))],
    ...[...(classes[0]?.keys() ?? [])].map((name) => [
      name,
      ...classes.map((times) => duration(times.get(name) ?? NaN)),
    ]),
  ]);
}
