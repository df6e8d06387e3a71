import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { askTag, compileTag } from '../../../tests/fixtures/questions.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { shuffled } from './shuffle.ts';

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

test('the order that is shown depends on the items alone', () => {
  const lists = fc.array(fc.string({ maxLength: 3 }), { minLength: 2, maxLength: 12 });
  const pairs = lists.chain((list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
  );
  const shown = (texts) =>
    shuffled(
      texts.map((text) => ({ text })),
      0,
    );
  fc.assert(
    fc.property(pairs, ([one, other]) => void expect(shown(one)).toEqual(shown(other))),
    { seed: 19 },
  );
});

test('numbered steps are shown in every order about as often, so that no place is a hint', () => {
  const steps = [1, 2, 3].map((number) => ({ text: `Step ${number}` }));
  const orders = Array.from({ length: 1200 }, (_, seed) =>
    shuffled(steps, seed)
      .map(({ text }) => text)
      .join(),
  );
  const counts = Object.values(Object.groupBy(orders, (order) => order)).map(({ length }) => length);
  expect(counts).toHaveLength(6);
  expect(Math.min(...counts)).toBeGreaterThan(160);
});

test('the colours of a line do not say what came before it', async () => {
  const lines = ['/* start', 'let a = 1;', 'end */', '', 'let b = 2;'];
  const [one, other] = [await compileTag(fenced(lines)), await compileTag(fenced(lines.toReversed()))];
  expect(one.published).toBe(other.published);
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
