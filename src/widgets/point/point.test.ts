import { expect, test } from 'vitest';
import { askTag, compileTag } from '../../../tests/fixtures/questions.ts';
import { useFakeTime } from '../../../tests/fixtures/room/classroom.ts';

useFakeTime();

const onCode = (attributes) =>
  `<Point ${attributes}>\n\`\`\`py\na = 1\n\nb = 2\nc = 3\nd = 4\n\`\`\`\n</Point>`;
// The picture is twice as wide as it is high.
const onMap = (attributes) => `<Point ${attributes}>\n![Map](map.svg)\n</Point>`;
const at = ([x, y]) => ({ place: { x, y } });

test.each([
  ['answer={3}', [3]],
  ['answer={[1, 5]}', [1, 5]],
  ['answer="1-3, 5"', [1, 3, 5]],
  ['', []],
])('with %s the right lines are %j', async (attributes, lines) => {
  expect((await compileTag(onCode(attributes))).secrets.right).toEqual(lines);
});

test('a listing can come from a file, and a picture from an img tag', async () => {
  const code = await compileTag('<Point answer={2}>\n<Code src="a.py" />\n</Point>', {
    'slides/a.py': 'a\n\tb\n',
  });
  expect([code.said, code.settings.lines]).toEqual([[], ['a', '  b']]);
  const { said, settings } = await compileTag(
    '<Point>\n<img src="map.svg" alt="Map" width="300" />\n</Point>',
  );
  expect([said, settings.picture]).toMatchObject([[], { alt: 'Map', ratio: 2 }]);
});

test('a student chooses a line that has code on it', async () => {
  const asked = await askTag(onCode('answer={3}'));
  const [ann] = await asked.answers({ place: 3 }, { place: 4 }, { place: 4 });
  for (const place of [0, 2, 6, -1, null, { x: 1, y: 1 }])
    expect(await ann.act('it', 'answer', { place })).toBe('refused');
  expect(asked.preview().latest).toMatchObject({ total: 3, right: 1, counts: [0, 0, 1, 2, 0] });
  expect(await asked.rows()).toMatchObject([
    { label: 'Line 3: b = 2', count: 1, correct: true },
    { label: 'Line 4: c = 3', count: 2, correct: false },
  ]);
});

test.each([
  [
    '{ x: 50, y: 50, radius: 10 }',
    [
      [60, 50],
      [50, 70],
      [56, 66],
    ],
    [
      [61, 50],
      [50, 71],
      [58, 66],
    ],
  ],
  [
    '{ x: 10, y: 20, width: 30, height: 5 }',
    [
      [10, 20],
      [40, 25],
    ],
    [
      [9, 20],
      [40, 26],
    ],
  ],
  [
    '[{ x: 0, y: 0 }, { x: 100, y: 100 }]',
    [
      [8, 0],
      [100, 90],
    ],
    [
      [9, 0],
      [50, 50],
    ],
  ],
])('with the answer %s, %j are right and %j are not', async (answer, right, wrong) => {
  const asked = await askTag(onMap(`answer={${answer}}`));
  await asked.answers(...[...right, ...wrong].map(at));
  expect(asked.marks().map((mark) => mark.right)).toEqual([
    ...right.map(() => true),
    ...wrong.map(() => false),
  ]);
});

test('without an answer nobody is marked, and spots that are close are sent as one', async () => {
  const asked = await askTag(onMap(''));
  const [ann] = await asked.answers(
    ...[
      [12, 12],
      [14.2, 14],
      [90, 50],
    ].map(at),
  );
  for (const input of [at([101, 5]), at([5, -1]), { place: 1 }])
    expect(await ann.act('it', 'answer', input)).toBe('refused');
  expect(asked.preview().latest.spots).toEqual([
    [13, 13, 2],
    [90, 50, 1],
  ]);
  expect(asked.marks()[1]).toEqual({ text: '14% across, 14% down', right: undefined });
  expect(await asked.rows()).toEqual([
    { label: 'Top left of the picture', count: 2, noun: 'answer' },
    { label: 'Right of the picture', count: 1, noun: 'answer' },
  ]);
});
