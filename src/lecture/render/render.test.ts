import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const all = (html, pattern) => Array.from(html.matchAll(pattern), ([, found]) => found);

test('the first heading is the title, and the others descend without a gap', async () => {
  const { slide } = await compile('### Title\n# One\n#### Two\n# Three');
  expect(slide.html).toBe('<h2 class="slide-title">Title</h2>\n<h3>One</h3>\n<h4>Two</h4>\n<h3>Three</h3>');
});

test('steps are allotted in document order, across lists, code and widgets', async () => {
  const { slide } = await compile(
    '<Steps>\n- a\n- b\n\nc\n</Steps>\n\n```text {1|2|all}\nx\ny\n```\n\n<TickTock ticks={3} />\n\nand <Step>d</Step>\n\n- <Step>e</Step>',
  );
  expect(all(slide.html, /<(\w+ data-step="\d+")/g)).toEqual([
    'li data-step="1"',
    'li data-step="2"',
    'p data-step="3"',
    'span data-step="9"',
    'li data-step="10"',
  ]);
  expect(slide.html).toContain('data-lit="3 5"');
  expect(all(slide.html, /data-lit-at="([^"]*)"/g)).toEqual(['3 5', '4 5']);
  expect(slide.widgets).toMatchObject([{ firstStep: 5, steps: 3 }]);
  expect(slide.steps).toBe(10);
});

test('a widget that is a step keeps its exact mark', async () => {
  const { slide } = await compile('# A\n<Steps>\n<TickTock />\n</Steps>');
  expect(slide.html).toContain('<div data-step="1"><div class="widget" data-widget="a"></div></div>');
  expect(slide.steps).toBe(3);
});

test('columns may be written on one line', async () => {
  const { slide } = await compile('<Columns split="3:2"><Column>a</Column><Column>b</Column></Columns>');
  expect(slide.html).toBe(
    '<div class="columns" style="--split:minmax(0,3fr) minmax(0,2fr)"><div class="column">a</div><div class="column">b</div></div>',
  );
});

test('a table can be scrolled by keyboard', async () => {
  expect((await compile('| a |\n|---|\n| 1 |')).slide.html).toMatch(
    /^<div class="table" tabindex="0"><table>/,
  );
});

describe('code', () => {
  test('has classes and no colours', async () => {
    const { slide } = await compile('```ts title="a.ts"\nconst a = f("<b>"); // why\n\n```');
    expect(slide.html).toMatch(
      /^<figure class="code" style="--lines:2;--columns:26"><figcaption>a.ts<\/figcaption><pre tabindex="0"><code>/,
    );
    expect(all(slide.html, /class="t-(?:keyword|function|string|comment)">([^<]*)/g)).toEqual([
      'const',
      'f',
      '"&lt;b>"',
      '// why',
    ]);
    expect(slide.html).not.toContain('color');
  });

  test('comes from a region of a file, without its marks or indent', async () => {
    const { slide, sources, dir, said } = await compile({
      'slides/one.mdx': '<Code src="../lib/a.py" region="outer" highlight="2" />',
      'lib/a.py':
        'no\r\n  # region outer\r\n  a = 1\r\n  # #region inner\r\n  if a:\r\n    b\r\n  # #endregion\r\n  c\r\n  # endregion\r\nno',
    });
    expect(said).toEqual([]);
    expect(slide.markdown).toBe('```py\na = 1\nif a:\n  b\nc\n```');
    expect(slide.html).toContain('data-lit="0 0"');
    expect(sources).toContain(`${dir}/lib/a.py`);
  });

  test.each([
    ['<Code src="gone.ts" />', /^error 1: There is no file gone.ts/],
    ['<Code src="a.ts" region="setpu" />', /^error 1: .*Did you mean "setup"/],
    ['<Code src="a.ts" region="setup" />', /^error 1: .*never ends its region/],
    ['<Code scr="a.ts" src="a.ts" />', /^error 1: <Code> has no attribute "scr"/],
    ['```pyhton\nx\n```', /^warning 1: .*Did you mean "python"/],
    ['```js {1|4}\nx\n```', /^warning 1: The highlight "4" does not fit/],
    ['```js {monaco}\nx\n```', /^warning 1: "{monaco}" after the backticks is not understood/],
  ])('%j is reported', async (text, message) => {
    const { said } = await compile({ 'slides/one.mdx': text, 'slides/a.ts': '// #region setup\nx' });
    expect(said).toEqual([expect.stringMatching(message)]);
  });
});

test('links and footnotes may be defined on any slide', async () => {
  const { slides, said } = await compile(
    '# A\n[spec] one[^n] again[^n]\n<Reading>two[^m]</Reading>\n---\n# B\nthree[^n]\n---\n[Spec]: https://example.org\n[^n]: See [spec].\n[^m]: More.',
  );
  expect(said).toEqual([]);
  expect(slides).toHaveLength(2);
  expect(slides[0].html).toContain(
    '<ol class="footnotes"><li id="a:note-1">See <a href="https://example.org">spec</a>.</li></ol>',
  );
  expect(slides[0].reading).toContain('<ol class="footnotes" start="2"><li id="a:note-2">More.');
  expect(slides[1].html).toContain('<li id="b:note-1">');
  expect(slides[1].markdown).toBe('## B\n\nthree[^b-1]\n\n[^b-1]: See [spec](https://example.org).');
});

test('each slide may have a footnote 1 of its own', async () => {
  const { slides } = await compile('a[^1]\n\n[^1]: First.\n---\nb[^1]\n\n[^1]: Second.');
  expect(slides.map(({ text }) => text)).toEqual(['a1\nFirst.', 'b1\nSecond.']);
});

describe('maths', () => {
  test('becomes MathML, and stays TeX in the Markdown copy', async () => {
    const { slide, lecture } = await compile('$a<b$ and\n\n$$\n\\frac{1}{2}\n$$\n\n$$x^2$$');
    expect(all(slide.html, /<math( display="block"|)/g)).toEqual([
      '',
      ' display="block"',
      ' display="block"',
    ]);
    expect(slide.markdown).toBe('$a<b$ and\n\n$$\n\\frac{1}{2}\n$$\n\n$$x^2$$');
    expect(lecture.styles).toContain(`url('/${Object.keys(lecture.assets)[0]}')`);
  });

  test('costs nothing where it is not used', async () => {
    expect((await compile('$5 and $6')).lecture.styles).toBe('');
  });

  test('shows as typed when it is wrong', async () => {
    const { slide, said } = await compile('\n$\\frak{<b$');
    expect(slide.html).toContain('\\frak{&lt;b');
    expect(said).toEqual([expect.stringMatching(/^warning 2: This maths shows as it was typed/)]);
  });

  test('may share its lines with its dollars, and swallows nothing when it is never closed', async () => {
    const { slide } = await compile('$$a\nb$$\n\n$$\nx\n\n**text**');
    expect(slide.html).toMatch(/<math display="block".*<p>\$\$\nx<\/p>\n<p><strong>text/s);
  });
});

test('a heading in HTML gives a title in plain characters, and keeps its id', async () => {
  const { slide, lecture } = await compile({ 'slides/one.md': '<h1>Q&amp;A</h1>' });
  expect([lecture.title, slide.title, slide.id]).toEqual(['Q&A', 'Q&A', 'qampa']);
});
