import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { fragmentMarker } from '../fragment-marker.ts';

const IMPORTS = "import Card from './Card.astro';\nexport const items = [1, 2];\n\n";
const withCode = (text) => compile(IMPORTS + text);
const sourcesOf = (slide) => slide.fragments.map(({ source }) => source);

test('each statement is kept with its line and names, wherever in the file it is', async () => {
  const { lecture, said } = await compile(
    "# A\n\nimport A, {\n  B as C,\n\n} from './a.js'; import * as d from 'd';\n\n---\n\nexport const { e, f } = d, G = () => <b>\nx</b>;",
  );
  expect(said).toEqual([]);
  expect(lecture.code.statements).toEqual([
    { line: 3, names: ['A', 'C'], from: './a.js', source: "import A, {\n  B as C,\n\n} from './a.js';" },
    { line: 6, names: ['d'], from: 'd', source: "import * as d from 'd';" },
    { line: 10, names: ['e', 'f', 'G'], source: 'export const { e, f } = d, G = () => <b>\nx</b>;' },
  ]);
});

test.each([
  [
    '<Card n={items.length} title="a “b”" client:only="react" />',
    '<Card n={items.length} title={"a “b”"} client:only="react" />',
  ],
  ['<Card {...items} open />', '<Card {...items} open />'],
  ['<Card.Title />', '<Card.Title />'],
  ['Sum: {items.reduce((a, b) => a + b)}', '{items.reduce((a, b) => a + b)}'],
  ['{Math.PI.toFixed(2)}', '{Math.PI.toFixed(2)}'],
  ['{items.map((n) => (\n\n  <Card n={n} />\n))}', '{items.map((n) => (\n\n  <Card n={n} />\n))}'],
  ['<img src={items[0]} alt="" />', '<img src={items[0]} alt="" />'],
  [
    '<Card>\n*a* {items[0]}\n</Card>',
    '<Card>\n<Fragment set:html={"<p><em>a</em> "} />\n{items[0]}\n<Fragment set:html={"</p>"} />\n</Card>',
  ],
  [
    '<Card>\n<b slot="top">a</b>\n</Card>',
    '<Card>\n<b slot="top">\n<Fragment set:html={"a"} />\n</b>\n</Card>',
  ],
])('%j goes to Astro', async (text, source) => {
  const { slide, said } = await withCode(text);
  expect(said).toEqual([]);
  expect(slide.fragments).toEqual([{ index: expect.any(Number), line: 4, source }]);
  expect(slide.html).toContain(fragmentMarker(slide.fragments[0].index));
});

test.each(['the set {1, 2}', 'a {b c} d', '$\\frac{1}{2}$', '`{items}`', '\\{items}', 'List<Card> or {}'])(
  '%j is text even in a file that runs code',
  async (text) => {
    const { slide, said } = await withCode(text);
    expect([said, slide.fragments]).toEqual([[], []]);
  },
);

test('without an import, and in any .md file, nothing is code', async () => {
  for (const files of [
    '{1 + 1}',
    { 'slides/one.md': `${IMPORTS}{items.length} <i data-fragment="0">a</i>` },
  ]) {
    const { lecture, slide } = await compile(files);
    expect([lecture.code, slide.fragments]).toEqual([undefined, []]);
    expect(slide.html).toMatch(/\{(?:1 \+ 1|items\.length)\}/);
  }
});

test('no note is in what goes to Astro', async () => {
  const { lecture, slide } = await withCode(
    [
      '<Card>\nShown\n\n<Notes>Secret <Card n={items[0]} /></Notes>\n\n{/* Secret */}\n\n<!-- Secret -->\n</Card>',
      '{items.map((n) => <b>{n}{/* Secret */}</b>)}',
      '{items.map((n) => <b>{n}<Notes>Secret</Notes></b>)}',
      "<Notes>\nimport secret from './secret.js'\n</Notes>",
    ].join('\n\n'),
  );
  expect(sourcesOf(slide)).toHaveLength(3);
  expect(JSON.stringify([lecture.code, slide.fragments])).not.toMatch(/secret/i);
  expect(slide.notes).toContain('<code>&lt;Card n={items[0]}></code>');
});

test('components take steps, and steps within one are counted', async () => {
  const { slide } = await withCode('<Steps>\n<Card />\n<Card>\n<Step>a</Step>\n</Card>\n</Steps>');
  expect(slide.steps).toBe(3);
  expect(slide.html).toMatch(/<div data-step="1">.0.<\/div>/);
  expect(sourcesOf(slide)[1]).toContain('data-step=\\"3\\"');
});

test('an import takes the place of a built-in component, but never of <Notes>', async () => {
  const { slide, said } = await compile(
    "import { Code, Poll, Notes } from 'x';\n\n<Code a={1} />\n\n<Poll />\n\n<Notes>Secret</Notes>",
  );
  expect([said, sourcesOf(slide)]).toEqual([[], ['<Code a={1} />', '<Poll />']]);
});

test.each(['mdx', 'md'])('the front matter can be used in an .%s file, without Astro', async (extension) => {
  const text =
    '---\ntitle: Caching\nroom: { name: B12 }\nversion: 1.10\n---\n\n# {frontmatter.title} {frontmatter.version} in {frontmatter.room.name}';
  const { lecture, slide, said } = await compile({ [`slides/one.${extension}`]: text });
  expect([said, lecture.code, slide.title]).toEqual([[], undefined, 'Caching 1.10 in B12']);
});

test('a widget can take a setting from the front matter', async () => {
  const { slide, said } = await compile('---\nticks: 4\n---\n\n<TickTock ticks={frontmatter.ticks} />');
  expect([said, slide.steps]).toEqual([[], 4]);
});

test.each([
  ['{itms.length}', /^warning 4: .*does not define itms/],
  ['<Crad />', /^error 4: .*Did you mean <Card>\?/],
  ["import X from './x.js'\nText below", /^error 4: This import or export cannot be read.*blank line/],
  ['export default Card', /^error 4: Nothing imports a lecture/],
  ['<Card client:load>\n<Wall />\n</Card>', /^error 4: .*no widget can stand in it/],
  [
    '<Poll>\n- <Card />\n- b\n- c\n</Poll>',
    /^error 5: <Card> needs Astro, so it cannot stand inside a widget/,
  ],
  ['{items.map(() => <Wall />)}', /^error 4: <Wall> cannot stand inside an expression/],
  ['<TickTock ticks={items.length} />', /^error 4: .*holds code/],
])('%j is reported', async (text, problem) => {
  expect((await withCode(text)).said).toEqual([expect.stringMatching(problem)]);
});

test('a setting that the front matter lacks is reported', async () => {
  expect((await compile('{frontmatter.title}')).said).toEqual([
    expect.stringContaining('does not define frontmatter.title'),
  ]);
});
