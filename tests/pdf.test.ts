import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { picture } from './fixtures/pictures.ts';
import { runLectern, tempFolder, week9Widgets, writeFiles } from './support/index.ts';

const dir = tempFolder({
  ...week9Widgets(),
  'slides/one.mdx': `# Start

[Outside](https://example.com/page) and [later](#ask).

<Steps>
- Laststep
</Steps>

<Notes>Lecturersonly.</Notes>

<Reading>Readingtext.</Reading>

---

## Ask

<Question>
- [ ] No
- [x] Yes

Becauseofthis.
</Question>

---

## Polling

<TransportScene script="polling" />
`,
});

const print = (...flags) => printFrom(dir, ...flags);

async function printFrom(course, ...flags) {
  const out = join(tempFolder(), 'lecture.pdf');
  const { exitCode, stderr } = await runLectern(['pdf', course, '--out', out, ...flags]);
  expect(exitCode, stderr).toBe(0);
  const pdf = await getDocument({ url: out }).promise;
  const pages = await Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1)));
  const texts = await Promise.all(
    pages.map(async (page) => (await page.getTextContent()).items.map(({ str }) => str).join('')),
  );
  return { pages, texts };
}

test('slides are a page each, finished, tagged and linked, with no notes or answers', async () => {
  const { pages, texts } = await print();
  expect(texts).toEqual([
    expect.stringContaining('Laststep'),
    expect.stringContaining('Yes'),
    expect.stringContaining('Database'),
  ]);
  expect(texts.join()).not.toMatch(/Lecturersonly|Readingtext|Becauseofthis/);
  expect(JSON.stringify(await pages[0].getStructTree())).toContain('"H2"');
  const links = await pages[0].getAnnotations();
  expect(links.map(({ url, dest }) => url ?? dest)).toEqual(['https://example.com/page', 'ask']);
});

test('notes come only on request, and the handout is the reading text', async () => {
  const slides = await print('--notes');
  expect(slides.texts).toHaveLength(3);
  expect(slides.texts[0]).toContain('Lecturersonly');
  const handout = (await print('--handout')).texts.join();
  expect(handout).toContain('Readingtext');
  expect(handout).not.toContain('Lecturersonly');
});

test('a handout keeps a tall picture on one sheet with its heading, and a lecture goes by its file’s name', async () => {
  const course = tempFolder({
    'slides/Week 2 - Apps.md': '## A phone\n\n![Its screen](screen.svg)\n\nBelow it.',
    'slides/screen.svg': picture('teal', 1080, 1920),
  });
  const out = join(course, 'out.pdf');
  await runLectern(['pdf', course, '--lecture', 'slides/Week 2 - Apps.md', '--handout', '--out', out]);
  expect((await getDocument({ url: out, verbosity: 0 }).promise).numPages).toBe(1);
});

test('a handout has the whole of a wide table and a wide equation', async () => {
  const row = (cell) => `|${Array.from({ length: 10 }, (_, index) => cell(index)).join('|')}|`;
  const table = [row((index) => `Eyewitness${index}`), row(() => '-'), row((index) => `Thucydides${index}`)];
  const course = tempFolder({
    'slides/one.md': `## Sources\n\n${table.join('\n')}\n\n$$${'1273 + '.repeat(20)}\\text{Enthalpy} \\label{a}$$`,
  });
  const { texts } = await printFrom(course, '--handout');
  expect(texts).toEqual([expect.stringMatching(/Thucydides9.*Enthalpy.*\(1\)/)]);
});

test('with no browser, it says how to get one', async () => {
  const { exitCode, stderr } = await runLectern(['pdf', dir, '--out', join(dir, 'x.pdf')], {
    env: { CHROME_PATH: join(dir, 'none') },
  });
  expect(exitCode).toBe(1);
  expect(stderr).toContain('Install Chrome or Chromium');
});

test('a build prints again only the lectures whose slides or files have changed', async () => {
  const course = tempFolder({
    'slides/one.md': '# One\n\n![A field](/field.svg)',
    'slides/two.md': '# Two',
    'public/field.svg': picture('teal', 160, 120),
  });
  const [out, env] = [tempFolder(), { XDG_CACHE_HOME: tempFolder() }];
  async function printedAfter(edits) {
    writeFiles(course, edits);
    const { stderr } = await runLectern(['build', course, '--pdf', '--out', out], { env });
    return stderr.match(/(?<=Printing )\w+/g);
  }
  expect(await printedAfter({})).toEqual(['One', 'Two']);
  expect(await printedAfter({ 'slides/two.md': '# Two\n\nMore.' })).toEqual(['Two']);
  expect(await printedAfter({ 'public/field.svg': picture('plum', 160, 120) })).toEqual(['One']);
  const pdf = await getDocument({ url: join(out, 'two.pdf') }).promise;
  expect(JSON.stringify(await (await pdf.getPage(1)).getTextContent())).toContain('More.');
});
