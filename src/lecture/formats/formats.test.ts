import { describe, expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { readableHtml } from '../../site/build/manifest.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>';
const deck = (text, files = {}) => compile({ 'slides/one.md': text, 'slides/a.svg': SVG, ...files });
const titles = ({ slides }) => slides.map(({ title }) => title);

describe('a Marp deck', () => {
  const marp = (text, settings = '') => deck(`---\nmarp: true\n${settings}---\n\n${text}`);

  test('breaks at every ruler, but not at an underline or within a list', async () => {
    const compiled = await marp('# A\n***\n# B\n___\n# C\n- - -\nD\n---\n\n- item\n\n  ---\n\n---\n# E');
    expect(titles(compiled)).toEqual(['A', 'B', 'C', 'D', 'E']);
  });

  test('breaks at headings when it asks to', async () => {
    const text = '# A\n## B\n### C\n```sh\n# code\n```\n# D';
    expect(titles(await marp(text, 'headingDivider: 2\n'))).toEqual(['A', 'B', 'D']);
    expect(titles(await marp(text, 'headingDivider: [3]\n'))).toEqual(['A', 'C']);
    expect(titles(await marp('A\n===\n\nB\n---\n\nC\n=', 'headingDivider: 1\n'))).toEqual(['A', 'C']);
    expect(titles(await deck(`<!-- headingDivider: 1 -->\n${text}`))).toEqual(['A', 'D']);
  });

  test('keeps a setting for its first slide apart from the one for all', async () => {
    const { slides, said } = await marp(
      '# A\n\n---\n\n# B',
      'backgroundColor: white\n_backgroundColor: black\n',
    );
    expect(said).toEqual([]);
    expect(slides.map(({ background }) => background?.colour)).toEqual(['black', 'white']);
  });

  test('has notes and directives in its comments, and shows neither', async () => {
    const { slides, said } = await marp(
      '<!-- _class: lead -->\n# <!-- fit --> A\n<!-- Say: hello -->\n\n---\n<!--\nbackgroundColor: black\nfooter: Term 1\n-->\n# B\n\n---\n<!-- _backgroundColor: #fff -->\n# C\n\n---\n# D',
      'header: **Week 1**: webs\n',
    );
    expect(slides.map(({ text }) => text)).toEqual(['A', 'B', 'C', 'D']);
    expect(slides[0].html).toContain('r-fit-text');
    expect(slides.map(({ notes }) => notes)).toEqual(['<p>Say: hello</p>', '', '', '']);
    expect(slides[0]).toMatchObject({ id: 'a', layout: 'centre' });
    expect(slides.map(({ background }) => background?.colour)).toEqual([undefined, 'black', '#fff', 'black']);
    expect(slides.map(({ look }) => look.footer)).toEqual([undefined, 'Term 1', 'Term 1', 'Term 1']);
    expect(slides[3].look.header).toBe('<strong>Week 1</strong>: webs');
    expect(said).toEqual([]);
  });

  test('has its theme, styles, classes, colours, page numbers and transitions', async () => {
    const { lecture, slides, said } = await deck(
      '---\nmarp: true\ntheme: mine\ntransition: push 1s\n---\n<!--\nstyle: |\n  h1 {\n    color: teal;\n  }\n_paginate: false\n_class: [big, invert]\n-->\n# A\n\n---\n<!-- _color: navy -->\n<!-- size: 4:3 -->\n# B',
      { 'themes/mine.css': 'section.big { font-size: 2rem }' },
    );
    expect(said).toEqual([expect.stringMatching(/^notice 18: Marp’s "size"/)]);
    expect(lecture.look.deck).toMatch(
      /\.big>\.content\{font-size:56px.*color:teal.*\[data-slide="b"\]\{color:navy\}/,
    );
    expect(slides).toMatchObject([
      { background: { tone: 'light' }, look: { classes: ['big', 'invert'], hidesNumber: true } },
      { look: { hidesNumber: undefined, animation: { 'data-transition': 'slide' } } },
    ]);
  });

  test('sizes and places images by the words in their alt text', async () => {
    const { slides, said } = await marp(
      '![bg cover](a.svg)\n\n---\n![w:100px A box](a.svg)\n\n---\n# T\n![bg right:40%](a.svg)\ntext\n\n---\n![blur:2px x](a.svg)',
    );
    expect(slides[0]).toMatchObject({ html: '', background: { image: expect.stringMatching(/\.svg$/) } });
    expect(slides[1].html).toContain('alt="A box" width="100" height="50"');
    expect(slides[2].background).toMatchObject({
      side: { edge: 'right', percent: 40 },
      pictures: [{ isContent: true }],
    });
    expect(slides[3].html).toContain('style="filter:blur(2px)"');
    expect(said).toEqual([]);
  });

  test('reads those words in an image that is defined elsewhere', async () => {
    const { slide, said } = await marp('![bg][art]\n![w:40 A box][art]\n\n---\n\n[art]:\n  a.svg');
    expect(said).toEqual([]);
    expect(slide.background.image).toMatch(/\.svg$/);
    expect(slide.html).toMatch(/^<p><img [^>]*alt="A box" width="40"[^>]*><\/p>$/);
  });

  test('draws emoji outside code, and keeps a slide’s own footer', async () => {
    const { slide, said } = await marp(
      '# Go :rocket:\n\n`:rocket:` :nope: 1:100:2\n\n<!-- _footer: By *NASA* -->',
    );
    expect(said).toEqual([]);
    expect(slide.text).toBe('Go 🚀\n:rocket: :nope: 1:100:2\nBy NASA');
  });

  test('has several backgrounds, and gives readers those that must not be cropped', async () => {
    const { slide } = await marp('# T\n![bg vertical contain A chart](a.svg)\n![bg opacity:.3](a.svg)');
    expect(slide.background).toMatchObject({
      isVertical: true,
      pictures: [{ style: 'background-size:contain' }, { style: 'filter:opacity(.3)' }],
    });
    expect(readableHtml(slide).match(/<img [^>]*>/g)).toEqual([expect.stringContaining('alt="A chart"')]);
  });

  test('steps through starred lists, and keeps its line breaks', async () => {
    const { slide } = await marp('one\ntwo\n\n* a\n* b\n\n- c\n\n1) d');
    expect(slide.steps).toBe(3);
    expect(slide.html).toContain('one<br>');
  });
});

describe('a Slidev deck', () => {
  test('has settings on each slide, which never show', async () => {
    const compiled = await deck(
      '---\ntheme: seriph\ntitle: Talk\ninfo: |\n  ## About\n\n  Words.\n---\n# A\n<!-- A note -->\n---\nlayout: section\ntransition: fade\n---\n# B\n---\nhide: true\n---\n# Hidden\n---\n\n```yaml\nlayout: fact\n```\n# C\n***\n---\n# D',
    );
    expect(titles(compiled)).toEqual(['A', 'B', 'C', 'D']);
    expect(compiled.slides.map(({ layout }) => layout)).toEqual(['title', 'section', 'centre', 'default']);
    expect(compiled.slide.notes).toBe('<p>A note</p>');
    expect(compiled.published).not.toMatch(/seriph|layout:|Hidden|A note/);
    expect(compiled.slides[1].look.animation).toEqual({ 'data-transition': 'fade' });
    expect(compiled.said).toEqual([expect.stringMatching(/^notice 2: .*theme "seriph"/)]);
  });

  test('brings in slides from other files, with their own images and lines', async () => {
    const compiled = await deck('# A\n\n---\nsrc: ./pages/more.md#1,3\n---\n\n---\n# E', {
      'slides/pages/more.md': '# B\n![x](../a.svg)\n\n---\n\n# C\n\n---\n\n# D\n![x](gone.svg)',
    });
    expect(titles(compiled)).toEqual(['A', 'B', 'D', 'E']);
    expect(compiled.problems).toMatchObject([{ file: 'slides/pages/more.md', line: 11 }]);
  });

  test('still presents when its other files were left behind', async () => {
    const compiled = await deck('# A\n\n<<< @/gone.ts\n\n---\nsrc: ./gone.md\n---\n\n---\n\n# B');
    expect(titles(compiled)).toEqual(['A', 'B']);
    expect(compiled.said).toEqual([
      expect.stringMatching(/^warning 3: There is no file/),
      expect.stringMatching(/^warning 6: There is no file/),
    ]);
  });

  test('cannot bring in itself', async () => {
    expect((await deck('# A\n\n---\nsrc: one.md\n---\n')).said).toEqual([
      expect.stringMatching(/^error 4: .*including itself/),
    ]);
  });

  test.each([
    'left\n\n::right::\n\nright',
    '::left::\nleft\n::right::\nright',
    '<template v-slot:default>\n\nleft\n\n</template>\n<template #right>\n\nright\n\n</template>',
  ])('makes columns of %j', async (text) => {
    const { slide, said } = await deck(`---\nlayout: two-cols\n---\n${text}`);
    expect(said).toEqual([]);
    expect(slide.html).toBe(
      '<div class="columns"><div class="column"><p>left</p></div><div class="column"><p>right</p></div></div>',
    );
  });

  test('may indent its templates, and quote its own syntax in code', async () => {
    const { slide, said } = await deck(
      '---\nlayout: two-cols\n---\n`{{ a }}`\n\n```md\n::right::\n<<< x.js\n```\n  <template #right>\n    <b>text</b>\n  </template>',
    );
    expect(said).toEqual([]);
    expect(slide.text).toBe('{{ a }}\n::right::\n<<< x.js\ntext');
    expect(slide.html).toMatch(/<div class="column"><p><b>text<\/b><\/p><\/div><\/div>$/);
  });

  test('shows each step of a magic move, its maths without options, and an image at the side', async () => {
    const { slide, problems } = await deck(
      '---\nlayout: image-right\nimage: a.svg\n---\n````md magic-move\n```js\na\n```\n```js\nb\n```\n````\n\n$$ {1|2}\nx\n$$',
    );
    expect(slide.html).toMatch(
      /^<div class="in-turn"><div><figure.*<div data-step="1"><figure.*<math display/s,
    );
    expect(slide.background.side).toEqual({ edge: 'right', percent: 50 });
    expect(problems.map(({ line }) => line)).toEqual([14]);
  });

  test('survives a closing tag that is left over in a column', async () => {
    expect((await deck('a\n\n</div>\n::right::\nb')).slide.text).toBe('a\nb');
  });

  test('opens with a cover, and has the utilities that it uses, as classes, attributes or @apply', async () => {
    const { lecture, slide, said } = await deck(
      '---\nclass: text-center\n---\n# A\n\n<div grid="~ cols-2" m-2 class="abs-br dark:p-9 mine">\n\n[a]{.font-bold}\n\n</div>\n\n<style>\nh1 { @apply text-2xl; }\n</style>',
    );
    expect(said).toEqual([expect.stringMatching(/^notice 6: The class "mine" has no styles/)]);
    expect(slide.layout).toBe('title');
    for (const rule of [
      '.text-center>.content{text-align:center',
      'repeat(2,',
      'margin:8px',
      'bottom:0',
      'font-weight:700',
    ]) {
      expect(lecture.look.deck).toContain(rule);
    }
    expect(lecture.look.deck).toMatch(/\[data-slide="a"\] [^{]*\{font-size:24px/);
    expect(lecture.look.deck).not.toContain('padding');
  });

  test('numbers its code from any line, and lights lines by those numbers', async () => {
    const { slide, said } = await deck(
      '---\ntheme: default\n---\n```ts {11|12}{lines:true,startLine:10}\na\nb\nc\n```',
    );
    expect(said).toEqual([]);
    expect(slide.html).toContain('--before:9" data-numbered');
    expect(slide.html.match(/<span class="line"[^>]*>/g)).toEqual([
      '<span class="line">',
      '<span class="line" data-lit-at="0">',
      '<span class="line" data-lit-at="1">',
    ]);
  });

  test('takes its clicks at the numbers, depths and rates that it gives', async () => {
    const { slide, said } = await deck(
      '<v-clicks depth="2" every="2">\n- a\n  - b\n- c\n</v-clicks>\n\n<p v-click="5">d</p>\n<p v-click.hide>e</p>\n<v-click at="+3">f</v-click>',
    );
    expect(said).toEqual([]);
    expect(slide.html.match(/(?<=data-step=")\d/g)).toEqual(['1', '1', '2', '5', '3', '6']);
    expect(slide).toMatchObject({ steps: 6, html: expect.stringContaining('data-effect="fade-out"') });
  });

  test('lists its slides in a table of contents, and shows one side of <LightOrDark>', async () => {
    const { slide, said } = await deck(
      '# A\n\n<Toc maxDepth="2" />\n\n<LightOrDark>\n<template #dark>night</template>\n<template #light>day</template>\n</LightOrDark>\n\n---\n## B\n---\n### C\n---\nhideInToc: true\n---\n# D',
    );
    expect([said, slide.text]).toEqual([[], 'A\nday']);
    expect(slide.html).toContain(
      '<ol><li><a href="/one/#a">A</a><ol><li><a href="/one/#b">B</a></li></ol></li></ol>',
    );
  });

  test('makes steps of clicks and line highlights', async () => {
    const { slide, said } = await deck(
      '<v-clicks>\n\n- a\n- b\n\n</v-clicks>\n\n<div v-click.fade>c</div>\n<p v-after>d</p>\n\n<v-click>\n\ne\n\n</v-click>\n\n<<< @/x.js#one {all|1}',
      { 'x.js': '// #region one\nf()\n// #endregion' },
    );
    expect(said).toEqual([]);
    expect(Array.from(slide.html.matchAll(/data-step="(\d)"/g), ([, step]) => Number(step))).toEqual([
      1, 2, 3, 3, 4,
    ]);
    expect(slide.html).toContain('data-lit="4 5"');
    expect(slide.markdown).not.toContain('v-');
  });

  test('loses its Vue with a message each, and keeps its words', async () => {
    const { slide, said } = await deck(
      '---\nlayout: center\n---\nGo <span @click="next">on</span> <carbon:arrow />\n\n<Tweet id="1" />\n\n<Box>\n\nkept {{ $page }} `{{ code }}`\n\n</Box>\n\n<p class="text-xl">big</p>',
    );
    expect(slide.text).toBe('Go on\nkept {{ code }}\nbig');
    expect(said.map((each) => each.split(':')[0]).sort()).toEqual([
      'notice 4',
      'notice 4',
      'notice 8',
      'warning 10',
      'warning 6',
    ]);
  });
});

describe('a deck that is renamed to take widgets', () => {
  test.each([
    '---\ntheme: default\n---\n<v-clicks>\n\n- a\n- b\n\n</v-clicks>\n\n<div v-click>c</div>',
    '<!-- _class: lead -->\n# A\n\n***\n\n<p align=center>b</p>\n\n![w:20 c](a.svg)',
  ])('is otherwise the same: %j', async (text) => {
    const renamed = await compile({
      'slides/one.mdx': `${text}\n\n---\n\n<TickTock />`,
      'slides/a.svg': SVG,
    });
    expect(renamed.said).toEqual([]);
    expect(renamed.slides.pop().widgets).toHaveLength(1);
    expect(renamed.slides).toEqual((await deck(text)).slides);
  });

  test.each([
    ['<div>\n<Quiz>\n- [x] a\n</Quiz>\n</div>', /^error 5: <Quiz> is read as part of the HTML/],
    ['<Qiuz>\n\n- [x] a\n\n</Qiuz>', /^error 4: .*Did you mean <Quiz>/],
  ])('never shows a question’s source: %j', async (text, message) => {
    const { said } = await compile(`---\nmarp: true\n---\n${text}`);
    expect(said).toContainEqual(expect.stringMatching(message));
  });
});

test('a lecture is not taken for a deck because of its code or a short slide', async () => {
  const { slides, said } = await deck(
    '# A\n\n```md\n![bg](a.svg)\n::right::\n```\n\n***\n\n---\naim: speed\n---\n\n# B',
  );
  expect(said).toEqual([]);
  expect(slides.map(({ text }) => text.split('\n')[0])).toEqual(['A', 'aim: speed', 'B']);
});

test.each([
  ['one.qmd', '## A\n\n```r\nx <- 1 # <1>\n```\n\n1. One', /^notice 3: .*annotations/],
  ['one.md', '---\nlayout: center\n---\n\n```js\nx = 1 // [!code ++]\n```', /^notice 5: .*\[!code/],
])('marks in the code of %s that are not applied are named', async (name, text, message) => {
  expect((await compile({ [`slides/${name}`]: text })).said).toEqual([expect.stringMatching(message)]);
});
