import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { compile, compileFolder, WIDGETS } from '../../tests/support/compile.ts';
import { tempFolder, writeFiles } from '../../tests/support/folders.ts';
import { compileCourse } from './index.ts';
import { defineWidget } from './widget.ts';

vi.mock('mdast-util-from-markdown', { spy: true });

describe('lectures', () => {
  test('one bare file is a whole course', async () => {
    const { lecture, slide, said } = await compile('# Caching\n\nA line under it');
    expect(said).toEqual([]);
    expect(lecture).toMatchObject({ id: 'one', file: 'slides/one.mdx', title: 'Caching', draft: false });
    expect(slide.layout).toBe('title');
  });

  test('take sane ids from their names, and come in the order of their numbers', async () => {
    const names = [
      'Week 10.MD',
      'Week 2 – Données.mdx',
      '講義.md',
      '_part.md',
      '.hidden.md',
      'README.md',
      'notes.txt',
    ];
    const { course } = await compile(Object.fromEntries(names.map((name) => [`slides/${name}`, '# A'])));
    expect(course.lectures.map(({ id }) => id)).toEqual(['week-2-donnees', 'week-10', '講義']);
  });

  test('come in the order of their dates when all have one', async () => {
    const { course } = await compile({
      'slides/a.md': '---\ndate: 2027-02-01\n---\n# A',
      'slides/b.md': '---\ndate: 2027-01-01\n---\n# B',
    });
    expect(course.lectures.map(({ id }) => id)).toEqual(['b', 'a']);
  });

  test.each([
    [['A b.md', 'a-b.mdx'], /already has the address \/a-b\//],
    [['Join.md'], /The site itself uses the address \/join\//],
    [['???.md'], /no letter or digit/],
    [['a.txt'], /There is no lecture in/],
  ])('named %j are an error', async (names, message) => {
    const { said } = await compile(Object.fromEntries(names.map((name) => [`slides/${name}`, '# A'])));
    expect(said).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['- '.repeat(5000) + 'x', /^error 1: .*more than 50 deep/],
    ['<div>'.repeat(20_000), /^error 1: This lecture cannot be read/],
  ])('that nest without end are refused (%#)', async (text, message) => {
    expect((await compile({ 'slides/one.md': text })).said).toEqual([expect.stringMatching(message)]);
  });

  const indented = (depth, indent) =>
    Array.from({ length: depth }, (_, level) => `${indent.repeat(level)}- x`).join('\n');

  describe.each(['md', 'mdx'])('in a .%s file', (extension) => {
    const nested = (text) => compile({ [`slides/one.${extension}`]: `${text}\n\n---\n\n# B` });

    test.each([
      ['markers', '1. '.repeat(2000) + 'x', 1],
      ['bullets', '* '.repeat(500_000) + 'x', 1],
      ['quotation marks', '>'.repeat(2000), 1],
      ['both', '> - '.repeat(26) + 'x', 1],
      ['footnotes', '[^a]: '.repeat(500) + 'x', 1],
      ['emphasis', `${'*a _b '.repeat(1500)}c${' b_ a*'.repeat(1500)}`, 1],
      ['one run of stars', `${'*'.repeat(3000)}a${'*'.repeat(3000)}`, 1],
      ['spaces', indented(2000, '  '), 51],
      ['tabs', indented(500, '\t'), 51],
      ['a note', `<Notes>\n\n${indented(500, '  ')}\n\n</Notes>`, 53],
    ])('are refused where they pass 50 levels, by %s', async (_, text, line) => {
      const { said, slides } = await nested(text);
      expect(said).toEqual([expect.stringMatching(`^error ${line}: .*more than 50 deep`)]);
      expect(slides.at(-1).id).toBe('b');
    });

    test.each([
      ['50 levels', indented(50, '  ')],
      [
        'stars that do not nest',
        `${'*a* **b**, *p '.repeat(100)}\n\n${'q* '.repeat(100)}\n\n${indented(50, '  ')}`,
      ],
      ['a long rule', `${'- '.repeat(100)}\n\n${indented(50, '  ')}`],
      ['more in code', `\`\`\`\n${indented(100, '  ')}\n\`\`\``],
      ['more in a comment', `<!--\n${indented(100, '  ')}\n-->`],
    ])('may have %s', async (_, text) => {
      const { said, slide } = await nested(text);
      expect(said).toEqual([]);
      expect((slide.html + slide.notes).match(/x(?=[<\n])/g).length).toBeGreaterThanOrEqual(50);
    });
  });

  test('of more than 2,000 slides are refused', async () => {
    const { said } = await compile('x\n---\n'.repeat(2001));
    expect(said).toEqual([expect.stringMatching(/^error 4001: .*2000 slides/)]);
  });

  test('are not cut short in silence when many of their slides are hidden', async () => {
    const { said } = await compile({
      'slides/one.md': `# A\n${'---\nhide: true\n---\n'.repeat(2100)}---\n# B`,
    });
    expect(said).toEqual([expect.stringMatching(/^error .*2000 slides/)]);
  });
});

describe('slide ids', () => {
  test('come from headings, and make way for the author’s own', async () => {
    const { slides, said } = await compile(
      ['# Demo', '# Demo', '<Slide id="demo-1" />', '# Où `est` *ça*?', '# 404', '# 🎉'].join('\n---\n'),
    );
    expect(said).toEqual([]);
    expect(slides.map(({ id }) => id)).toEqual([
      'demo',
      'demo-2',
      'demo-1',
      'où-est-ça',
      'slide-404',
      'slide-6',
    ]);
  });

  test('may not be set twice', async () => {
    const { said } = await compile('<Slide id="a" />\n---\n# B\n<Slide id="a" />');
    expect(said).toEqual([expect.stringMatching(/^error 4: The slide on line 1 already has the id "a"/)]);
  });
});

describe('compiling again', () => {
  const poll = (option) => `<Poll id="${option}">\n- ${option}\n- no\n</Poll>`;

  test('redoes only the slide that changed, and moves the lines of the rest', async () => {
    const { dir } = await compile(`# A\n${poll('a')}\n---\n# B\n${poll('b')}\n![x](gone.png)`);
    const settings = vi.spyOn(WIDGETS.poll, 'settings');
    writeFiles(dir, { 'slides/one.mdx': `# A\nnew\n\n${poll('a')}\n---\n# B\n${poll('b')}\n![x](gone.png)` });
    const { slides, problems } = await compileFolder(dir);
    expect(settings).toHaveBeenCalledTimes(1);
    expect(slides[1].widgets[0].line).toBe(10);
    expect(problems).toMatchObject([{ line: 14 }]);
    settings.mockRestore();
  });

  test('parses only the slide that changed', async () => {
    const text = (word) =>
      ['---\nmarp: true\n---\n# [A]\n```\n---\n```', `# ${word}`, '<Notes>n</Notes>\n# C\n[A]: /'].join(
        '\n\n---\n\n',
      );
    const { dir } = await compile({ 'slides/one.md': text('Before') });
    writeFiles(dir, { 'slides/one.md': text('After') });
    vi.mocked(fromMarkdown).mockClear();
    await compileFolder(dir);
    expect(vi.mocked(fromMarkdown).mock.calls.map(([parsed]) => parsed)).toEqual(['# After\n\n---']);
  });

  test('sees a change in an included file, a definition or the base', async () => {
    const text = (site) => `<Code src="a.txt" />\n\n[x] [y](/)\n---\n# B\n\n[x]: https://${site}.example`;
    const { dir } = await compile({ 'slides/one.mdx': text('old'), 'slides/a.txt': 'old' });
    writeFiles(dir, { 'slides/a.txt': 'newer' });
    expect((await compileFolder(dir)).slide.text).toContain('newer');
    writeFiles(dir, { 'slides/one.mdx': text('new') });
    expect((await compileFolder(dir)).slide.html).toContain('new.example');
    expect((await compileFolder(dir, '/sub/')).slide.html).toContain('href="/sub/"');
  });
});

test('a lecture in the wrong place, or with the wrong ending, is named', async () => {
  expect((await compile({ 'talk.md': '# A', 'slides/b.md.txt': '# B' })).said).toEqual([
    expect.stringMatching(/^error 1: There is no lecture.*Move talk\.md/),
    expect.stringMatching(/^warning 1: This file is not read as a lecture/),
  ]);
});

test('a widget sees a changed title, though its own slide is unchanged', async () => {
  const widgets = {
    banner: defineWidget({
      props: z.object({}),
      settings: (_props, { course, lecture }) => ({ text: `${course.title}: ${lecture.title}` }),
    }),
  };
  const dir = tempFolder({});
  for (const [course, lecture] of [
    ['Webs', 'One'],
    ['Webs', 'Two'],
    ['Nets', 'Two'],
  ]) {
    writeFiles(dir, {
      'course.yaml': `title: ${course}`,
      'slides/one.mdx': `# ${lecture}\n---\n## Hello\n<Banner />`,
    });
    const compiled = await compileCourse({ dir, base: '/', widgets });
    expect(compiled.course.lectures[0].slides[1].widgets[0].settings.text).toBe(`${course}: ${lecture}`);
  }
});
