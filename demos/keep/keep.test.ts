import { expect, test } from 'vitest';
import { openSolo } from '../../src/client/solo.ts';
import { RECORDED } from '../lib/spike-run/recorded.ts';
import { report } from '../lib/spike-run/report.ts';
import keep from './activity.ts';
import { linesOf } from './patch.ts';
import { STEPS } from './steps.ts';

const sides = RECORDED.sides.map((side, index) => ({ ...side, name: ['Minimal', 'Robust'][index] }));
const LIVE = { ...RECORDED, id: 'live', startedAt: 10, sides };

async function inClass() {
  const steps = STEPS.winner;
  const widgets = [{ id: 'keep', kind: 'keep', settings: { spike: 'outcome' }, firstStep: 0, steps }];
  const slides = [{ id: 'keep', title: '', html: '', notes: '', text: '', steps, widgets }];
  const room = openSolo(
    { id: 'one', title: '', answersFrom: 0, slides, standing: [], secrets: {} },
    { keep },
  );
  const [deck, student] = [room.join('deck'), room.join('student')];
  const click = (step) => deck.command({ name: 'goto', slide: 'keep', step });
  await click(0);
  const feed = (link) => link.activity('keep').value;
  const tally = () => feed(deck).view.options.map(({ text, count }) => `${text} ${count}`);
  const reset = () => deck.command({ name: 'reset', activity: 'keep', round: feed(deck).round });
  return { room, deck, student, click, feed, tally, reset };
}

test('the recording is a report that a live run could have sent', () => {
  expect(report.parse(RECORDED)).toEqual(RECORDED);
});

test('a vote on the recorded run does not move to a live one, and later reports keep the votes', async () => {
  const { deck, student, feed, tally } = await inClass();
  await student.act('keep', 'vote', { option: 1 });
  await expect.poll(tally).toEqual(['Polling 0', 'SSE 1']);

  await deck.act('keep', 'report', LIVE);
  await expect.poll(tally).toEqual(['Minimal 0', 'Robust 0']);
  await expect.poll(() => feed(student)).toMatchObject({ round: 2, own: undefined });

  await student.act('keep', 'vote', { option: 0 });
  await deck.act('keep', 'report', LIVE);
  await expect.poll(tally).toEqual(['Minimal 1', 'Robust 0']);
});

test('a reset keeps the live run, and an earlier spike cannot take it back', async () => {
  const { deck, feed, tally, reset } = await inClass();
  await deck.act('keep', 'report', LIVE);
  await reset();
  await expect.poll(() => feed(deck).round).toBe(3);
  expect((await deck.act('keep', 'report', { ...RECORDED, id: 'earlier', startedAt: 5 })).ok).toBe(false);
  expect(tally()).toEqual(['Minimal 0', 'Robust 0']);
});

test('a run that is put aside stays aside through its reports and a reset', async () => {
  const { deck, feed, tally, reset } = await inClass();
  await deck.act('keep', 'report', LIVE);
  await deck.act('keep', 'putAside', { aside: true });
  await reset();
  await deck.act('keep', 'report', LIVE);
  await expect.poll(() => feed(deck).round).toBe(4);
  expect(tally()).toEqual(['Polling 0', 'SSE 0']);
  await deck.act('keep', 'putAside', { aside: false });
  await expect.poll(tally).toEqual(['Minimal 0', 'Robust 0']);
});

test('the last click closes the vote and names the winner, and going back reopens it', async () => {
  const { room, deck, student, click, feed } = await inClass();
  await student.act('keep', 'vote', { option: 1 });
  await click(STEPS.winner);
  await expect.poll(() => feed(deck).view).toMatchObject({ open: false, kept: 1 });
  expect((await student.act('keep', 'vote', { option: 0 })).ok).toBe(false);

  await click(STEPS.diffs);
  await room.join('student').act('keep', 'vote', { option: 0 });
  await click(STEPS.winner);
  await expect.poll(() => feed(deck).view).toMatchObject({ open: false, total: 2 });
  expect(feed(deck).view.kept).toBeUndefined();
});

test('a student can neither report nor see a diff', async () => {
  const { deck, student, feed } = await inClass();
  expect((await student.act('keep', 'report', LIVE)).ok).toBe(false);
  await expect.poll(() => JSON.stringify(feed(deck))).toContain('EventSource');
  expect(JSON.stringify(feed(student))).toContain('Design:');
  expect(JSON.stringify(feed(student))).not.toContain('EventSource');
});

test('a changed line that looks like a header stays a changed line', () => {
  const patch = 'diff --git a/q.sql b/q.sql\n--- a/q.sql\n+++ b/q.sql\n@@ -1 +1 @@\n--- old\n+++ new';
  expect(linesOf(patch)).toEqual([
    { kind: 'file', text: 'q.sql' },
    { kind: 'removed', text: '--- old' },
    { kind: 'added', text: '+++ new' },
  ]);
});
