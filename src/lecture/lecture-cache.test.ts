import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WIDGETS } from '../../tests/support/compile.ts';
import { tempFolder, writeFiles } from '../../tests/support/folders.ts';
import { compileCourse } from './index.ts';

const ONE = `---
date: 2027-03-04
macros: macros.tex
---

# One

$\\mine + \\ours$ and [a link](/two/#second)

<Code src="a.txt" />

<Poll>
- a
- b
</Poll>

<style>h2 { color: red }</style>
`;

const COURSE = {
  'course.yaml': 'title: Course\nmacros: \\def\\ours{x}',
  'slides/one.mdx': ONE,
  'slides/macros.tex': '\\def\\mine{y}',
  'slides/a.txt': 'Before',
  'slides/two.md': '---\ntheme: default\nmdc: true\n---\n\n# Two\n\n---\nsrc: ../parts/part.md\n---\n',
  'parts/part.md': '## Second',
  'parts/beside.md': 'Notes',
  'pages/about.md': '# About\n\n[Beside](../parts/beside.md) ![Cat](cat.svg)',
};

// Each changes the length of its file, since a test can write twice within one tick of the disk's clock.
const EDITS = {
  nothing: {},
  'a listed file': { 'slides/a.txt': 'Afterwards' },
  'a lecture’s macros': { 'slides/macros.tex': '\\def\\mine{yy}' },
  'the course’s macros': { 'course.yaml': 'title: Course\nmacros: \\def\\ours{xx}' },
  'the time zone': { 'course.yaml': 'timeZone: Asia/Tokyo\nmacros: \\def\\ours{xx}' },
  'a rule that a lecture cannot meet': { 'course.yaml': 'release: 1 day before\nmacros: \\def\\ours{xx}' },
  'nothing, after that': {},
  'the rule again': { 'course.yaml': 'macros: \\def\\ours{xx}' },
  'a slide that is brought in, and linked to': { 'parts/part.md': '## Retitled' },
  'a picture that was missing': { 'pages/cat.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' },
  'a setting that is read last': { 'slides/one.mdx': ONE.replace('date:', 'credit: [a, b]\ndate:') },
  'nothing, with that mistake': {},
  'a slide more': { 'slides/one.mdx': `${ONE}\n---\n\n## More\n\n<Notes>Mine</Notes>` },
  'a lecture less': { 'slides/two.md': null },
};

test('after each kind of edit, a compile with the cache gives what one without it does', async () => {
  const dir = tempFolder(COURSE);
  const cache = new Map();
  async function compile(options) {
    const { course, problems, sources } = await compileCourse({ dir, widgets: WIDGETS, ...options });
    return { course, problems, sources: sources.toSorted() };
  }
  let last = await compile({ cache });
  for (const [name, files] of Object.entries(EDITS)) {
    for (const [path, text] of Object.entries(files)) {
      if (text === null) rmSync(join(dir, path));
      else writeFiles(dir, { [path]: text });
    }
    const now = await compile({ cache });
    expect(now, name).toEqual(await compile());
    if (!name.startsWith('nothing')) expect(now, name).not.toEqual(last);
    last = now;
  }
}, 60_000);

test('only the lecture that was edited is compiled again', async () => {
  const dir = tempFolder({ 'slides/a.md': '# A', 'slides/b.md': '# B' });
  const options = { dir, widgets: WIDGETS, cache: new Map() };
  const before = (await compileCourse(options)).course.lectures;
  writeFiles(dir, { 'slides/a.md': '# A, edited' });
  const after = (await compileCourse(options)).course.lectures;
  expect(after.map(({ slides }, index) => slides === before[index].slides)).toEqual([false, true]);
});
