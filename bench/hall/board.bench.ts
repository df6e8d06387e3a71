import { effect } from '@preact/signals';
import type { OwnPosts, ShownPost } from '../../src/widgets/board/posts.ts';
import { duration, median, percentile, printTable } from '../measure.ts';
import { sentence } from './course.ts';
import { lull, pick, scaled, seatPhones, seatStaff, storm } from './crowd.ts';
import type { Device } from './device.ts';
import { now } from './line.ts';
import { startLectern } from './venues.ts';

const PHONES = scaled(1000);
const SECONDS = 10;
const POSTS = 20 * SECONDS;
const UPVOTES = 100 * SECONDS;

/** By a post's text: when it was sent, and then when each of its upvotes was. */
type Sent = Map<string, number[]>;

const postsOn = (device: Device): ShownPost[] => device.view<{ posts: ShownPost[] }>('board')?.posts ?? [];

/** Notes the age of each change as it appears. Returns how many changes of each post have appeared. */
function follow(device: Device, sent: Sent, waits: number[]): Map<string, number> {
  const shown = new Map<string, number>();
  effect(() => {
    for (const { text, votes } of postsOn(device)) {
      const fresh = sent.get(text)?.slice(shown.get(text) ?? 0, votes + 1) ?? [];
      for (const at of fresh) waits.push(device.heardAt - at);
      shown.set(text, votes + 1);
    }
  });
  return shown;
}

export default async function busyBoard(): Promise<void> {
  const venue = await startLectern();
  const deck = await seatStaff(venue, 'deck');
  await deck.command({ name: 'goto', slide: 'board', step: 0 });
  const phones = await seatPhones(venue, PHONES);
  const sent: Sent = new Map();
  const waits = { phones: [] as number[], projector: [] as number[], own: [] as number[] };
  const shown = phones.map((phone) => follow(phone, sent, waits.phones));
  follow(deck, sent, waits.projector);
  await lull();

  async function act(phone: Device, text: string, action: string, input: unknown): Promise<void> {
    const at = now();
    sent.set(text, [...(sent.get(text) ?? []), at]);
    await phone.act('board', action, input);
    waits.own.push(now() - at);
  }

  function upvote(): Promise<void> | undefined {
    const phone = pick(phones.filter(({ link }) => link.outbox.actions.length === 0));
    const { upvoted } = phone.link.activity('board').value?.own as OwnPosts;
    const post: ShownPost | undefined = pick(postsOn(phone).filter(({ id }) => !upvoted.includes(id)));
    return post && act(phone, post.text, 'upvote', { id: post.id, on: true });
  }

  const texts = Array.from({ length: POSTS }, (_, n) => sentence(n));
  const storms = await Promise.all([
    storm(texts, SECONDS * 1000, (text) => act(pick(phones), text, 'post', { text })),
    storm(Array.from({ length: UPVOTES }), SECONDS * 1000, upvote),
  ]);
  await Promise.all(storms.map(({ answered }) => answered));
  await lull();

  // A post that left the window between two updates never arrived at all.
  for (const { size } of shown) for (let n = size; n < POSTS; n++) waits.phones.push(Infinity);
  const row = (name: string, all: number[]): string[] => [
    name,
    all.length.toLocaleString('en'),
    duration(median(all)),
    duration(percentile(all, 0.99)),
    `${((100 * all.filter((ms) => ms <= 1000).length) / all.length).toFixed(2)}%`,
  ];
  printTable(`${PHONES.toLocaleString('en')} phones on the board, 20 posts and 100 upvotes a second`, [
    ['From a tap to', 'Changes', 'Median', '99th percentile', 'Within a second'],
    row('Every phone', waits.phones),
    row('The projector', waits.projector),
    row('“Saved” on its own phone', waits.own),
  ]);
}
