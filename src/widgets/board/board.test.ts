import { expect, test } from 'vitest';
import { soloActivity } from '../../../tests/fixtures/console/solo-activity.ts';
import board from './activity.ts';

test('a post reaches everyone, newest first, without its author’s id', async () => {
  const { join, screen } = await soloActivity(board);
  const [author, reader] = [join(), join()];
  await author.act('post', { text: 'first' });
  await author.act('post', { text: '  second\n\n\nline ' });
  expect(reader.view.posts.map(({ text }) => text)).toEqual(['second line', 'first']);
  expect(screen.view).toEqual(reader.view);
  expect(JSON.stringify(reader.view)).not.toContain(author.link.me.value.id);
});

test('a post is from 1 to 500 characters, an emoji counting as one', async () => {
  const student = (await soloActivity(board)).join();
  expect(await student.act('post', { text: '🎉'.repeat(500) })).toEqual({ ok: true });
  expect((await student.act('post', { text: 'x'.repeat(501) })).message).toContain('Shorten it to 500');
  expect((await student.act('post', { text: ' \u200b\n' })).message).toBe('Write something first.');
  expect(student.view.total).toBe(1);
});

test('an upvote counts once, even across a hiding, and can be taken back', async () => {
  const { join, moderate } = await soloActivity(board);
  const student = join();
  await student.act('post', { text: 'hello' });
  const [{ id }] = student.view.posts;
  await student.act('upvote', { id, on: true });
  await moderate(id, 'hidden');
  expect((await join().act('upvote', { id, on: true })).ok).toBe(false);
  await moderate(id, 'shown');
  await student.act('upvote', { id, on: true });
  expect(student.view.posts[0].votes).toBe(1);
  await student.act('upvote', { id, on: false });
  await student.act('upvote', { id, on: false });
  expect(student.view.posts[0].votes).toBe(0);
});

test('only its author can delete a post', async () => {
  const { join, screen } = await soloActivity(board);
  const author = join();
  await author.act('post', { text: 'mine' });
  const [{ id }] = screen.view.posts;
  expect((await join().act('remove', { id })).ok).toBe(false);
  await author.act('remove', { id });
  expect(screen.view.total).toBe(0);
});

test('a held post is its author’s alone until approved, and an upvote does not hold it again', async () => {
  const { join, screen, presenter, moderate } = await soloActivity(board);
  await presenter.link.command({ name: 'approveFirst', on: true });
  const author = join();
  await author.act('post', { text: 'wait for me' });
  expect(screen.view.posts).toEqual([]);
  const [{ id, held }] = author.own.posts;
  expect(held).toBe(true);
  await moderate(id, 'shown');
  await join().act('upvote', { id, on: true });
  expect(screen.view.posts).toMatchObject([{ text: 'wait for me', votes: 1 }]);
});

test.each([30, 500])('a phone’s view stays under 3 kB with many posts of %i characters', async (length) => {
  const { join } = await soloActivity(board);
  for (let index = 0; index < 60; index++)
    await join().act('post', { text: `${index} `.padEnd(length, 'z') });
  const { view } = join();
  expect(view.total).toBe(60);
  expect(view.posts[0].text).toMatch(/^59 /);
  expect(JSON.stringify(view).length).toBeLessThan(3000);
});

test('the upvotes of someone who is put out stop counting', async () => {
  const { join, screen, presenter } = await soloActivity(board);
  const [author, pest] = [join(), join()];
  await author.act('post', { text: 'hello' });
  for (const student of [author, pest])
    await student.act('upvote', { id: screen.view.posts[0].id, on: true });
  await presenter.link.command({ name: 'putOut', person: pest.link.me.value.id, on: true });
  expect(screen.view.posts).toMatchObject([{ votes: 1 }]);
});

test('a page forgets the board that it kept once a post is removed, and not before', async () => {
  const { join, screen, moderate, goTo } = await soloActivity(board);
  const [author, reader] = [join(), join()];
  for (const text of ['fine', 'rude']) await author.act('post', { text });
  const [rude] = screen.view.posts;
  await goTo(0, 'after');
  await author.act('post', { text: 'later' });
  expect(reader.view.total).toBe(2);
  await moderate(rude.id, 'hidden');
  expect([reader.view, screen.view]).toEqual([undefined, undefined]);
  await goTo(0);
  expect(reader.view.posts.map(({ text }) => text)).toEqual(['later', 'fine']);
});

test('a page of a list follows removals, and one that does not exist is refused', async () => {
  const { join, moderate } = await soloActivity(board);
  const reader = join();
  for (let index = 0; index < 25; index++) await reader.act('post', { text: `post ${index}` });
  const heard = [];
  reader.link.listeners.add((message) => heard.push(message));
  const page = () => heard.findLast(({ type }) => type === 'list');
  reader.link.watch('list:oldestFirst:1:it');
  await expect
    .poll(page)
    .toMatchObject({ length: 25, entries: [20, 21, 22, 23, 24].map((n) => ({ text: `post ${n}` })) });
  expect(JSON.stringify(page())).not.toContain(reader.link.me.value.id);
  await moderate(page().entries[0].id, 'hidden');
  await expect
    .poll(page)
    .toMatchObject({ length: 24, entries: [21, 22, 23, 24].map((n) => ({ text: `post ${n}` })) });
  expect(reader.own.hidden).toBe(1);

  for (const topic of ['constructor:0:it', 'ranked:1000:it', 'ranked:01:it', 'ranked:0:other'])
    reader.link.watch(`list:${topic}`);
  await expect.poll(() => heard.filter(({ type }) => type === 'refused')).toHaveLength(4);
});
