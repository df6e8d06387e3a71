import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>';
const deck = (text, files = {}) => compile({ 'slides/one.qmd': text, ...files });
const titles = ({ slides }) => slides.map(({ title }) => title);
const stepsOf = ({ html }) =>
  Array.from(html.matchAll(/<(\w+)[^>]* data-step="(\d)"/g), ([, tag, step]) => tag + step);

test('slides start at headings and rulers, but not within a block or code', async () => {
  const compiled = await deck(
    '```{r}\n#| include: false\n# setup\n```\n\n<!-- a -->\n\n# A\n\n## B\n\n::: callout-note\n## Title\n\n---\n:::\n\n### Sub\n\n---\n\n## C\n\n```r\n## code\n```\n\n---\n\ntext\n\n## {background-color="red"}',
  );
  expect([titles(compiled), compiled.said]).toEqual([['A', 'B', 'C', 'Slide 4', 'Slide 5'], []]);
  expect(compiled.slides[4]).toMatchObject({ html: '', background: { colour: 'red' } });
  expect(titles(await deck('---\nslide-level: 1\n---\n# A\n\n## B\n\n# C'))).toEqual(['A', 'C']);
});

test('a block that is never closed ends with its slide', async () => {
  const compiled = await deck('## A\n\n::: {.fragment}\na\n\n## B\n\n::: aside\nb\n:::\n\n## C');
  expect([titles(compiled), compiled.said]).toEqual([
    ['A', 'B', 'C'],
    [expect.stringMatching(/^warning 3: .*never closed/)],
  ]);
});

test('blocks that nest without end are refused', async () => {
  expect((await deck('::: a\n'.repeat(500))).said).toEqual([
    expect.stringMatching(/^error 51: .*more than 50 deep/),
  ]);
});

test.each(['qmd', 'md'])(
  'the front matter of a .%s file makes a title slide, and sets the rest',
  async (extension) => {
    const { lecture, slides, said } = await compile({
      [`slides/one.${extension}`]:
        '---\ntitle: A *big* talk\nsubtitle: Week 3\nauthor:\n  - name: The tutor\n    affiliations: The school\ndate: last-modified\nformat:\n  revealjs:\n    toc: true\n    logo: /art/a.svg\n    footer: "On {{< meta subtitle >}}"\n    transition: fade\n    chalkboard: true\n---\n\n## B {#own .smaller transition="zoom"}',
      'art/a.svg': SVG,
    });
    expect(said).toEqual([
      expect.stringMatching(/^notice 7: This date/),
      expect.stringMatching(/^notice 14: .*chalkboard/),
    ]);
    expect(lecture).toMatchObject({ id: 'one', title: 'A big talk', date: undefined });
    expect(slides).toMatchObject([
      { layout: 'title', text: 'A big talk\nWeek 3\nThe tutor\nThe school' },
      {
        html: expect.stringContaining('<a href="/one/#own">B</a>'),
        look: { animation: { 'data-transition': 'fade' } },
      },
      {
        id: 'own',
        look: {
          classes: ['smaller'],
          footer: 'On Week 3',
          logo: expect.stringContaining('.svg'),
          animation: { 'data-transition': 'zoom' },
        },
      },
    ]);
  },
);

test('pauses, fragments and incremental lists are steps', async () => {
  const { slides, said } = await deck(
    '---\nincremental: true\n---\n## A\n\n- a\n  - b\n\n. . .\n\n::: nonincremental\n- c\n:::\n\n> - d\n\n## B {.nonincremental}\n\n- a\n\n[b]{.fragment fragment-index=2}\n\n::: {.fragment fragment-index=1}\nc\n:::\n\n::: incremental\n- d\n:::',
  );
  expect(said).toEqual([]);
  expect(slides.map(stepsOf)).toEqual([
    ['li1', 'li2', 'div3'],
    ['span2', 'div1', 'li3'],
  ]);
});

test.each([
  [
    ':::: columns\n::: {.column width="30%"}\na\n:::\n::: column\nb\n:::\n::::',
    /--split:minmax\(0,30fr\) minmax\(0,70fr\)" class="columns"><div class="column"><p>a/,
  ],
  ['::: {layout-ncol=2}\na\n\nb\n\nc\n:::', /(<div class="columns">.*){2}/],
  ['::: {.callout-tip}\n## Try *it*\nb\n:::', /data-kind="tip".*callout-title">Try <em>it<\/em><\/p><p>b/],
  ['::: {#thm-a name="Euler"}\nb\n:::', /data-kind="theorem".*>Theorem \(Euler\)</],
  [
    '![A $x$ plot](a.svg){width=50% fig-alt="Rising"}',
    /<figure class="figure"><img [^>]*alt="Rising"[^>]*width:50%"><figcaption>A <span class="maths">/,
  ],
  [
    '![](a.svg){.absolute top=20 width="100" fig-alt="a"}',
    /width="100" height="50".*style="top:20px" class="absolute"/,
  ],
  ['| a |\n|---|\n| 1 |\n\n: Sizes {#tbl-a}', /<\/table><\/div><figcaption>Sizes</],
  [
    '[a *b*]{style="color:red"} H~2~O x^2^ 1--2',
    /<span style="color:red">a <em>b<\/em><\/span> H<sub>2<\/sub>O x<sup>2<\/sup> 1–2/,
  ],
  ['a^[See [it](https://example.org).]', /footnote-mark.*<li [^>]*>See <a /s],
  ['Note: words', /<p>Note: words/],
  ['Term\n: Meaning', /<dt>Term\s*<\/dt><dd>Meaning/],
  ['<div>\n**a**\n</div>', /<strong>a/],
  [
    '```{.python code-line-numbers="2" filename="a.py"}\na\nb\n```',
    /data-numbered.*<figcaption>a.py.*data-lit-at="0">b/s,
  ],
  ['```{r}\n#| fig-alt: Art\nknitr::include_graphics("a.svg")\n```', /<img [^>]*alt="Art"/],
])('%j is read as Quarto reads it', async (text, html) => {
  const { slide, problems } = await deck(`## T\n\n${text}`, { 'slides/a.svg': SVG });
  expect(problems.filter(({ file }) => file.endsWith('.qmd'))).toEqual([]);
  expect(slide.html).toMatch(html);
});

test('a chunk is shown without its options, and a notice says that it is not run', async () => {
  const { slide, said } = await deck(
    '## T\n\n```{python}\n#| echo: true\nprint(1)\n```\n\n```{r, eval=FALSE}\nx\n```',
  );
  expect([slide.text, said]).toEqual(['T\nprint(1)\nx', [expect.stringMatching(/^notice 3: .*not run/)]]);
});

test.each(['See [@key].', 'See @fig-a.', 'It is `r 1 + 1`.', '+---+\n| a |\n+---+', '{{< embed a.ipynb >}}'])(
  '%j, which cannot be applied, gets a warning',
  async (text) => {
    expect((await deck(`## T\n\n${text}`)).said).toEqual([expect.stringMatching(/^warning 3: /)]);
  },
);

test('an equation’s label shows as its number', async () => {
  const { slide } = await deck('## T\n\n$$\nE = mc^2\n$$ {#eq-e}\n\nafter');
  expect(slide.html).toContain('<math display');
  expect(slide.text).toBe('T\nE = mc^2 (1)\nafter');
});

test.each([
  '::: {.notes}\n## SECRET\n:::',
  ':::: columns\n::: notes\nSECRET\n:::\n::::',
  '```{=html}\n<aside class="notes">SECRET</aside>\n```',
  '::: {.content-visible when-profile="answers"}\nSECRET\n\n{{< include _answers.qmd >}}\n:::',
  '::: {.content-hidden when-format="revealjs"}\nSECRET\n:::',
  '## SECRET {visibility="hidden"}\n\nSECRET',
  '[SECRET]{.notes}',
  '??? SECRET',
  '### Sub {data-notes="SECRET"}',
])('%j is not published', async (text) => {
  const compiled = await deck(`## A\n\n${text}\n\n## B`, { 'slides/_answers.qmd': '## SECRET' });
  expect(titles(compiled)).toEqual(['A', 'B']);
  expect(compiled.published).not.toContain('SECRET');
});

test('an included file’s slides follow, with paths that start from the deck', async () => {
  const compiled = await deck('## A\n\n{{< include parts/_b.qmd >}}\n\n## C', {
    'slides/parts/_b.qmd': '## B\n\n![x](a.svg)',
    'slides/a.svg': SVG,
  });
  expect([titles(compiled), compiled.said]).toEqual([['A', 'B', 'C'], []]);
});
