import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { askTag, compileTag } from '../../../tests/fixtures/questions.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { startingOrder } from './shuffle.ts';

useFakeTime();

const fenced = (lines) => `<Order>\n\`\`\`js\n${lines.join('\n')}\n\`\`\`\n</Order>`;

/** The input that puts the items in the order of these texts. */
function arranged({ settings }, texts) {
  const left = [...settings.items.entries()];
  const take = (text) =>
    left.splice(
      left.findIndex(([, item]) => item === text),
      1,
    )[0][0];
  return { order: texts.map(take) };
}

const ordersOf = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

const timesEach = (texts) => Object.values(Object.groupBy(texts, (text) => text)).map(({ length }) => length);

test('the starting order is never the right one, even where items are alike', () => {
  const lists = fc.array(fc.constantFrom(...'abc'), { minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(lists, fc.string(), (written, secret) => {
      fc.pre(new Set(written).size > 1);
      const items = written.toSorted();
      const start = startingOrder(items, arranged({ settings: { items } }, written).order, secret);
      expect(start.toSorted()).toEqual([...items.keys()]);
      expect(start.map((item) => items[item])).not.toEqual(written);
    }),
    { seed: 19, numRuns: 500 },
  );
});

test('without the secret, every wrong order is about as likely', () => {
  const starts = Array.from({ length: 1500 }, (_, secret) =>
    startingOrder([...'abc'], [1, 0, 2], String(secret)).join(),
  );
  expect(timesEach(starts)).toHaveLength(5);
  expect(Math.min(...timesEach(starts))).toBeGreaterThan(255);
});

test.each([3, 4, 5])('with the secret, trying every order of %i items leaves about half of them', (count) => {
  const items = [...'abcde'].slice(0, count);
  const rights = ordersOf([...items.keys()]);
  for (const secret of ['0 ', '1 ', '0 Because.']) {
    const starts = rights.map((right) => startingOrder(items, right, secret).join());
    expect(Math.min(...timesEach(starts))).toBeGreaterThanOrEqual(rights.length / 2 - 1);
  }
});

test('two items are refused, since the start would give them away, but may be ranked', async () => {
  expect((await compileTag('<Order>\n- a\n- b\n</Order>')).said).toEqual([
    expect.stringContaining('at least 3'),
  ]);
  expect((await compileTag('<Order rank>\n- b\n- a\n</Order>')).settings.start).toEqual([0, 1]);
});

test('the colours of a line do not say what came before it', async () => {
  const lines = ['/* start', 'let a = 1;', 'end */', '', 'let b = 2;'];
  const [one, other] = [await compileTag(fenced(lines)), await compileTag(fenced(lines.toReversed()))];
  expect(one.settings.markup).toEqual(other.settings.markup);
  expect(one.published).toContain('t-keyword');
  expect(one.settings.items).toHaveLength(4);
});

test('lines that read the same may swap, but not those that are indented differently', async () => {
  const lines = ['a(() => {', '  b(() => {', '  });', '  c(() => {', '  });', '});'];
  const asked = await askTag(fenced(lines));
  const { order } = arranged(asked, lines);
  const swapped = (one, other) => ({ order: order.with(one, order[other]).with(other, order[one]) });
  await asked.answers({ order }, swapped(2, 4), swapped(4, 5), swapped(1, 3));
  expect(asked.marks().map(({ right }) => right)).toEqual([true, true, false, false]);
  expect(asked.preview().latest).toMatchObject({ total: 4, right: 2, inPlace: [4, 3, 4, 3, 3, 3] });
});

test('the report has the right order, and then the commonest wrong ones', async () => {
  const asked = await askTag('<Order>\n1. a\n2. b\n3. c\n</Order>');
  const [ann] = await asked.answers(
    ...['cba', 'bac', 'bac', 'abc'].map((texts) => arranged(asked, [...texts])),
  );
  for (const order of [[], [0, 1], [0, 1, 1], [0, 1, 3], [0, 1, 2, 2]]) {
    expect(await ann.act('it', 'answer', { order })).toBe('refused');
  }
  expect((await asked.rows()).map(({ label, count, correct }) => [label, count, correct])).toEqual([
    ['a → b → c', 1, true],
    ['b → a → c', 2, false],
    ['c → b → a', 1, false],
  ]);
});

test('a ranking is shown as written, marks nobody, and orders the items by mean place', async () => {
  const asked = await askTag('<Order rank>\n- Speed\n- Cost\n- Privacy\n</Order>');
  await asked.answers({ order: [2, 1, 0] }, { order: [2, 0, 1] }, { order: [1, 2, 0] });
  expect(asked.marks()[0]).toEqual({ text: 'Privacy → Cost → Speed', right: undefined });
  expect(await asked.rows()).toEqual([
    { label: 'Privacy (mean place 1.3)', count: 2, noun: 'first place' },
    { label: 'Cost (mean place 2.0)', count: 1, noun: 'first place' },
    { label: 'Speed (mean place 2.7)', count: 0, noun: 'first place' },
  ]);
});

test('a corrected explanation may change the start, and keeps the round and its answers', async () => {
  const tag = (why) => `<Order>\n1. a\n2. b\n3. c\n4. d\n\n${why}\n</Order>`;
  const asked = await askTag(tag('Because.'));
  await asked.answers(arranged(asked, [...'abcd']));
  await asked.edit(tag('For this reason.'));
  expect(asked.screen.view('it').start).not.toEqual(asked.settings.start);
  expect([asked.screen.view('it').answered, asked.preview().latest.right]).toEqual([1, 1]);
});
