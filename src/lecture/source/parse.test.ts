import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { lectern } from '../formats/lectern.ts';
import { isJsx, lineOf, nodesIn, rangeOf } from './nodes.ts';
import { parseSlide } from './parse-slide.ts';
import { sourceLine } from './passage.ts';

test.each([
  'a < b, a<b and c>d, x <3, <= and <-',
  'a set {1, 2}, a lone { and {name}',
  'List<String>, Map<K, V>, Array<Node>, Tree<Step> and <your name>',
  'the <div> and <script> elements',
  'It costs $5, or $6.50 with tax, or $5 in US$.',
  '$HOME/$USER',
  'import taxes rose, and',
  'export prices fell ~5% to ~6%',
])('%j is prose', async (text) => {
  const { slide, said } = await compile(text);
  expect(said).toEqual([]);
  expect(slide.text).toBe(text);
});

test.each([
  ['a<br>b<br/>c', '<p>a<br>b<br>c</p>'],
  ['<kbd>B</kbd> blanks', '<p><kbd>B</kbd> blanks</p>'],
  ['<https://example.org>', '<p><a href="https://example.org">https://example.org</a></p>'],
  [
    '<div className="a b" style={{ fontSize: 20, opacity: 0.5 }}>x</div>',
    '<div class="a b" style="font-size:20px;opacity:0.5">x</div>',
  ],
  ['<p class="muted">\n  *x*\n</p>', '<p class="muted"><em>x</em></p>'],
  [
    '<svg viewBox="0 0 2 2"><circle r="1" strokeWidth="2" /></svg>',
    '<svg viewBox="0 0 2 2"><circle r="1" stroke-width="2"></circle></svg>',
  ],
])('%j is HTML', async (text, html) => {
  const { slide, said } = await compile(text);
  expect(said).toEqual([]);
  expect(slide.html).toContain(html);
});

test.each([
  'The %%time magic\n\n```python\n%%time\n```',
  'Write %% for a percent sign, as in `printf("100%%")`.',
  'Use %%time or %%timeit.',
  '1. a\n2. b\n4. c',
  '5. a\n5. b\n7. c',
  'a. War\\\nb. Debt',
  '> It fell.\\\n> — A diary',
  '> It fell.\n>\n> — A diary',
])('%j is no mistake', async (text) => {
  expect((await compile(text)).said).toEqual([]);
});

test.each([
  ['<!— a note —>', /^error 3: .*the note would be public/],
  ['{/_\na note\n_/}', /^error 3: .*the note would be public.*Prettier/],
  ['{/\\* a note\n\nand more \\*/}', /^error 3: .*the note would be public.*Prettier/],
  ['Shown %%a note%%', /^error 3: .*the note would be public.*Obsidian/],
  ['%%% a note %%%', /^error 3: .*the note would be public.*Obsidian/],
  [`%%${'a long note '.repeat(600)}%%`, /^error 3: .*the note would be public.*Obsidian/],
  ['%%\nthe start of some old slides', /^error 3: .*the note would be public.*Obsidian/],
  ['<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> main', /^warning 3: .*merge conflict/],
  ['<!-- open\n\nlost\n\n<!-- note -->', /^warning 3: .*hides everything up to line 7/],
  ['text\n—-', /^warning 4: This dash starts no slide/],
  ['•\tone\n•\ttwo', /^warning 3: These bullets make no list/],
  ['1204. Sacked\n1261. Retaken', /^warning 4: 1261 shows as 1205/],
  ['Levy\n: A tax in kind', /^warning 4: This definition runs on/],
  ['1. Causes\n   a. War\n   b. Debt', /^warning 5: Letters make no list/],
  ['(b) One.\n(c) Two.', /^warning 4: Letters make no list/],
  ['Task\tWeight\nEssay\t40%', /^warning 4: Tabs make no table/],
  ['> It fell.\n> — A diary, *1453*', /^warning 4: This source runs on/],
  ['It fell.^[A diary, p. 3]', /^warning 3: This footnote shows as it was typed/],
  ['The 15^th^ century', /^warning 3: This makes no superscript/],
  ['##Heading', /^warning 3: This makes no heading/],
  ['![A cat](my cat.png)', /^warning 3: This image shows as the text/],
  ['A claim[^9], not `[^8]`', /^warning 3: This footnote has no text/],
  ['So \\(x^2\\)', /^warning 3: This maths shows as text/],
  ['> [!NOET]\n> a', /^warning 3: There is no callout.*Did you mean \[!NOTE\]/],
  ['| a |\n| - |\n| 1 | 2 |', /^warning 5: This row is wider/],
  ['<Pol>\n- a\n</Pol>', /^error 3: <Pol> is not a component. Did you mean <Poll>\?/],
  ['<steps>\n- a\n</steps>', /^error 3: .*Did you mean <Steps>\?/],
  ['<Chart data={[1]} />', /^error 3: <Chart> is not a component. Use one of/],
  ['<Steps>\n- a', /^error 3: <Steps> is not closed.*End it with <\/Steps>/],
  ['<Columns>\n<Column>\na\n</Columns>', /^error 4: <Column> is not closed/],
  ['a\n\n</Steps>', /^error 5: This closing tag has no opening tag/],
  ['<TickTock ticks=3 />', /^error 3: This tag cannot be read.*name="text"/],
  ['<Poll id=“a”>\n- a\n- b\n</Poll>', /^error 3: This tag has curly quotes/],
  ['<TickTock ticks={process.exit(1)} />', /^error 3: .*holds code/],
  ['<TickTock {...props} />', /^error 3: .*holds code/],
  ['<TickTock ticks={1 +} />', /^error 3: This tag cannot be read/],
  ['<Slide layout="sectoin" />', /^error 3: .*Did you mean "section"/],
  ['<Slide id="a">\n\ntext\n\n</Slide>', /^error 7: <Slide> does not wrap a slide/],
  ['## Part {#part}', /^warning 3: .*<Slide id="part" \/>/],
  ['| a | b |\n|---|\n| 1 | 2 |', /^warning 3: These rows make no table/],
  ['<Slide id="a b" />', /^error 3: "a b" cannot be an id/],
  [
    '<Columns split="1:2:3"><Column>a</Column><Column>b</Column></Columns>',
    /^error 3: .*does not fit 2 columns/,
  ],
  ['<Reading>\nopen', /^error 3: <Reading> is never closed/],
  ['<Notes>\n<Reading>a</Reading>\n</Notes>', /^error 4: <Reading> cannot stand inside <Notes>/],
])('%j gets its line, cause and remedy, and costs no slide', async (text, message) => {
  const { said, slides } = await compile(`# A\n\n${text}\n\n---\n\n# B`);
  expect(said).toEqual([expect.stringMatching(message)]);
  expect(slides).toHaveLength(2);
});

test('every slide’s problems are reported at once', async () => {
  const { problems } = await compile('<Steps>\n---\n<Nope />\n<Nah />\n---\n![](gone.png)');
  expect(problems.map(({ line }) => line)).toEqual([1, 3, 4, 6]);
});

test.each(['mdx', 'md'])('scripts are dropped from a .%s file, with a warning each', async (extension) => {
  const text = '# A\n\n<script>alert(1)</script>\n\n<p onclick="alert(1)">x</p>\n\n[y](javascript:alert(1))';
  const { published, problems } = await compile({ [`slides/one.${extension}`]: text });
  expect(published).not.toMatch(/alert/);
  expect(problems.map(({ severity, line }) => `${severity} ${line}`)).toEqual([
    'warning 3',
    'warning 5',
    'warning 7',
  ]);
});

test('a .md file has CommonMark’s HTML and Lectern’s components, but no widgets', async () => {
  const { slides, said } = await compile({
    'slides/one.md':
      '<p align=center>List<b>x</b>\n\nList<String>\n\n<Steps>\n- a\n</Steps>\n\n---\n\n<Quiz>\n- [x] a\n</Quiz>',
  });
  expect(slides[0].html).toContain('<p align="center">List<b>x</b>');
  expect(slides[0].text).toContain('List<String>');
  expect(slides[0].steps).toBe(1);
  expect(said).toEqual([expect.stringMatching(/^error 11: <Quiz> is a widget.*\.mdx/)]);
});

test('a sentence about a tag keeps its words in a .md file', async () => {
  const { slide } = await compile({ 'slides/one.md': 'The <title> tag is not a <table> at <b>all</b>.' });
  expect(slide.text).toBe('The <title> tag is not a <table> at all.');
});

test('a tag whose partner is only in code is prose', async () => {
  const { slide, said } = await compile('Open with <b> or <i x=1>, and end with `</b>` or `</i>`.');
  expect([slide.text, said]).toEqual(['Open with <b> or <i x=1>, and end with </b> or </i>.', []]);
});

test('an import is only text in code, in a note and in a .md file', async () => {
  const line = "import a from 'b'";
  const { course, said } = await compile({
    'slides/one.mdx': `~~~\n${line}\n~~~\n\n<Notes>\n\n${line}\n\n</Notes>`,
    'slides/two.md': line,
  });
  const [one, two] = course.lectures.map(({ slides }) => slides[0]);
  expect([one.text, two.text, said]).toEqual([line, line, []]);
  expect(one.notes).toContain(line);
});

test.each([
  ['', 4],
  ['<!-- SECRET -->\n', 5],
  ['<Notes>\nSECRET\n</Notes>\n', 7],
])(
  'a slide gives its imports, and each element’s source and line without the notes in it (%#)',
  (note, line) => {
    const syntax = { format: lectern, mdx: true, htmlIsJsx: true, widgetTags: [], headingDepths: [] };
    const text = `import Chart from './Chart.astro'\n\n<div title={a + b}>\n${note}\n<Step>*c*</Step>\n</div>\n\n<Notes>SECRET</Notes>`;
    const { body } = parseSlide(text, syntax, false);
    const [outer, inner] = nodesIn(body.tree).filter(isJsx);
    const sourceOf = (node) => body.text.slice(rangeOf(node).start, rangeOf(node).end);

    expect(body.modules[0].data.estree.body[0].source.value).toBe('./Chart.astro');
    expect(sourceOf(outer)).toMatch(/^<div title=\{a \+ b\}>[^]*<\/div>$/);
    expect([sourceOf(inner), sourceLine(body, lineOf(inner))]).toEqual(['<Step>*c*</Step>', line]);
    expect(body.text).not.toContain('SECRET');
  },
);
