import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>';
const titles = ({ slides }) => slides.map(({ title }) => title).join('');

describe('a reveal.js deck', () => {
  const deck = (text, settings = 'revealOptions: {}', files = {}) =>
    compile({ 'slides/one.md': `---\n${settings}\n---\n${text}`, 'slides/a.svg': SVG, ...files });

  test.each([
    ['title: T', '# A\n\n--\n\n# B\ntext\n----\n# C\n---\n# D'],
    ['title: T', '# A\n<!--s-->\n# B\nNote: SECRET\n<!--v-->\n# C\n<!-- s -->\n# D'],
    [
      "separator: '^\\r?\\n\\+\\+\\+\\r?\\n$'\nverticalSeparator: ===",
      '# A\n\n---\n\n+++\n# B\ntext\n===\n# C\n```\n+++\n```\n+++\n# D',
    ],
    [
      'separator: "\\n<!-- next -->\\n"',
      '# A\n<!-- next -->\n# B\n<div>\n</div>\n<!-- next -->\n# C\n----\n# D',
    ],
  ])('with %j breaks at its separators', async (settings, text) => {
    const compiled = await deck(text, settings);
    expect([titles(compiled), compiled.said]).toEqual(['ABCD', []]);
    expect(compiled.published).not.toContain('SECRET');
  });

  test('is refused if its separator is not one line', async () => {
    expect((await deck('# A', "separator: '^\\n\\n\\n'")).said).toEqual([
      expect.stringMatching(/^error 2: .*line of ---/),
    ]);
  });

  test('applies its options, and names those that it does not', async () => {
    const { lecture, slide, said } = await deck(
      '# A',
      'theme: night\ncss: mine.css\nrevealOptions:\n  transition: convex\n  slideNumber: false\n  height: 900\n  loop: true',
      { 'slides/mine.css': '.reveal p { color: gold }' },
    );
    expect(said).toEqual([expect.stringMatching(/^notice 8: reveal.js’s "loop"/)]);
    expect(slide.look).toMatchObject({ hidesNumber: true, animation: { 'data-transition': 'convex' } });
    expect(lecture.look.deck).toMatch(/color-scheme:dark.*--pixel:0\.8.*color:gold/);
  });

  test('gives attributes to the element before a comment, or else to the one around it', async () => {
    const { slide, said } = await deck(
      '- a <!-- .element: class="fragment" data-fragment-index="7" -->\n- b <!-- .element: class="fragment grow" data-fragment-index="2" -->\n- c\n<!-- .element: class="fragment" -->\n\n![x](a.svg) <!-- .element: width="40" onclick="go()" -->\n\n<div>\n<!-- .element: class="fragment" -->\n\nd\n\n</div>',
    );
    expect(slide.html.match(/<\w+ data-step="\d"/g)).toEqual(
      [2, 1, 3].map((step) => `<li data-step="${step}"`).concat('<div data-step="4"'),
    );
    expect(slide.html).toMatch(/data-effect="grow".*width="40" height="20"/s);
    expect(slide.html).not.toMatch(/fragment|element|onclick/);
    expect([slide.steps, slide.notes, said]).toEqual([
      4,
      '',
      [expect.stringMatching(/^warning 9: "onclick"/)],
    ]);
  });

  test('gives attributes to a slide, which may hide it or be its note', async () => {
    const { slides, published, said } = await deck(
      '<!-- .slide: id="x" data-background="#000" data-auto-animate data-notes="SECRET" -->\n# A\n---\n<!-- .slide: data-visibility="hidden" -->\nSECRET\n---\n<!-- .element: data-background="a.svg" data-background-size="contain" -->\n# B',
    );
    expect(said).toEqual([]);
    expect(slides).toMatchObject([
      {
        id: 'x',
        notes: '<p>SECRET</p>',
        background: { colour: '#000' },
        look: { animation: { 'data-auto-animate': '' } },
      },
      { id: 'b', background: { pictures: [{ style: 'background-size:contain' }] } },
    ]);
    expect(published).not.toContain('SECRET');
  });

  test.each(['SECRET <!-- .element: class="notes" -->', 'a <!-- .element: data-notes="SECRET" -->'])(
    'stops at %j, which may be a note',
    async (text) => {
      const { said, published } = await deck(text);
      expect(said).toEqual([expect.stringMatching(/^error 4: .*private note/)]);
      expect(published).not.toContain('SECRET');
    },
  );

  test.each([
    '```js [10: 1|2]\na\nb\n```',
    '<pre><code class="language-js" data-trim data-ln-start-from="10" data-line-numbers="1|2">\n  a\n  b\n</code></pre>',
  ])('numbers and lights the lines of %j', async (text) => {
    const { slide, said } = await deck(text);
    expect([said, slide.steps, slide.text]).toEqual([[], 1, 'a\nb']);
    expect(slide.html).toMatch(/--before:9".*data-lit-at="0">a.*data-lit-at="1">b/s);
  });
});

test('class="fragment" is a step in any lecture, and a section is no slide', async () => {
  const { slide } = await compile('<section><p class="fragment fade-up">a</p></section>');
  expect([slide.html, slide.steps]).toEqual(['<div><p data-step="1">a</p></div>', 1]);
});

describe('an astromotion deck', () => {
  test('has directives and notes in its comments, and Marp’s backgrounds', async () => {
    const { slides, published, said } = await compile({
      'slides/one.mdx':
        '{/* _class: impact */}\n{/* _animate: a */}\n{/* _id: first */}\n\nbig --- idea\n\n{/* notes: SECRET */}\n\n```comment\nSECRET too\n```\n\n---\n\n{/* _if: staff */}\nSECRET\n\n---\n\n![bg left:30%](a.svg)\n\n![qr](https://example.org)',
      'slides/a.svg': SVG,
    });
    expect(said).toEqual([expect.stringMatching(/^notice 15: This slide is left out/)]);
    expect(slides).toMatchObject([
      {
        id: 'first',
        layout: 'centre',
        text: 'big — idea',
        look: { classes: ['impact'], animation: { 'data-auto-animate-id': 'a' } },
      },
      {
        background: { side: { edge: 'left', percent: 30 } },
        html: expect.stringMatching(/data:image\/svg.*href="https:\/\/example.org"/),
      },
    ]);
    expect(slides[0].notes).toBe('<p>SECRET too</p>\n<p>SECRET</p>');
    expect(published).not.toContain('SECRET');
  });

  test('includes another file’s slides', async () => {
    const compiled = await compile({
      'slides/one.deck.mdx': '# A\n\n---\n\n{/* @include ./parts/end.mdx */}\n\n---\n\n# D',
      'slides/parts/end.mdx': '# B\n\n{/* notes: SECRET */}\n\n---\n\n# C',
    });
    expect([titles(compiled), compiled.said]).toEqual(['ABCD', []]);
    expect(compiled.published).not.toContain('SECRET');
  });
});

describe('reveal.js’s maths', () => {
  const deck = (text) => compile({ 'slides/one.md': `---\nrevealOptions: {}\n---\n${text}` });

  test.each([
    ['`$$ a_1 $$` `$b^2$` `\\(c\\)` `$HOME`', 'a_1 b^2 c $HOME', 3],
    [String.raw`\\( x^2 \\) and \\[ y \\]`, 'x^2 and y', 2],
    [String.raw`$a\_1 \in \\{b\\}$`, 'a_1 ∈ {b}', 1],
    [String.raw`$$\begin{align} a \\\\ b \\ c \end{align}$$`, 'a; b; c', 1],
    ['<p title="$a$">If $a &lt; b$ then <code>$c$</code>, $5</p>', 'If a < b then $c$, $5', 1],
  ])('%s is typeset', async (text, words, formulas) => {
    const { slide, said } = await deck(text);
    expect([slide.text, slide.html.match(/<math/g).length, said]).toEqual([words, formulas, []]);
  });
});

test('a picture that reveal.js would load lazily shows', async () => {
  const { slide, said } = await compile({
    'slides/one.md': '<img data-src="a.svg" alt="A">',
    'slides/a.svg': SVG,
  });
  expect([slide.html, said]).toEqual([expect.stringMatching(/ src="[^"]+\.svg"/), []]);
});
