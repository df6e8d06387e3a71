import { expect, test } from 'vitest';
import { compile } from '../../tests/support/compile.ts';

const fence = (options, count) => `\`\`\`text ${options}\n${'x\n'.repeat(count)}\`\`\``;

test('the front matter sets the look of every slide, and <Slide> that of its own', async () => {
  const { lecture, slides, said } = await compile(
    '---\ntextSize: 24\ntransition: fade\nheader: "*Week 2*"\nfooter: Caching\nslideNumbers: false\n---\n# A\n\n---\n\n<Slide textSize="80%" transition="zoom" autoAnimate footer="" slideNumbers class="a b" />',
  );
  expect([said, lecture.format]).toEqual([[], undefined]);
  const header = '<em>Week 2</em>';
  expect(slides.map(({ look }) => look)).toEqual([
    {
      textSize: '24px',
      header,
      footer: 'Caching',
      hidesNumber: true,
      animation: { 'data-transition': 'fade' },
    },
    {
      textSize: '80%',
      header,
      footer: '',
      classes: ['a', 'b'],
      animation: { 'data-transition': 'zoom', 'data-auto-animate': '' },
    },
  ]);
});

test.each([
  ['---\ntextSize: huge\n---\n# A', /^error 2: "huge" is not a text size/],
  ['---\ntransition: fdae\n---\n# A', /^error 2: .*Did you mean "fade"/],
  ['<Slide textSize="2" />', /^error 1: "2" is not a text size/],
  [fence('lines=ten', 1), /^warning 1: lines=ten is not applied/],
  [fence('{1} lines=10', 2), /^warning 1: .*from 10 to 11/],
])('%j gets its line and remedy', async (text, message) => {
  expect((await compile(text)).said).toEqual([expect.stringMatching(message)]);
});

test.each([
  [fence('', 2), []],
  [fence('lines', 2), ['numbered']],
  [`---\nlineNumbers: true\n---\n${fence('', 2)}\n${fence('lines=false', 2)}`, ['numbered']],
  ['<Code src="a.txt" lines height={200} />', ['numbered', 'scrolls']],
  [fence('{1|40}', 40), ['scrolls']],
  [fence('{1-30}', 40), []],
  [fence('', 40), []],
])('code is numbered on request, and scrolls if it can show each highlight (%#)', async (text, marks) => {
  const { slide } = await compile({ 'slides/one.mdx': text, 'slides/a.txt': 'a' });
  expect(slide.html.match(/(?<=data-)(?:numbered|scrolls)/g) ?? []).toEqual(marks);
});

test.each([
  ['> [!NOTE]\n> a', /data-kind="note".*callout-title">Note<\/p><p>a<\/p><\/div>$/],
  [
    '> [!theorem] Theorem 1 (*Euler*)\n> a\n>\n> - b',
    /"theorem".*>Theorem 1 \(<em>Euler<\/em>\)\s*<\/p><p>a<\/p><ul>/,
  ],
  [
    '![A plot](a.svg "Hits, $n$")',
    /^<figure class="figure"><img [^>]*alt="A plot"[^>]*><figcaption>Hits, <span class="maths">/,
  ],
  [
    '![a](a.svg "Walls")\n![b](a.svg)\n![c](a.svg "Seal")',
    /^<div class="columns">.*<figcaption>Walls<.*<div class="column"><img [^>]*alt="b".*<figcaption>Seal</s,
  ],
])('%j is a callout or a figure', async (text, html) => {
  const { slide } = await compile({
    'slides/one.mdx': text,
    'slides/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  expect(slide.html).toMatch(html);
});

test('a background may be a gradient, and the text suits it', async () => {
  const gradient = 'linear-gradient(#000, rgb(0 0 60))';
  expect((await compile(`<Slide background="${gradient}" />`)).slide.background).toEqual({
    gradient,
    tone: 'light',
  });
});
