import type { ShownPost } from '../../src/widgets/board/posts.ts';
import type { Report } from '../../src/room/api/types.ts';
import { cleanUp } from '../../tests/support/cleanup.ts';
import { runLectern } from '../../tests/support/cli.ts';
import { printColumns, timed } from '../measure.ts';
import { sentence, word } from './course.ts';
import { lull, scaled, seatPhones, seatStaff, storm } from './crowd.ts';
import type { Device } from './device.ts';
import { startLectern } from './venues.ts';

const SIZES = [scaled(30), scaled(300), scaled(2000)];

interface Posts {
  posts: ShownPost[];
  total: number;
}

interface Preview {
  preview: { latest: { total: number } };
}

/** Twelve items in an order that few other numbers give. */
function orderFor(n: number): number[] {
  const items = Array.from({ length: 12 }, (_, item) => item);
  return items.sort((a, b) => Math.sin((n + 1) * (a + 1)) - Math.sin((n + 1) * (b + 1)));
}

// The answers differ as much as they can, which is the most work to sum up and to send.
const QUESTIONS = [
  { id: 'question', name: 'Question', answer: (n: number) => ({ chosen: [n % 4] }) },
  { id: 'estimate', name: 'Estimate', answer: (n: number) => ({ text: `${n},5` }) },
  { id: 'short', name: 'Short answer', answer: (n: number) => ({ text: word(n) }) },
  { id: 'order', name: 'Order', answer: (n: number) => ({ order: orderFor(n) }) },
  { id: 'point', name: 'Point', answer: (n: number) => ({ place: { x: (n * 37) % 101, y: (n * 53) % 97 } }) },
];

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

  for (const { id, name, answer } of QUESTIONS) {
    await everyone(id, (phone, n) => phone.act(id, 'answer', answer(n)), {
      [`${name}: all answer`]: [deck, () => deck.view<{ answered: number }>(id)?.answered === size],
      [`${name}: the console has the result`]: [
        desk,
        () => desk.view<Preview>(id)?.preview.latest.total === size,
      ],
    });
    const revealed = phones.map((phone) => phone.when(() => phone.view<{ solution?: object }>(id)?.solution));
    const reveal = (): Promise<unknown> =>
      Promise.all([deck.command({ name: 'goto', slide: id, step: 1 }), ...revealed]);
    times.set(`${name}: the reveal reaches the last phone`, await timed(reveal));
  }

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
  const columns = new Map<string, Map<string, number>>();
  for (const size of SIZES) columns.set(size.toLocaleString('en'), await measureClass(size).finally(cleanUp));
  printColumns('Each activity, presence, the console and the report', 'Phones', columns);
}
