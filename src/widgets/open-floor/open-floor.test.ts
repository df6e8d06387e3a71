import { expect, test } from 'vitest';
import { soloActivity } from '../../../tests/fixtures/console/solo-activity.ts';
import floor from './activity.ts';

async function threeProposals() {
  const room = await soloActivity(floor, { steps: 1 });
  const author = room.join();
  for (const text of ['a', 'b', 'c']) await author.act('post', { text });
  const [a, b, c] = room.screen.view.posts.map(({ id }) => id);
  const upvote = (id) => room.join().act('upvote', { id, on: true });
  await upvote(b);
  return { ...room, author, upvote, a, b, c };
}

test('one click picks the leader, in every view', async () => {
  const { screen, presenter, author, goTo, b } = await threeProposals();
  expect(screen.view.posts.map(({ text }) => text)).toEqual(['b', 'a', 'c']);
  expect(screen.view.picked).toBeUndefined();
  await goTo(1);
  for (const { view } of [screen, presenter, author]) expect(view.picked).toEqual({ id: b, text: 'b' });
});

test('returning to the slide keeps the pick, and clicking again picks afresh', async () => {
  const { screen, goTo, upvote, c } = await threeProposals();
  await goTo(1);
  await upvote(c);
  await upvote(c);
  await goTo(0, 'after');
  await goTo(1);
  await goTo(0);
  expect(screen.view.picked.text).toBe('b');
  await goTo(1);
  expect(screen.view.picked.text).toBe('c');
});

test('the clicker does not overrule a pick by hand, and students can neither make nor delete one', async () => {
  const { screen, presenter, author, goTo, a, c } = await threeProposals();
  await presenter.act('pick', { id: c });
  await goTo(1);
  expect((await author.act('pick', { id: a })).ok).toBe(false);
  expect((await author.act('remove', { id: c })).ok).toBe(false);
  expect(screen.view.picked.text).toBe('c');
});

test('a hidden proposal is not the pick', async () => {
  const { screen, presenter, goTo, moderate, b } = await threeProposals();
  await goTo(1);
  await moderate(b, 'hidden');
  expect(screen.view.picked).toBeUndefined();
  expect((await presenter.act('pick', { id: b })).ok).toBe(false);
});

test('a late proposal still reaches the phones', async () => {
  const { join } = await soloActivity(floor, { steps: 1 });
  for (let index = 0; index < 40; index++) await join().act('post', { text: `idea ${index}` });
  expect(join().view.newest[0].text).toBe('idea 39');
});
