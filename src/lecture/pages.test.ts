import { expect, test } from 'vitest';
import { compile } from '../../tests/support/compile.ts';

const LECTURE = { 'slides/one.mdx': '---\nweek: 1\ndate: 2027-03-03\n---\n# One\n\n---\n\n## Two' };
const withFiles = (files) => compile({ ...LECTURE, ...files });
const at = (text) => Date.parse(`${text}Z`);

test('a page’s address comes from its path, and its title from its settings, heading or name', async () => {
  const { course, said } = await withFiles({
    'pages/index.md': 'Hello',
    'pages/labs/Lab 1.md': '# First lab\n\nText',
    'pages/labs/index.mdx': '## Not a title',
    'pages/office_hours.md': '---\ntitle: Staff\n---\nText',
  });
  expect(said).toEqual([]);
  expect(course.pages.map(({ id, title }) => [id, title])).toEqual([
    ['', course.title],
    ['labs', 'Labs'],
    ['labs/lab-1', 'First lab'],
    ['office_hours', 'Staff'],
  ]);
});

test('a page is one text, with ranked and linked headings, no notes, and widgets that need no ids', async () => {
  const quiz = '<Quiz>\n- [x] a\n- [ ] b\n</Quiz>';
  const { course, said } = await withFiles({
    'pages/a.mdx': `# Title\n\n### Set up\n\nNote: bring a pen.\n\n---\n\n#### Set up\n\n<Steps>\n- x\n</Steps>\n\n<Notes>Secret</Notes>\n\n<!-- Secret -->\n\n${quiz}\n\n${quiz}`,
  });
  const [{ html, markdown, widgets }, ...others] = course.pages[0].slides;
  expect([said, others]).toEqual([[], []]);
  expect(html).toMatch(
    /^<h2 id="set-up">Set up<\/h2>\s*<p>Note: bring a pen.<\/p>\s*<hr>\s*<h3 id="set-up-1">/,
  );
  expect(html + markdown).not.toMatch(/Secret|data-step|Title/);
  expect(widgets.map(({ id, readingOnly }) => [id, readingOnly])).toEqual([
    ['quiz-1', true],
    ['quiz-2', true],
  ]);
});

test('links between pages and lectures work by file, and a wrong one is named', async () => {
  const { course, said } = await compile(
    {
      'slides/one.mdx': '[a](<../pages/labs/Lab 1.md#part>) [b](../pages/index.md)',
      'pages/index.md': '[c](labs/lab-2.md) [d](<labs/Lab 1.md#prat>)',
      'pages/labs/Lab 1.md': '## Part\n\n[e](../../slides/one.mdx) [f](#part)',
    },
    '/x/',
  );
  const hrefsOf = ({ slides }) => slides[0].html.match(/(?<=href=")[^"]+/g);
  expect(hrefsOf(course.lectures[0])).toEqual(['/x/labs/lab-1/#part', '/x/']);
  expect(hrefsOf(course.pages[1])).toEqual(['/x/one/', '/x/labs/lab-1/#part']);
  expect(said).toEqual([
    expect.stringContaining('Did you mean the page labs/lab-1?'),
    expect.stringContaining('Did you mean #part?'),
  ]);
});

test.each([
  ['pages/one.md', /already has the address \/one\//],
  ['pages/one/slides.md', /already has the address \/one\/slides\//],
  ['pages/api/a.md', /The site itself uses/],
])('%s cannot have its address', async (path, problem) => {
  expect((await withFiles({ [path]: 'Text' })).said).toEqual([expect.stringMatching(problem)]);
});

test('each file that nothing uses is named', async () => {
  const { problems } = await withFiles({
    'pages/a.md': '[Sheet](sheet.pdf)',
    'pages/sheet.pdf': '%PDF',
    'pages/syllabus.docx': 'x',
    'pages/_old.md': 'x',
    'pages/b.md.txt': 'x',
    'slides/term-2/two.md': 'x',
  });
  expect(problems.map(({ file, severity }) => `${severity} ${file}`)).toEqual([
    'notice pages/_old.md',
    'warning pages/b.md.txt',
    'notice pages/syllabus.docx',
    'notice slides/term-2/two.md',
  ]);
});

test.each([
  ['release: 2 days before', '', at('2027-03-01T00:00')],
  ['release: on the day', '', at('2027-03-03T00:00')],
  ['release: 14 hours after', '', at('2027-03-03T14:00')],
  ['release: 1 February 2027', '', at('2027-02-01T00:00')],
  ['release: 1 week before', 'release: 2027-03-02 09:30', at('2027-03-02T09:30')],
  ['release: 1 week before', 'release: now', 0],
  ['', '', undefined],
])('%j in the course and %j in a lecture and a page of its week', async (rule, own, releaseAt) => {
  const { course, said } = await compile({
    'course.yaml': `timeZone: UTC\n${rule}`,
    'slides/one.mdx': `---\nweek: 1\ndate: 2027-03-03\n${own}\n---\n# One`,
    'pages/lab.md': `---\nweek: 1\n${own}\n---\nText`,
  });
  expect([said, course.lectures[0].releaseAt, course.pages[0].releaseAt]).toEqual([[], releaseAt, releaseAt]);
});

test('a rule counts on to a week with no lecture, and passes over a page with no week', async () => {
  const { course } = await withFiles({
    'course.yaml': 'timeZone: UTC\nrelease: on the day',
    'pages/later.md': '---\nweek: 3\n---\nText',
    'pages/syllabus.md': 'Text',
  });
  expect(course.pages.map(({ releaseAt }) => releaseAt)).toEqual([at('2027-03-17T00:00'), undefined]);
  expect(course.weekStarts).toEqual({ 1: '2027-03-01', 3: '2027-03-15' });
});

test.each([
  ['', 'release: soon', /not a date/],
  ['', 'release:', /has no value/],
  ['', 'release: 03/04/2027', /could mean/],
  ['', 'release: 2 days before', /no day to count from/],
  ['release: 2 days before', 'title: A', /no day to count from/],
])('%j in the course and %j in an undated lecture is an error', async (rule, own, problem) => {
  const { said } = await compile({ 'course.yaml': rule, 'slides/one.mdx': `---\n${own}\n---\n# One` });
  expect(said).toEqual([expect.stringMatching(problem)]);
  expect(said[0]).toMatch(/^error/);
});

test('a due date is a deadline, and a deadline can name its page', async () => {
  const { course } = await withFiles({
    'course.yaml': 'timeZone: UTC\ndeadlines:\n  - { title: Crit, page: pages/Crit 1.md }',
    'pages/Crit 1.md': 'Text',
    'pages/essay.md': '---\ndue: 2027-03-26 17:00\n---\nText',
  });
  expect(course.deadlines).toEqual([
    { title: 'Crit', allDay: false, href: '/crit-1/' },
    { title: 'Essay', at: at('2027-03-26T17:00'), allDay: false, href: '/essay/' },
  ]);
});

test.each([
  ['https://example.edu/web', 'https://example.edu/web/'],
  ['example.edu', 'https://example.edu/'],
  ['/web/', undefined],
  ['https://example.edu/?a', undefined],
])('the url %s', async (written, url) => {
  const { course, said } = await withFiles({ 'course.yaml': `url: ${written}` });
  expect([course.url, said.length]).toEqual([url, url ? 0 : 1]);
});

test.each([
  ['slides/two.md', '---\nrelase: 2999-01-01\n---\n# Two', /2: .*Did you mean "release"/],
  ['slides/two.md', '---\nmarp: true\nrelease_date: 2999-01-01\n---\n# Two', /3: .*Did you mean "release"/],
  ['slides/two.qmd', '---\nreleaseAt: 2999-01-01\n---\n## Two', /2: .*Did you mean "release"/],
  ['pages/a.md', '---\npublishDate: 2999-01-01\n---\nText', /2: .*Did you mean "release"/],
  ['pages/a.md', '---\ndarft: true\n---\nText', /2: .*Did you mean "draft"/],
  ['course.yaml', 'releases: 3 days before', /1: .*Did you mean "release"/],
  ['course.yaml.txt', 'release: 3 days before', /1: .*Name it course\.yaml/],
  [
    'slides/two.md',
    '<!-- Soon -->\n---\ntitle: Two\nrelease: 2999-01-01\n---\n# Two',
    /4: .*first thing in the file/,
  ],
  ['pages/a.mdx', '{/* Soon */}\n\n---\ndraft: true\n---\nText', /4: .*first thing in the file/],
  ['pages/a.md', '+++\ntitle = "A"\nrelease = "2999-01-01"\n+++\nText', /3: .*between lines of ---/],
  ['pages/a.md', 'title: A\nrelease: 2999-01-01\n---\nText', /1: .*no opening line/],
])('%s with %j would be published by mistake, which is an error', async (path, text, problem) => {
  const { said } = await withFiles({ [path]: text });
  expect(said.filter((each) => each.startsWith('error'))).toEqual([expect.stringMatching(problem)]);
});

test.each([
  '---\npublishDate: 2001-01-01\n---\n# Two',
  '# Two\n\n```yaml\n---\nrelease: now\n---\n```',
  '# Two\n\n---\n\n## Steps\n\nrelease: on Fridays\n\n---\n\n## End',
])('%j holds nothing back, and is no error', async (text) => {
  expect((await withFiles({ 'slides/two.md': text })).said.join()).not.toContain('error');
});

test('slides that are brought in cannot have a release of their own', async () => {
  const { said } = await withFiles({
    'slides/two.md': '---\ntheme: default\n---\n# Two\n\n---\nsrc: ./parts/a.md\n---\n',
    'slides/parts/a.md': '---\nrelease: 2999-01-01\n---\n# Part',
  });
  expect(said).toContainEqual(expect.stringMatching(/^error.*has a "release" of its own/));
});

test('a conflict copy is left out and named, and so is a date from last year', async () => {
  const { course, said } = await withFiles({
    'slides/one (conflicted copy 2027-01-04).mdx': '# Old',
    'pages/a-DESKTOP-4F2K9.md': 'Old',
    'pages/BYO-LAPTOP-POLICY.md': 'No copy',
    'pages/a.md': '---\nweek: 1\nrelease: 2026-03-05\n---\nSolutions',
  });
  expect([...course.lectures, ...course.pages].map(({ id }) => id)).toEqual([
    'one',
    'a',
    'byo-laptop-policy',
  ]);
  expect(said.filter((text) => /conflict copy/.test(text))).toHaveLength(2);
  expect(said.join()).toMatch(/"release" is about a year/);
});

test.each(['---\npublish: false\n---', '—\ndraft: true\n—', '---\nweeks: 9\n---'])(
  'a page that is meant to be held back by %j stops the build',
  async (frontMatter) => {
    const { said } = await withFiles({
      'course.yaml': 'release: on the day',
      'pages/a.md': `${frontMatter}\nSolutions`,
    });
    expect(said.join()).toMatch(/error.*(?:would hold nothing back|has no day to count from)/);
  },
);

test('a week that may be on either side of a break releases its pages by the later', async () => {
  const { course, said } = await withFiles({
    'course.yaml': 'timeZone: UTC',
    'slides/three.mdx': '---\nweek: 3\ndate: 2027-03-24\n---\n# Three',
    'pages/lab.md': '---\nweek: 2\n---\nText',
    'pages/solution.md': '---\nweek: 2\nrelease: 1 day after\n---\nText',
  });
  expect(course.pages.at(-1).releaseAt).toBe(at('2027-03-18T00:00'));
  expect(said).toEqual([expect.stringMatching(/Week 2 has no dated lecture and lies beside a break/)]);
});

test.each([
  [
    { 'pages/lab/index.md': '---\nrelease: 2999-01-01\n---\nText', 'pages/lab/guide.md': 'Text' },
    /published at once, although pages.lab.index.md/,
  ],
  [
    {
      'pages/essay.md': '---\ndue: 2027-04-08\n---\nText',
      'course.yaml': 'deadlines: [{ title: Essay, at: 2027-04-05, page: essay }]',
    },
    /students see two deadlines/,
  ],
  [{ 'pages/essay.md': '---\ndue: 2027-04-08 midnight\n---\nText' }, /23:59 for the end of that day/],
])('a slip in the term’s dates is named: %#', async (files, message) => {
  expect((await withFiles(files)).said).toEqual([expect.stringMatching(message)]);
});

test('a file to download keeps its name', async () => {
  const { course } = await withFiles({
    'pages/lab.md': '[Start](Main.java)',
    'pages/Main.java': 'class Main {}',
  });
  expect(course.pages[0].slides[0].html).toMatch(/href="\/_lectern\/media\/\w+\/Main\.java"/);
});
