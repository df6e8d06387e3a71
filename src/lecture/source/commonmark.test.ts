import { join } from 'node:path';
import spec from 'commonmark-spec';
import { raw } from 'hast-util-raw';
import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import { describe, expect, test } from 'vitest';
import { compile, compileFolder } from '../../../tests/support/compile.ts';
import { tempFolder, writeFiles } from '../../../tests/support/folders.ts';
import { createFileAccess } from '../file-access.ts';
import { FileTracker } from '../files.ts';
import { outlineOf } from '../outline.ts';
import { readLecture } from '../read-slides.ts';

/** The examples that Lectern reads in another way, under each difference that docs/writing.md lists. */
const DIFFERENCES = {
  'a line of dashes starts a slide': [43, 59, 84, 85, 91, 92, 94, 95, 96, 98, 99, 100, 101, 103, 104, 115, 141, 234, 300],
  'a fence must be closed': [126, 127, 137, 139, 237],
  'styles and scripts are taken out of the text': [170, 172, 173, 176, 178],
  'Markdown goes on after a comment': [177],
  'a lone tag in a sentence is text': [175, 201, 494, 613],
  'a no-break space counts as a space at the start of a line': [353],
  'an image’s title is its caption': [572],
  'GitHub’s Markdown links a bare address': [602, 606, 608, 611, 612],
}; // prettier-ignore
const DIFFERENT = new Set(Object.values(DIFFERENCES).flat());

/** The spec writes a tab as an arrow. */
const EXAMPLES = spec.tests.map(({ markdown, html, ...example }) => ({
  ...example,
  markdown: markdown.replaceAll('→', '\t'),
  html: html.replaceAll('→', '\t'),
}));

/** Parses and prints HTML, so that two ways of writing the same thing come out alike. */
function tidy(written) {
  const html = toHtml(raw({ type: 'root', children: [{ type: 'raw', value: written }] })).replace(
    /<!--[^]*?-->/g,
    '',
  );
  const codeOrSpace = /<pre>[^]*?<\/pre>|\s*\n\s*/g;
  return html
    .replace(codeOrSpace, (found) => (found.startsWith('<pre>') ? found : '\n'))
    .replaceAll(' </p>', '</p>')
    .trim();
}

const WITH_HTML = { allowDangerousHtml: true };
const dir = tempFolder();

/** A lecture as plain HTML, before its headings are ranked, its code coloured and its files looked for. */
function read(markdown, extension) {
  writeFiles(dir, { [`slides/one.${extension}`]: markdown });
  const problems = [];
  const context = { dir, problems, widgetTags: [], files: new FileTracker(createFileAccess(dir)) };
  const { slides } = readLecture(join(dir, `slides/one.${extension}`), context);
  const outlines = slides.map(({ source }) => outlineOf(source));
  return {
    slides: outlines.map(({ body }) => tidy(toHtml(toHast(body.tree, WITH_HTML), WITH_HTML))),
    errors: [...problems, ...outlines.flatMap((outline) => outline.problems)].filter(
      ({ severity }) => severity === 'error',
    ),
  };
}

const asSpecified = (html) => ({
  slides: [tidy(html.trimEnd())],
  errors: [],
});

describe.each(Object.entries(Object.groupBy(EXAMPLES, ({ section }) => section)))(
  'CommonMark’s “%s”',
  (_, all) => {
    test('is read as the spec says', () => {
      for (const { number, markdown, html } of all.filter((example) => !DIFFERENT.has(example.number))) {
        expect(read(markdown, 'md'), `example ${number}`).toEqual(asSpecified(html));
      }
    });
  },
);

test('an .mdx file is read the same, where it has no HTML or indented code', () => {
  const plain = EXAMPLES.filter(
    ({ number, markdown }) => !DIFFERENT.has(number) && !/<[!?/a-z]| {4}|\t/i.test(markdown),
  );
  expect(plain.length).toBeGreaterThan(350);
  for (const { number, markdown, html } of plain) {
    expect(read(markdown, 'mdx'), `example ${number}`).toEqual(asSpecified(html));
  }
});

test.each(Object.entries(DIFFERENCES))('these examples do differ, because %s', (_, numbers) => {
  for (const number of numbers) {
    const { markdown, html } = EXAMPLES[number - 1];
    expect(read(markdown, 'md'), `example ${number}`).not.toEqual(asSpecified(html));
  }
});

describe.each(['md', 'mdx'])('GitHub’s additions, in a .%s file', (extension) => {
  const link = (text, href = text) => `<a href="${href}">${text}</a>`;
  const table = (head, ...rows) =>
    `<table>\n<thead>\n<tr>\n${head}\n</tr>\n</thead>\n<tbody>\n${rows.map((row) => `<tr>\n${row}\n</tr>\n`).join('')}</tbody>\n</table>`;

  test.each([
    ['a | b\n:- | -:\n`x\\|y` | z', table('<th align="left">a</th>\n<th align="right">b</th>', '<td align="left"><code>x|y</code></td>\n<td align="right">z</td>')],
    ['a\n:-:\nb', table('<th align="center">a</th>', '<td align="center">b</td>')],
    ['words\n| a |\n| - |\nb\n> c', `<p>words</p>\n${table('<th>a</th>', '<td>b</td>')}\n<blockquote>\n<p>c</p>\n</blockquote>`],
    ['| a | b |\n| - | - |\n| c |', table('<th>a</th>\n<th>b</th>', '<td>c</td>\n<td></td>')],
    ['- [x] a', '<ul class="contains-task-list">\n<li class="task-list-item"><input type="checkbox" checked disabled> a</li>\n</ul>'],
    ['~~a~~ ~~~b~~~ ~~c\n\nd~~', '<p><del>a</del> ~~~b~~~ ~~c</p>\n<p>d~~</p>'],
    ['See www.example.org/a_b_.', `<p>See ${link('www.example.org/a_b', 'http://www.example.org/a_b')}_.</p>`],
    ['(https://example.org/a(b))', `<p>(${link('https://example.org/a(b)')})</p>`],
    ['[From https://example.org today]', `<p>[From ${link('https://example.org')} today]</p>`],
    ['Ask a.b@example.org.', `<p>Ask ${link('a.b@example.org', 'mailto:a.b@example.org')}.</p>`],
  ])('%j', (markdown, html) => expect(read(markdown, extension)).toEqual(asSpecified(html))); // prettier-ignore
});

describe('text that a pattern would mistake for something else', () => {
  const lecture = (text, files = {}) => compile({ 'slides/one.md': text, ...files });

  test.each([
    ['The unit is\n[ms]: milliseconds', '<p>The unit is\n[ms]: milliseconds</p>'],
    ['[a][b]\n\n---\n\n[b]: /\n  "Home"', '<p><a href="/" title="Home">a</a></p>'],
    ['[a b]\n\n---\n\n> [A\n> B]:\n> /', '<p><a href="/">a b</a></p>'],
    ['1. a\n\n<!-- then -->\n\n1. b', '<ol>\n<li>a</li>\n</ol>\n<ol>\n<li>b</li>\n</ol>'],
    ['- a\n<!-- -->\n- b', '<ul>\n<li>a</li>\n</ul>\n<ul>\n<li>b</li>\n</ul>'],
    ['a\n<!-- aside -->\nb', '<p>a</p>\n<p>b</p>'],
    ['[a](/ "<!-- b -->") \\<!-- c', '<p><a href="/" title="<!-- b -->">a</a> &lt;!-- c</p>'],
    ['``a\n`b` <!-- c -->``', '<p><code>a `b` &lt;!-- c --></code></p>'],
  ])('%j is as CommonMark has it', async (text, html) => {
    const { slide, said } = await lecture(text);
    expect([slide.html, said]).toEqual([html, []]);
  });

  test('two lists stay apart when the slide is parsed again for a note or a link', async () => {
    const lists = '1. [a]\n\n<!-- then -->\n\n1. b';
    for (const text of [`<Notes>c</Notes>\n\n${lists}`, `${lists}\n\n---\n\n[a]: /`]) {
      expect((await lecture(text)).slide.html.match(/<ol>/g)).toHaveLength(2);
    }
  });

  test.each([
    ['Code:\n\n    <!-- a -->\n    [b]: c\n    ---', 'Code:\n<!-- a -->\n[b]: c\n---'],
    ['> ```\n> a\n\nb', 'a\nb'],
    ['- ```\n  a\n- b', 'a\nb'],
    ['1. > ```\n   > <!-- a -->\n   > ```', '<!-- a -->'],
  ])('%j is code', async (text, words) => {
    const { slides, slide, said } = await lecture(text);
    expect([slides.length, slide.text, slide.notes, said]).toEqual([1, words, '', []]);
  });

  test.each([
    ['**重点：**先读。彼は**「速い」**と言う。', '<p><strong>重点：</strong>先读。彼は<strong>「速い」</strong>と言う。</p>'],
    ['**서버(server)**가 ~~旧（版）~~です', '<p><strong>서버(server)</strong>가 <del>旧（版）</del>です</p>'],
    ['请看https://example.org/b。**再**写', '<p>请看<a href="https://example.org/b">https://example.org/b</a>。<strong>再</strong>写</p>'],
    ['（www.example.org）を見る', '<p>（<a href="http://www.example.org">www.example.org</a>）を見る</p>'],
    ['https://example.org/页，好', '<p><a href="https://example.org/%E9%A1%B5">https://example.org/页</a>，好</p>'],
  ])('%j has its emphasis and links where a reader sees them', async (text, html) => {
    expect((await lecture(text)).slide.html).toBe(html);
  }); // prettier-ignore

  test('a path with bare spaces is an image or a link once there is such a file', async () => {
    const text = '![A *chart*](old figs/run (2)_a_.svg "Runs") [the sheet](sheet one.txt) [two](Week 2.md)';
    const missing = await lecture(text);
    expect(missing.slide.text).toBe(text);
    expect(missing.said).toEqual([expect.stringMatching(/^warning 1: .*no file old figs\/run/)]);

    writeFiles(missing.dir, {
      'slides/old figs/run (2)_a_.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      'slides/sheet one.txt': 'a',
      'slides/Week 2.md': '# Two',
    });
    const { slide, said } = await compileFolder(missing.dir);
    expect(said).toEqual([]);
    expect(slide.html).toMatch(
      /<img src="[^"]+\.svg".* title="Runs"> <a href="[^"]+\.txt">the sheet<\/a> <a href="\/week-2\/">/,
    );
  });
});
