import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { soloActivity } from '../../../tests/fixtures/console/solo-activity.ts';
import cloud from './activity.ts';
import { layOut } from './layout.ts';
import { bare, fold } from './words.ts';

test.each([
  ['Tool use', ' tool\u00a0 USE '],
  ['Straße', 'STRASSE'],
  ['ΟΔΟΣ', 'οδος'],
  ['café', 'cafe\u0301'],
  ['Агент', 'агент'],
  ['ｌｏｏｐ', '“Loop!”'],
  ['智能体。', '智能体'],
  ['❤️', '❤'],
  ['„Puffer“', 'Puffer'],
  ['« mémoire » !', '‘mémoire’'],
  ['「缓存」', '缓存'],
  ['İstanbul', 'istanbul'],
  ['server-sent events', 'Server sent events'],
  ['f’', "f'"],
])('%s and %s are one word', (one, other) => expect(fold(one)).toBe(fold(other)));

test.each([
  ['C', 'C++'],
  ['si', 'sí'],
  ['कल', 'काल'],
  ['?', '!'],
  ['k!', 'k'],
  ['(n-1)!', '(n-1)'],
  ['m³', 'm3'],
  ['a₁', 'a1'],
  ['sıra', 'sira'],
  ["f'", 'f'],
  ['1 1/2', '11/2'],
  ['a-b', 'ab'],
  ['ℝ', 'R'],
])('%s and %s are two', (one, other) => expect(fold(one)).not.toBe(fold(other)));

test('a word keeps the marks that are part of it', () => {
  const typed = ['k!', 'm³', 'sıra', '.NET', "'a' or 'b'", '„Puffer“', 'Loop!'];
  expect(typed.map(bare)).toEqual([...typed.slice(0, 5), 'Puffer', 'Loop']);
});

test('each student gives a few different words, shown in their commonest spelling', async () => {
  const { join, screen } = await soloActivity(cloud, { settings: { words: 2 } });
  const student = join();
  const outcomes = [];
  for (const text of ['LOOP', 'loop', 'x'.repeat(500), 'tools', 'goal']) {
    outcomes.push((await student.act('add', { text })).ok);
  }
  expect(outcomes).toEqual([true, false, false, true, false]);
  for (const text of ['loop', 'loop.']) await join().act('add', { text });
  expect(screen.view.words).toMatchObject([
    { text: 'loop', count: 3 },
    { text: 'tools', count: 1 },
  ]);
});

test.each(['hideLatest', 'moderate'])('%s hides everyone’s copy of a word, and later ones', async (name) => {
  const { join, screen, presenter, moderate } = await soloActivity(cloud, { settings: { words: 3 } });
  for (const text of ['rude', 'Rude']) await join().act('add', { text });
  const [{ id }] = screen.view.words;
  await presenter.link.command({ name, activity: 'it', id, status: 'hidden' });
  await join().act('add', { text: 'R u d e' });
  expect(screen.view).toEqual({ words: [], different: 0 });
  await moderate(id, 'shown');
  expect(screen.view.words[0].count).toBe(3);
});

test('muting someone takes down their copy of a word, and nobody else’s', async () => {
  const { join, screen, presenter } = await soloActivity(cloud, { settings: { words: 3 } });
  const [pest, other] = [join(), join()];
  for (const student of [pest, other]) await student.act('add', { text: 'cache' });
  await presenter.link.command({ name: 'mute', person: pest.link.me.value.id, on: true });
  expect(screen.view.words).toMatchObject([{ text: 'cache', count: 1 }]);
});

const AREA = { width: 1152, height: 500 };
const word = fc.record({ count: fc.integer({ min: 1, max: 300 }), width: fc.integer({ min: 1, max: 80 }) });
const words = fc
  .array(word, { minLength: 1, maxLength: 60, size: 'max' })
  .map((list) => list.map((entry, index) => ({ ...entry, key: String(index) })));

test('however the cloud changes, no word overflows it or covers another', () => {
  const holds = fc.property(words, words, (earlier, later) => {
    const spots = [...layOut(later, AREA, layOut(earlier, AREA, new Map())).values()];
    const inside = ({ x, y, width, height }) =>
      Math.abs(x) + width / 2 <= AREA.width / 2 && Math.abs(y) + height / 2 <= AREA.height / 2;
    const apart = (a, b) =>
      a === b ||
      2 * Math.abs(a.x - b.x) >= a.width + b.width ||
      2 * Math.abs(a.y - b.y) >= a.height + b.height;
    return (
      spots.length > 0 && spots.every((spot) => inside(spot) && spots.every((other) => apart(spot, other)))
    );
  });
  fc.assert(holds, { seed: 9, numRuns: 30 });
});

test('a new word moves no other', () => {
  const given = [{ key: 'first', count: 20, width: 3 }];
  let spots = layOut(given, AREA, new Map());
  for (let index = 0; index < 59; index++) {
    given.push({ key: String(index), count: 1, width: 2 + (index % 4) });
    const next = layOut(given, AREA, spots);
    for (const [key, { x, y }] of spots) expect(next.get(key)).toMatchObject({ x, y });
    spots = next;
  }
  expect(spots.size).toBe(60);
});
