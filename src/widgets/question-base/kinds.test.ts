import { describe, expect, test } from 'vitest';
import { picture } from '../../../tests/fixtures/pictures.ts';
import { askTag, compileTag } from '../../../tests/fixtures/questions.ts';
import { pass, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';

useFakeTime();

const CODE = '```js\nlet a;\nlet b;\n```';
const inOrder =
  (...texts) =>
  ({ items }) => ({ order: texts.map((text) => items.indexOf(text)) });

/** For each kind: its tag with one right answer and with another, and the inputs that are right for each. */
const KINDS = {
  Question: {
    bodies: ['>\n- [x] a\n- [ ] b', '>\n- [ ] a\n- [x] b'],
    inputs: [() => ({ chosen: [0] }), () => ({ chosen: [1] })],
    texts: ['a', 'b'],
  },
  Estimate: {
    bodies: ['answer={12.4} within={0.2} unit="ms">', 'answer={-3e6} unit="ms">'],
    inputs: [() => ({ text: '12,5' }), () => ({ text: '-3e6' })],
    texts: ['12.5 ms', '−3\u202f000\u202f000 ms'],
  },
  ShortAnswer: {
    bodies: ['answer="ETag">', 'answer={["Vary", "Age"]}>'],
    inputs: [() => ({ text: 'etag' }), () => ({ text: 'Vary.' })],
    texts: ['etag', 'Vary'],
  },
  Order: {
    bodies: ['>\n1. **a**\n2. `b`\n3. c', '>\n1. `b`\n2. **a**\n3. c'],
    // A starting order rules out one answer, so these are explanations with which both start alike.
    whys: ['Because 0.', 'Because 5.'],
    inputs: [inOrder('a', 'b', 'c'), inOrder('b', 'a', 'c')],
    texts: ['a → b → c', 'b → a → c'],
  },
  'Point at a line': {
    bodies: [`answer={1}>\n${CODE}`, `answer="2">\n${CODE}`],
    inputs: [() => ({ place: 1 }), () => ({ place: 2 })],
    texts: ['Line 1: let a;', 'Line 2: let b;'],
  },
  'Point at a picture': {
    bodies: [
      'answer={{ x: 20, y: 20 }}>\n![Map](map.svg)',
      'answer={[{ x: 70, y: 60, width: 20, height: 9 }]}>\n![Map](map.svg)',
    ],
    inputs: [() => ({ place: { x: 21, y: 19 } }), () => ({ place: { x: 80, y: 65 } })],
    texts: ['21% across, 19% down', '80% across, 65% down'],
  },
};

describe.each(Object.entries(KINDS))(
  '%s',
  (title, { bodies, inputs, texts, whys = ['Because 0.', 'Because 1.'] }) => {
    const [name] = title.split(' ');
    const tag = (version = 0, attributes = '', why = whys[version]) =>
      `<${name} ${attributes} ${bodies[version]}\n\n${why}\n</${name}>`;
    async function ask(version = 0, attributes = '') {
      const asked = await askTag(tag(version, attributes));
      const [right, wrong] = inputs.map((input) => input(asked.settings));
      return Object.assign(asked, { right, wrong });
    }

    test('what a build publishes is the same, whatever the answer', async () => {
      const [one, other] = [await compileTag(tag(0)), await compileTag(tag(1))];
      expect(one.published).toBe(other.published);
      expect(one.secrets.right).not.toEqual(other.secrets.right);
    });

    test('until the reveal, a phone and the screen are sent the same, whatever the answer and the others’ answers', async () => {
      async function heard(version) {
        const asked = await ask(version, 'discuss');
        const [ann, bob] = [await asked.join('ann'), await asked.join('bob')];
        for (const step of [0, 1]) {
          await asked.lecturer.goto('it', step);
          await ann.act('it', 'answer', asked.right, { id: `ann ${step}` });
          await bob.act('it', 'answer', version ? asked.wrong : asked.right);
        }
        // The time, and the names that are drawn by lot, differ from class to class.
        const isSteady = ({ type }) => !['welcome', 'class', 'me', 'names'].includes(type);
        return [ann, asked.screen].map((client) => client.heard.filter(isSteady));
      }
      const first = await heard(0);
      expect(first[0].filter(({ type }) => type === 'view').length).toBeGreaterThan(1);
      expect(await heard(1)).toEqual(first);
    });

    test('a discussion ends with both rounds, and each person’s mark in each', async () => {
      const asked = await ask(0, 'discuss');
      const [ann] = await asked.answers(asked.wrong, asked.right);
      await asked.join('silent');
      await asked.lecturer.goto('it', 1);
      await ann.act('it', 'answer', asked.right);
      await asked.lecturer.goto('it', 2);
      expect(ann.view('it').solution).toMatchObject({
        explanation: '<p>Because 0.</p>',
        before: { total: 2 },
        latest: { total: 1 },
        standing: { total: 2, right: 2 },
      });
      const [right, wrong] = texts.map((text, index) => ({ text, right: index === 0 }));
      expect([asked.marks(0), asked.marks(1)]).toMatchObject([[wrong, right], [right]]);
      const rows = await asked.rows(0);
      const countOf = (isRight) =>
        rows.reduce((sum, { correct, count }) => sum + (correct === isRight ? count : 0), 0);
      expect([countOf(true), countOf(false)]).toEqual([1, 1]);
    });

    test('an answer can be changed until time is up, and not once it has been seen revealed', async () => {
      const asked = await ask(0, 'seconds={30}');
      const [ann] = await asked.answers(asked.wrong);
      await ann.act('it', 'answer', asked.right);
      await pass(30_000);
      await ann.act('it', 'answer', asked.wrong);
      expect(ann.last('refused').message).toMatch(/too late.*time/);
      for (const step of [1, 0]) await asked.lecturer.goto('it', step);
      await ann.act('it', 'answer', asked.wrong);
      expect(ann.last('refused').message).toMatch(/too late.*shown/);
      expect(asked.marks()).toMatchObject([{ text: texts[0], right: true }]);
    });

    test('a first answer that stood through the reveal cannot be changed afterwards', async () => {
      const asked = await ask(0, 'discuss');
      const [ann] = await asked.answers(asked.wrong);
      for (const step of [1, 2, 1]) await asked.lecturer.goto('it', step);
      await ann.act('it', 'answer', asked.right);
      expect(ann.last('refused').message).toMatch(/too late.*shown/);
      expect(await (await asked.join('late')).act('it', 'answer', asked.right)).toBe('ack');
    });

    test('asking again after a reveal lets everyone answer, and each score is of all who have', async () => {
      const asked = await ask(0, 'discuss');
      const [ann] = await asked.answers(asked.right, asked.right);
      for (const step of [1, 2]) await asked.lecturer.goto('it', step);
      for (const input of [asked.wrong, asked.right]) {
        await asked.lecturer.act('it', 'askAgain', {});
        expect(await ann.act('it', 'answer', input)).toBe('ack');
      }
      expect(asked.preview()).toMatchObject({
        standing: { right: 2 },
        standingBefore: { total: 2, right: 1 },
      });
    });

    test('after a reset, the report goes by each student’s last answer', async () => {
      const asked = await ask();
      const [ann] = await asked.answers(asked.wrong, asked.wrong);
      await asked.lecturer.command('reset', { activity: 'it', round: 1 });
      await ann.act('it', 'answer', asked.right);
      expect((await asked.hall.call('report')).results.at(-1).score).toEqual({ answered: 2, right: 1 });
    });

    test('someone who is put out stops counting', async () => {
      const asked = await ask();
      const [, pest] = await asked.answers(asked.right, asked.wrong);
      await asked.lecturer.command('putOut', { person: pest.last('me').me.id, on: true });
      expect([asked.screen.view('it').answered, asked.preview().latest.total]).toEqual([1, 1]);
      expect(asked.marks()).toMatchObject([{ text: texts[0], right: true }]);
      expect((await asked.rows()).filter(({ count }) => count > 0)).toMatchObject([
        { count: 1, correct: true },
      ]);
    });

    test('a new explanation keeps the round, and a new answer begins another', async () => {
      const asked = await ask();
      await asked.answers(asked.right);
      await asked.edit(tag(0, 'discuss', 'A better reason.'));
      expect(asked.screen.last('view')).toMatchObject({ round: 1, view: { answered: 1 } });
      await asked.edit(tag(1));
      expect(asked.screen.last('view')).toMatchObject({ round: 2, view: { answered: 0 } });
      expect(asked.marks(0)).toMatchObject([{ text: texts[0], right: true }]);
    });

    test('its tally is published only once the class has seen it revealed', async () => {
      const asked = await ask();
      await asked.answers(asked.right);
      expect(await asked.hall.call('publishable', [])).toEqual([]);
      await asked.lecturer.goto('it', 1);
      const [{ rows }] = await asked.hall.call('publishable', []);
      expect(rows).toContainEqual(expect.objectContaining({ count: 1, correct: true }));
    });

    test('simulated students give answers that count', async () => {
      const asked = await ask();
      // Steps of the golden ratio cover 0 to 1 evenly.
      let draw = 0;
      const student = { view: asked.screen.view('it'), random: () => (draw = (draw + 0.618) % 1) };
      const guesses = Array.from({ length: 20 }, () => asked.rules.rehearse(student)).filter(Boolean);
      await asked.answers(...guesses.map(({ input }) => input));
      expect(asked.screen.view('it').answered).toBeGreaterThan(5);
      expect(asked.rules.rehearse({ ...student, own: {} })).toBeUndefined();
    });
  },
);

test.each([
  '<Vote>\n- ![A](map.svg)\n- ![B](other.svg)\n</Vote>',
  '<Question>\n- [x] ![A](map.svg)\n- [ ] ![B](other.svg)\n</Question>',
  '<Order rank>\n- ![A](map.svg)\n- ![B](other.svg)\n</Order>',
  '<Point>\n![A](map.svg)\n</Point>',
])('another picture begins a new round of %j, and another base for the site does not', async (tag) => {
  expect((await compileTag(tag, {}, '/course/')).asks()).toEqual((await compileTag(tag)).asks());
  const asked = await askTag(tag);
  const guess = asked.rules.rehearse({ view: asked.screen.view('it'), random: () => 0 });
  await (await asked.join('ann')).act('it', guess.action, guess.input);
  await asked.edit(tag);
  expect(asked.screen.last('view').round).toBe(1);
  await asked.edit(tag, { 'slides/map.svg': picture('gold') });
  expect(asked.screen.last('view').round).toBe(2);
});

test.each([
  ['<Estimate />', /^error 3: <Estimate> needs the attribute "answer"/],
  ['<Estimate answer={3} within="a bit" />', /^error 3: .*"within".*within=\{0.2\}/],
  ['<Estimate answer={3} within={-1} />', /^error 3: .*"within"/],
  [
    '<ShortAnswer>\n- [x] ETag\n</ShortAnswer>',
    /^error 3: <ShortAnswer> needs the attribute "answer".*answer="ETag"/,
  ],
  ['<ShortAnswer answer={["a", " "]} />', /^error 3: No student could type the answer " "/],
  ['<Order>\n1. alone\n</Order>', /^error 3: <Order> needs from 2 to 12 items, and this one has 1/],
  ['<Order>\n1. a\n2. b\n3. c\nSo c is last.\n</Order>', /^error 7: The class would see this/],
  ['<Order>\nWhich?\n\n1. a\n2. b\n3. c\n</Order>', /^warning 4: This is above the options/],
  ['<Order>\n1. a[^1]\n2. b\n</Order>\n\n[^1]: First.', /^error 3: An item has a footnote/],
  [
    '<Order>\n1. ![Step](map.svg)\n2. ![Step](other.svg)\n</Order>',
    /^error 3: Two different items both read "Step"/,
  ],
  ['<Point answer={1} />', /^error 3: <Point> has nothing to point at/],
  [`<Point answer={3}>\n${CODE}\n</Point>`, /^error 3: The answer 3 names a line.*from 1 to 2/],
  [`<Point answer={{ x: 1, y: 1 }}>\n${CODE}\n</Point>`, /^error 3: .*names a line/],
  [`<Point answer={1}>\nWhere?\n\n${CODE}\n</Point>`, /^warning 4: This is above the code/],
  [
    '<Point answer={{ x: 320, y: 40 }}>\n![Map](map.svg)\n</Point>',
    /^error 3: .*not a place on the picture.*percentages/,
  ],
  ['<Point answer={2}>\n![Map](map.svg)\n</Point>', /^error 3: .*not a place on the picture/],
])('%j is reported', async (tag, message) => {
  expect((await compileTag(tag)).said).toEqual([expect.stringMatching(message)]);
});

test('an explanation keeps its lists, code and pictures, and none of them is published', async () => {
  const why = '- SECRET point\n\n```js\nSECRET();\n```\n\n![SECRET](other.svg)';
  for (const tag of [
    `<Estimate answer={1}>\n${why}\n</Estimate>`,
    `<Point>\n![Map](map.svg)\n\n${why}\n</Point>`,
  ]) {
    const { secrets, published } = await compileTag(tag);
    expect(secrets.explanation.match(/SECRET|data:image/g)).toHaveLength(4);
    expect(published).not.toContain('SECRET');
  }
});
