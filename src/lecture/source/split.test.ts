import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const ids = async (text) => (await compile(text)).slides.map(({ id }) => id);

describe('slide breaks', () => {
  test.each([
    ['straight under text', '# A\ntext\n---\n# B'],
    ['straight under a list', '# A\n- item\n---\n# B'],
    ['straight under a table', '# A\n| x |\n|---|\n| 1 |\n---\n# B'],
    ['straight under a quotation', '# A\n> said\n---\n# B'],
    ['with spaces around it', '# A\n\n  ---  \n\n# B'],
    ['of more dashes', '# A\n\n------\n\n# B'],
    ['before the first slide and after the last', '---\n\n# A\n\n---\n\n# B\n\n---\n'],
    ['after empty front matter', '---\n---\n# A\n---\n# B'],
    ['but not in code', '# A\n```yaml\n---\na: 1\n---\n```\n~~~\n---\n~~~\n---\n# B'],
    ['but not in code within a list', '# A\n- item\n  ```\n  ---\n  ```\n---\n# B'],
    ['but not in a comment', '# A\n<!--\n---\n# Set aside\n-->\n---\n# B'],
    ['straight under HTML', '# A\n<div>\nx\n</div>\n---\n# B'],
    ['straight under a note', '# A\n<Notes>x</Notes>\n----\n# B'],
    ['indented under a list', '# A\n- item\n\n  ---\n\n# B'],
    ['but not in a comment that starts in a line', '# A <!-- x\n\n```\n\n---\n-->\n---\n# B'],
    ['but not in a great many fences', `# A\n${'```\n---\n```\n'.repeat(40)}---\n# B`],
    ['but not as stars or an underline', 'A\n-----\n\n***\n\n---\n# B'],
  ])('%s', async (_, text) => {
    const { slides, said } = await compile(text);
    expect(slides.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(said).toEqual([]);
  });

  test('an empty slide between two others is kept', async () => {
    expect(await ids('# A\n\n---\n\n---\n\n# B')).toEqual(['a', 'slide-2', 'b']);
  });

  test('a lecture saved on Windows or an old Mac is the same lecture', async () => {
    const text =
      '---\ntitle: T\n---\n# A\n\n```js\nx\ny\n```\n<Notes>\nn\n</Notes>\n---\n# B\n<Poll>\n- a\n- b\n</Poll>\n';
    const { lecture } = await compile(text);
    expect((await compile(`\ufeff${text.replaceAll('\n', '\r\n')}`)).lecture).toEqual(lecture);
    expect((await compile(text.replaceAll('\n', '\r'))).lecture).toEqual(lecture);
  });

  test('pasted no-break spaces and terminal colours change nothing', async () => {
    const { lecture } = await compile('## A\n- [x] b\n  - c');
    const pasted = await compile('\x1b[1m##\u00a0A\x1b[0m\n-\u00a0[x]\u00a0b\n\u00a0\u00a0- c');
    expect(pasted.lecture).toEqual(lecture);
  });

  test('another encoding is refused, not garbled', async () => {
    const { said } = await compile({ 'slides/one.mdx': Buffer.from('# Café', 'latin1') });
    expect(said).toEqual([expect.stringMatching(/^error 1: slides\/one.mdx is not UTF-8/)]);
  });

  test('lines stay true after notes and comments are cut', async () => {
    const { said } = await compile(
      '# A\n<Notes>\n1\n2\n</Notes>\n<!-- a\nb -->\n<Nope />\n<Reading>\n\n<Nah />\n</Reading>',
    );
    expect(said).toEqual([
      expect.stringMatching(/^error 8: <Nope>/),
      expect.stringMatching(/^error 11: <Nah>/),
    ]);
  });
});

describe.each(['mdx', 'md'])('private text in a .%s file', (extension) => {
  const lecture = (text) => compile({ [`slides/one.${extension}`]: `# A\n\n${text}\n\n---\n\n# B` });

  test.each([
    '<Notes>SECRET</Notes>',
    'text <Notes>SECRET</Notes> more',
    '<Notes>SECRET\n\n- and a list</Notes>',
    '<Notes>\n      SECRET\n</Notes>',
    '- item\n  <Notes>SECRET</Notes>',
    '<Reading>\nread <Notes>SECRET</Notes>\n</Reading>',
    '<div>\n<Notes>SECRET</Notes>\n</div>',
    'a stray ` tick\n<Notes>SECRET `code`</Notes>',
    'a stray ` tick\n<!-- SECRET `code` -->',
    '<Notes>\n```\n</Notes>\n```\nSECRET\n</Notes>',
    '<!-- SECRET <Nope> ![](gone.png) -->',
    '{/* SECRET */}',
    'cited[^1]\n\n[^1]: public <Notes>SECRET</Notes>',
    '<aside class="notes">SECRET</aside>',
    '<aside id="a" class="wide notes">\n<aside>a</aside>\n\nSECRET\n</aside>',
    'text <!-- a\n\n- SECRET\n```\n--> more',
    '<div>\n<!-- a\n\nSECRET -->\n</div>',
    '<div>\n\n    <Notes>SECRET</Notes>\n\n</div>',
    '<Notes>\n\n    SECRET</Notes>',
    '<Steps> {/* SECRET */}\n\n- a\n\n</Steps><!-- SECRET -->',
    '| a |\n|---|\n| b <!-- c | SECRET --> |\n<Notes>d | e\nSECRET</Notes>',
    '$$\nx <!-- SECRET -->\n$$',
    '`a\n<aside class="notes">SECRET `b`</aside>',
    '$x <Notes>y$ SECRET</Notes>',
    '[a <Notes>SECRET</Notes>](/)',
    '![a <Notes>SECRET</Notes>](data:,)',
    '<hr title="a\n<!-- SECRET -->\n" />',
    '[a]\n\n<Notes>\n\n[a]: /#SECRET\n\nSECRET\n\n</Notes>',
  ])('%j is a note', async (text) => {
    const { slide, slides, published, said } = await lecture(text);
    expect(said).toEqual([]);
    expect(slide.notes).toContain('SECRET');
    expect(published).not.toContain('SECRET');
    expect(slides).toHaveLength(2);
  });

  test.each([
    ['<Notes>SECRET', 'never closed'],
    ['<Notes>SECRET</notes>', 'never closed'],
    ['<Notes>SECRET<Notes>', 'never closed'],
    ['<notes>SECRET</notes>', 'Did you mean <Notes>'],
    ['<Note>SECRET</Note>', 'Did you mean <Notes>'],
    ['<Ntoes>\nSECRET\n</Ntoes>', 'Did you mean <Notes>'],
    ['<SpeakerNotes>SECRET</SpeakerNotes>', 'Did you mean <Notes>'],
    ['<!-- SECRET', 'never closed'],
    ['< Notes >SECRET', 'never closed'],
    ['- ```\n  <Notes>SECRET</Notes>', 'never closed'],
    ['```js\nx\n<Notes>SECRET</Notes>', 'never closed'],
    ['```js\nx\n<Notes>SECRET</Notes>\n\n```js\ny\n```', 'never closed'],
  ])('%j is an error, and still not public', async (text, message) => {
    const { said, slides, published } = await lecture(text);
    expect(said[0]).toMatch(/^error 3: /);
    expect(said[0]).toContain(message);
    expect(slides.map(({ id }) => id)).toEqual(['a', 'b']);
    if (!text.includes('```')) expect(published).not.toContain('SECRET');
  });

  test('a closing tag alone is an error', async () => {
    expect((await lecture('Notes>SECRET</Notes>')).said).toEqual([
      expect.stringMatching(/^error 3: .*closes nothing/),
    ]);
  });

  test('the tags are text inside code', async () => {
    const { slide, said } = await lecture('`<Notes>` and `<!--`\n\n```html\n<!-- shown -->\n```');
    expect(said).toEqual([]);
    expect(slide.text).toContain('<Notes> and <!--\n<!-- shown -->');
  });

  test('whatever surrounds a note, the lecture has an error or the note is private', async () => {
    const pieces = ['\n', '\n\n', '\n---\n', '`', '``', '<', '>', '{', '}', '$', '$$', '- ', '> ', '    ', '| a |', 'word ', '\\', '[', ']', '[^1]', '\n[^1]: ', '<div>', '</div>', '<Steps>', '</Steps>', '<Reading>', '</Reading>', '<!--', '-->', '"', '<a href="', '# ']; // prettier-ignore
    const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((chosen) => chosen.join(''));
    const note = fc.constantFrom(
      '<Notes>SECRET</Notes>',
      '<Notes>\nSECRET\n</Notes>',
      '<!-- SECRET -->',
      'Note:\nSECRET',
      '::: notes\nSECRET\n:::\n',
    );
    const property = fc.asyncProperty(noise, note, noise, async (before, middle, after) => {
      const { problems, published, slides } = await lecture(`${before}\n${middle}${after}`);
      expect(slides.length).toBeGreaterThan(1);
      if (problems.every(({ severity }) => severity !== 'error')) expect(published).not.toContain('SECRET');
    });
    await fc.assert(property, { seed: 9, numRuns: 500 });
  });
});

test('a comment splits neither a list nor a table', async () => {
  const { slide } = await compile('- a\n<!-- x -->\n- b\n\n| h |\n|---|\n{/* y */}\n| c |');
  expect(slide.html).toContain('<ul>\n<li>a</li>\n<li>b</li>\n</ul>');
  expect(slide.html).toContain('<td>c</td>');
});

test('nor do several, nor one of several lines', async () => {
  const { slide } = await compile('- a\n<!-- x -->\n<!-- - y\n\n- z -->\n- b');
  expect(slide.html).toBe('<ul>\n<li>a</li>\n<li>b</li>\n</ul>');
});

test.each(['mdx', 'md'])(
  'a slide of a .%s file is the same among others as it is alone',
  async (extension) => {
    const blocks = ['text', '- a\n- b', '> c', '| d |\n|---|\n| e |', '```\n---\n```', '<div>\nf\n</div>', '<!--\n---\n-->', 'g <!-- h\n\n---\n-->', '<Notes>i</Notes>', '<Notes>\n\n---\n</Notes>', '<Reading>\nj\n</Reading>', '$$\nk\n$$']; // prettier-ignore
    const slide = fc
      .array(fc.constantFrom(...blocks), { maxLength: 6 })
      .map((chosen) => ['## A', ...chosen].join('\n\n'));
    const contents = async (text) => {
      const { slides } = await compile({ [`slides/one.${extension}`]: text });
      return slides.map(({ html, reading, notes }) => ({ html, reading, notes }));
    };
    const property = fc.asyncProperty(fc.array(slide, { minLength: 2, maxLength: 4 }), async (texts) => {
      const alone = await Promise.all(texts.map(contents));
      expect(alone.flat()).toHaveLength(texts.length);
      expect(await contents(texts.join('\n---\n'))).toEqual(alone.flat());
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  },
);

test('reading text is in the Markdown copy but not on the slide', async () => {
  const { slide } = await compile('## A\n<Reading>\n  ## More\n\n  Depth.\n</Reading>');
  expect(slide).toMatchObject({
    text: 'A',
    reading: '<h3>More</h3>\n<p>Depth.</p>',
    markdown: '## A\n\n### More\n\nDepth.',
  });
});

test('a break inside a note is pointed out', async () => {
  const { said } = await compile('# A\n<Notes>\n---\n# B\n</Notes>');
  expect(said).toEqual([expect.stringMatching(/^warning 3: This --- is inside <Notes>/)]);
});

test('comments of several paragraphs are cut out together, and code after one stays code', async () => {
  const many = 'shown <!-- SECRET\n\nSECRET --> too\n\n'.repeat(300);
  const { slide, published } = await compile({
    'slides/one.md': `${many}a <!-- SECRET\n\n~~~\n-->\n\n~~~\nb <!-- c\n\nd -->\n~~~`,
  });
  expect(published).not.toContain('SECRET');
  expect(slide.text).toBe(`${'shown too\n'.repeat(300)}a\nb <!-- c\nd -->`);
});
