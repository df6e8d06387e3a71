import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const REVEAL = '---\nrevealOptions:\n  loop: true\n---\n';
const MARP = '---\nmarp: true\n---\n';
const SLIDEV = '---\ntheme: default\n---\n';

const errorsOf = ({ said }) => said.filter((line) => line.startsWith('error'));

describe.each(['md', 'mdx'])('in a .%s file', (extension) => {
  const lecture = (text, head = '') =>
    compile({ [`slides/one.${extension}`]: `${head}# A\n\n${text}\n\n---\n\n# B\n\nshown` });

  async function expectNote(text, head, onSlide = 'A') {
    const compiled = await lecture(text, head);
    expect(errorsOf(compiled)).toEqual([]);
    expect(compiled.slides.map((slide) => slide.text)).toEqual([onSlide, 'B\nshown']);
    expect(compiled.slide.notes).toContain('SECRET');
    expect(compiled.published).not.toContain('SECRET');
  }

  test.each([
    'Note:\nSECRET',
    'note:\n\n- a\n- SECRET\n\n```\n---\n```\n\nSECRET',
    '  NOTES:  \nSECRET',
    '???\nSECRET\n\n## More\n\nSECRET',
    'Notes:\n\n<!--\n---\n-->\nSECRET',
  ])('%j is a note, and tells which tool the deck is for', (text) => expectNote(text));

  test.each([
    ['a paragraph', 'text', 'A\ntext'],
    ['a list', '- text', 'A\ntext'],
    ['a table', '| h |\n|---|\n| text |', 'A\nh\ntext'],
    ['HTML', '<div>\ntext\n</div>', 'A\ntext'],
    ['a stray backtick', 'a ` text', 'A\na ` text'],
  ])('a note may come straight after %s', async (_, before, onSlide) => {
    await expectNote(`${before}\nNote: SECRET \`a\``, REVEAL, onSlide);
    await expectNote(`${before}\n??? SECRET`, REVEAL, onSlide);
    await expectNote(`${before}\n???\nSECRET \`a\``, '', onSlide);
    await expectNote(`${before}\n::: notes\nSECRET \`a\`\n:::`, '', onSlide);
    await expectNote(`${before}\n~~~notes\nSECRET\n~~~`, '', onSlide);
  });

  test.each([
    ['its settings', REVEAL, ''],
    ['HedgeDoc’s settings', '---\nslideOptions:\n  transition: fade\n---\n', ''],
    ['its theme', '---\ntheme: night\ntransition: fade\n---\n', ''],
    ['its separator for notes', '---\nnotesSeparator: "^\\\\s*[Nn]otes?:"\n---\n', ''],
    ['its comments', '', '<!-- .slide: class="a" -->\n\n'],
  ])('a note may start on its label’s line in a deck known as reveal.js’s by %s', async (_, head, before) => {
    await expectNote(`${before}Notes: SECRET\nand SECRET`, head);
  });

  test.each([
    '::: notes\nSECRET\n:::',
    ':::notes\n- SECRET\n:::',
    '::::: {.notes}\nSECRET\n:::::',
    '::: {#a .small .notes} :::\nSECRET\n::::::',
    '::: {class="notes"}\nSECRET\n:::',
    '::: notes\n::: {.callout-tip}\n::: inner\na\n:::\n:::\nSECRET\n:::',
    '::: notes\n```\n:::\n```\nSECRET\n:::',
    '```notes\nSECRET\n```',
    '~~~ {.notes}\nNote: SECRET\n\n---\n~~~',
    '<aside class="notes">\n\nSECRET\n\n</aside>',
  ])('%j is a note in any deck, and the slide goes on after it', async (text) => {
    for (const head of ['', MARP, SLIDEV, REVEAL]) await expectNote(`${text}\nafter`, head, 'A\nafter');
  });

  test.each([
    ['::: columns\n::: notes\nSECRET\n:::\nafter\n:::', 'A\n::: columns\nafter :::'],
    ['- a\n\n  ::: notes\n  SECRET\n  :::\n\n- b', 'A\na\nb'],
    ['> ```notes\n> SECRET\n\nafter', 'A\nafter'],
  ])('%j is a note within something else', (text, onSlide) => expectNote(text, '', onSlide));

  test.each([
    ['Note: SECRET', '', 3, /<Notes> and <\/Notes>.*write \*\*Note:\*\*/],
    ['text\nnotes: SECRET', '', 4, /not clear/],
    ['a ` b\nNote: SECRET `c`', '', 4, /not clear/],
    ['??? SECRET', '', 3, /not clear/],
    ['text\n???SECRET', MARP, 7, /not clear/],
    ['Speaker notes:\nSECRET', '', 3, /not clear/],
    ['Speaker note: SECRET', REVEAL, 7, /not clear/],
    ['Note:\nSECRET', MARP, 6, /not clear/],
    ['???\nSECRET', SLIDEV, 6, /write \\\?\?\? in/],
    ['<Notes>a</Notes>\n\nNote:\nSECRET', '', 5, /not clear/],
    ['???\na\n\n---\n\nNote: SECRET', '', 8, /not clear/],
    ['<!--\nNote:\n-->\nNote: SECRET', '', 6, /not clear/],
    ['::: notes\nSECRET', '', 3, /::: notes is never closed/],
    ['::: notes\n::: inner\nSECRET\n:::', '', 3, /never closed/],
    ['::: notes\nSECRET\n\n---\n\n::: notes\nSECRET\n:::', '', 3, /never closed/],
  ])('%j stops the build, and is still not public', async (text, head, line, message) => {
    const compiled = await lecture(text, head);
    expect(errorsOf(compiled)).toEqual([expect.stringMatching(`^error ${line}: `)]);
    expect(errorsOf(compiled)[0]).toMatch(message);
    expect(compiled.published).not.toContain('SECRET');
    expect(compiled.slides.at(-1).text).toBe('B\nshown');
  });

  test.each([
    ['<div class="notes">a</div>', '', /^error 3: .*not clear/],
    ['<p data-notes="a">b</p>', '', /^error 3: .*not clear/],
    ['Say: a', '---\nnotesSeparator: "^Say:"\n---\n', /^error 2: .*notes would be public/],
    ['```notes\na', '', /^error 3: .*never closed/],
  ])('%j stops the build too', async (text, head, message) => {
    expect(errorsOf(await lecture(text, head))).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['**Note:** words', 'Note: words'],
    ['\\???', '???'],
    ['- Note: words\n\n> Note: words', 'Note: words\nNote: words'],
    ['A note: words???', 'A note: words???'],
    ['## Note: words', 'Note: words'],
    ['Notes::open is a function', 'Notes::open is a function'],
    ['```text\nNote:\n???\n::: notes\n```', 'Note:\n???\n::: notes'],
    ['::: {.footnotes}\nwords\n:::', '::: {.footnotes} words :::'],
    ['::: note\nwords\n:::', '::: note words :::'],
  ])('%j is for the class', async (text, words) => {
    for (const head of ['', REVEAL]) {
      const compiled = await lecture(text, head);
      expect([errorsOf(compiled), compiled.slide.text, compiled.slide.notes]).toEqual([
        [],
        `A\n${words}`,
        '',
      ]);
    }
  });
});

test('one deck may have the notes of several tools', async () => {
  const { slides, said } = await compile({
    'slides/one.md':
      '# A\nNote:\nfirst\n----\n# B\n???\nsecond\n---\n# C\n::: {.notes}\nthird\n:::\n---\n# D\nNote: fourth',
  });
  expect(said).toEqual([]);
  expect(slides.map(({ text, notes }) => `${text} ${notes}`)).toEqual([
    'A <p>first</p>',
    'B <p>second</p>',
    'C <p>third</p>',
    'D <p>fourth</p>',
  ]);
});

test('a remark deck with a template is not taken for Slidev’s', async () => {
  const { slides, said } = await compile({ 'slides/one.md': '# A\n---\nlayout: true\n---\n# B\n???\na' });
  expect([said, slides.at(-1).notes]).toEqual([[], '<p>a</p>']);
});

test('a label is prose in reading text, in a note, in <pre> and in an attribute', async () => {
  const { course, said } = await compile({
    'slides/one.mdx':
      '<TickTock data={{\nnote: "a" }} />\n<Reading>\nNote: b\n</Reading>\n<Notes>\nNote: c\n</Notes>',
    'slides/two.md': '<pre>\nnote: d\n</pre>',
  });
  const [one, two] = course.lectures.map(({ slides }) => slides[0]);
  expect(said).toEqual([]);
  expect([one.widgets[0].settings.data, one.reading, one.notes, two.text]).toEqual([
    { note: 'a' },
    '<p>Note: b</p>',
    '<p>Note: c</p>',
    'note: d',
  ]);
});

test('an image in another tool’s note is not published', async () => {
  const { lecture, slide } = await compile({
    'slides/one.md': '# A\n\nNote:\n![](a.svg)',
    'slides/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  expect([lecture.assets, slide.notes]).toEqual([{}, expect.stringContaining('src="data:image/svg')]);
});

test.each([
  ['published: false', true],
  ['published: No\ndraft: false', true],
  ['published: false\nmarp: true', true],
  ['published: true', false],
  ['published: 2027-03-04', false],
])('with %j, being a draft is %s', async (yaml, draft) => {
  const { lecture, said } = await compile(`---\n${yaml}\n---\n# A`);
  expect([lecture.draft, said]).toEqual([draft, []]);
});
