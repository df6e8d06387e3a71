import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { compile, compileFolder } from '../../tests/support/compile.ts';
import { tempFolder, writeFiles } from '../../tests/support/folders.ts';
import { publicFiles } from '../site/build/public-folder.ts';

const svg = (words) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><title>${words}</title></svg>`;
const SECRET = svg('SECRET');

afterEach(() => vi.unstubAllEnvs());

function link(root, links) {
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    rmSync(join(root, path), { force: true });
    symlinkSync(target, join(root, path));
  }
}

/** Compiles the folder `course` within `root`. `everything` is every byte that it gives to anyone. */
async function build(root, { dir = 'course', data = 'course/classes' } = {}) {
  const compiled = await compileFolder(join(root, dir), '/', join(root, data));
  const { course, problems, access } = compiled;
  const lectures = course.lectures.filter(({ draft }) => !draft);
  const shared = publicFiles(access, problems);
  const assets = [course, ...lectures].flatMap((owner) => Object.entries(owner.assets));
  const slides = lectures.flatMap((lecture) => lecture.slides).map(({ notes, ...slide }) => slide);
  const everything = [
    JSON.stringify([{ ...course, lectures: [], pages: [] }, lectures.map(({ credit }) => credit), slides]),
    ...[...assets, ...shared].map(([, bytes]) => Buffer.from(bytes).toString()),
  ].join();
  return { ...compiled, everything, shared: shared.map(([path]) => path).sort() };
}

/** A course among files that are none of its business. */
function surrounded(files) {
  const root = tempFolder({
    'marks.svg': SECRET,
    'course-old/a.svg': SECRET,
    'course/.env': SECRET,
    'course/.git/a.svg': SECRET,
    'course/.lectern/key': SECRET,
    'course/classes/key': SECRET,
    'course/slides/_aside.md': '# Aside\n\nSECRET',
    'course/slides/one.mdx~': SECRET,
    'course/slides/one.mdx': '# One',
    ...files,
  });
  link(root, { 'course/slides/out.svg': '../../marks.svg', 'course/slides/up': '../..' });
  link(root, { 'course/slides/env.svg': '../.env', 'course/slides/copy.svg': '_aside.md' });
  execFileSync('mkfifo', [join(root, 'course/slides/pipe.svg')]);
  return root;
}

const REFUSED = [
  ['../../marks.svg', 'is outside the course'],
  ['../../course-old/a.svg', 'is outside the course'],
  ['..\\..\\marks.svg', 'is outside the course'],
  ['../.env', 'is a dotfile'],
  ['../.git/a.svg', 'is a dotfile'],
  ['../.lectern/key', 'is a dotfile'],
  ['../classes/key', 'is in the data folder'],
  ['out.svg', 'through a symbolic link'],
  ['up/marks.svg', 'through a symbolic link'],
  ['env.svg', 'is a dotfile'],
  ['copy.svg', 'is the source of a lecture'],
  ['one.mdx~', 'is the source of a lecture'],
  ['pipe.svg', 'is not a regular file'],
];

/** Each puts a path on line 3 of a file. */
const inLecture = (text, name = 'one.mdx') => ({ [`course/slides/${name}`]: `# One\n\n${text}` });
const escaped = (path) => path.replaceAll('\\', '\\\\');
const ROUTES = {
  'an image': (path) => inLecture(`![x](${escaped(path)})`),
  'an image by reference': (path) => inLecture(`![x][a]\n\n[a]: ${escaped(path)}`),
  'an <img> in a .md file': (path) => inLecture(`<img src="${path}" alt="">`, 'two.md'),
  'an image in a note': (path) => inLecture(`<Notes><img src="${path}" /></Notes>`),
  'an image in a widget': (path) => inLecture(`<Poll>\n- a\n- ![x](${escaped(path)})\n</Poll>`),
  'a video': (path) => inLecture(`<video src="${path}" />`),
  'a poster': (path) => inLecture(`<video poster="${path}" />`),
  'a <source>': (path) => inLecture(`<audio><source src="${path}" /></audio>`),
  'a frame': (path) => inLecture(`<iframe src="${path}" title="x" />`),
  'an SVG <image>': (path) => inLecture(`<svg><image href="${path}" /></svg>`),
  'an SVG xlink:href': (path) => inLecture(`<svg><image xlink:href="${path}" /></svg>`, 'two.md'),
  'a style': (path) => inLecture(`<p style="background: URL( '${path}' )">x</p>`),
  'a background': (path) => inLecture(`<Slide background="${path}" />`),
  'a Marp background': (path) => inLecture(`![bg](${escaped(path)})`, 'two.md'),
  'a Marp directive': (path) =>
    inLecture(`<!-- _backgroundImage: url(${path}) -->\n<!-- paginate: true -->`, 'two.md'),
  'a listing': (path) => inLecture(`<Code src="${path}" lang="text" />`),
  'a Slidev snippet': (path) => inLecture(`<<< ${path} text`, 'two.md'),
  'the credit': (path) => ({
    'course/slides/one.mdx': `---\n\ncredit: <img src="${path}" alt="">\n---\n# A`,
  }),
  'the logo': (path) => ({ 'course/course.yaml': `\n\nlogo: slides/${path}` }),
  'the stylesheet': (path) => ({ 'course/course.yaml': `\n\nstylesheet: slides/${path}` }),
  'a url() in the stylesheet': (path) => ({
    'course/course.yaml': 'stylesheet: slides/a.css',
    'course/slides/a.css': `\n\np { background: url(${path}) }`,
  }),
};

describe.each(Object.entries(ROUTES))('%s', (route, filesFor) => {
  test('is an error, with its line, whenever the course may not read the file', async () => {
    const root = surrounded({});
    for (const [path, reason] of REFUSED) {
      writeFiles(root, filesFor(path));
      const { problems, everything, slides } = await build(root);
      const errors = problems.filter(({ severity }) => severity === 'error');
      const line = route === 'an image in a widget' ? 5 : 3;
      expect(errors, path).toMatchObject([{ line, cause: expect.stringContaining(reason) }]);
      expect(everything, path).not.toContain('SECRET');
      expect(slides[0].notes, path).not.toContain('data:');
    }
  });

  test('may name a file in a folder under "include"', async () => {
    const files = filesFor('../../common/a.svg');
    const yaml = `${files['course/course.yaml'] ?? ''}\ninclude: ../common`;
    const root = surrounded({ ...files, 'course/course.yaml': yaml, 'common/a.svg': svg('SHARED') });
    const { problems, everything, slides } = await build(root);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    if (route === 'an image in a note') expect(slides[0].notes).toContain('data:image/svg');
    else expect(everything).toContain('SHARED');
  });
});

describe('a link', () => {
  test.each([
    ...REFUSED,
    ['%2e%2e/%2eenv', 'is a dotfile'],
    ['..%2F..%2Fmarks.svg?a#b', 'is outside the course'],
    ['..%5C..%5Cmarks.svg', 'is outside the course'],
    ['/../.env', 'is a dotfile'],
    ['/../../marks.svg', 'is outside the course'],
    ['/../classes/key', 'is in the data folder'],
    ['../.not-yet/key', 'is a dotfile'],
  ])('to %s is plain text, with a warning', async (path, reason) => {
    const { said, slide, everything } = await build(surrounded(inLecture(`[the *words*](${escaped(path)})`)));
    expect(said).toEqual([expect.stringMatching(/^warning 3: The link to .* shows as plain text/)]);
    expect(said[0]).toContain(reason);
    expect(slide.html).toContain('<p><span>the <em>words</em></span></p>');
    expect(everything).not.toContain('SECRET');
  });

  test('to a lecture, or to a file anywhere in the course, still works', async () => {
    const text = '[a](two.md#two) [b](../sheets/a.txt) [c](same.txt) [d](two.md.pdf)';
    const root = surrounded({
      ...inLecture(text),
      'course/slides/two.md': '# Two',
      'course/slides/two.md.pdf': 'Printed',
      'course/sheets/a.txt': 'A sheet',
    });
    link(root, { 'course/slides/same.txt': '../sheets/a.txt' });
    const { said, slide, everything } = await build(root);
    expect(said).toEqual([]);
    expect(slide.html.match(/href="\/(?:two\/#two|_lectern\/media)/g)).toHaveLength(4);
    expect(everything).toMatch(/A sheet.*Printed/);
  });

  test('with a null byte leads to no file', async () => {
    const { said } = await build(surrounded(inLecture('[a](a%00.txt)')));
    expect(said).toEqual([expect.stringMatching(/^warning 3: There is no file/)]);
  });
});

test('a listing by an absolute path, a device or "@/.." is refused', async () => {
  const root = surrounded({});
  const paths = [join(root, 'marks.svg'), '/dev/null', '@/../marks.svg'];
  writeFiles(root, inLecture(paths.map((path) => `<Code src="${path}" />`).join('\n')));
  const { said, sources } = await build(root);
  expect(said).toEqual(paths.map(() => expect.stringMatching(/^error \d: .*is outside the course/)));
  expect(sources).not.toContain(paths[0]);
});

test('an image in a comment is left out in silence, since a comment may hold anything', async () => {
  const { said, slide } = await build(surrounded(inLecture('<!-- ![](../../marks.svg) -->')));
  expect([said, slide.notes]).toEqual([[], expect.not.stringContaining('data:')]);
});

describe('raw source', () => {
  const SOURCES = {
    'course/slides/draft.mdx': '---\ndraft: true\n---\n# SECRET',
    'course/slides/talk.md':
      '# Talk\n\n---\nsrc: ../parts/a.md\n---\n\n---\nsrc: ./cut/b.md\nhide: true\n---\n',
    'course/parts/a.md': '# Part\n\n<!-- SECRET -->',
    'course/parts/a.md.bak': 'SECRET',
    'course/parts/unused.md': 'SECRET',
    'course/slides/cut/b.md': 'SECRET',
    'course/slides/stats.qmd': '## Stats\n\n::: notes\nSECRET\n:::',
    'course/slides/#one.mdx#': 'SECRET',
    'course/slides/one.bak': 'SECRET',
    'course/slides/last-year/one.mdx': 'SECRET',
    'course/pages/labs/one.md': '---\ndraft: true\n---\nSECRET',
    'course/texts/linked.md': '# Linked\n\n<!-- SECRET -->',
  };

  test.each([...Object.keys(SOURCES), 'course/slides/one.mdx'])('%s cannot be listed', async (path) => {
    const root = surrounded({ ...SOURCES, ...inLecture(`<Code src="${path.replace('course', '@')}" />`) });
    link(root, { 'course/slides/via-link.md': '../texts/linked.md' });
    const { said, everything } = await build(root);
    expect(said).toEqual([expect.stringMatching(/^error 3: .*is the source of a lecture/)]);
    expect(everything).not.toContain('SECRET');
  });

  test('is not any other Markdown, nor a copy in public/', async () => {
    const { said, slide } = await build(
      surrounded({
        ...inLecture(
          '<Code src="../README.md" />\n<Code src="samples/a.md" />\n<Code src="@/public/a.mdx" />',
        ),
        'course/README.md': 'First',
        'course/slides/samples/a.md': 'Second',
        'course/public/a.mdx': 'Third',
      }),
    );
    expect([said, slide.text]).toEqual([[], 'One\nFirst\nSecond\nThird']);
  });
});

test.each([
  ['../../notes.md', 'is outside the course'],
  ['../.git/notes.md', 'is a dotfile'],
  ['one.mdx~', 'is not a file of slides'],
  ['draft.md', 'is a draft'],
])('Slidev’s src cannot bring in %s', async (path, reason) => {
  const { said, everything } = await build(
    surrounded({
      'course/slides/two.md': `# Two\n\n---\nsrc: ${path}\n---\n`,
      'course/slides/draft.md': '---\ndraft: true\n---\n# SECRET',
      'course/.git/notes.md': '# SECRET',
      'notes.md': '# SECRET',
    }),
  );
  expect(said).toEqual([expect.stringMatching(`^error 4: .*${reason}`)]);
  expect(everything).not.toContain('SECRET');
});

test.each([
  ['course/slides/two.md', '../../notes.md'],
  ['course/course.yaml', '../notes.md'],
  ['course/slides', '../talks'],
])('%s cannot be a link to outside the course', async (path, target) => {
  const root = tempFolder({ 'notes.md': 'title: SECRET', 'talks/a.md': '# SECRET' });
  if (path !== 'course/slides') writeFiles(root, inLecture(''));
  link(root, { [path]: target });
  const { said, everything } = await build(root);
  expect(said).toEqual([expect.stringMatching(/^error 1: .*through a symbolic link/)]);
  expect(everything).not.toContain('SECRET');
});

test('public/ publishes only what the course may read, and names the rest', async () => {
  const root = surrounded({
    ...inLecture('[a](/marks.svg)\n![b](/marks.svg)'),
    'course/public/a.txt': 'a',
    'course/public/.hidden/a.txt': SECRET,
    'course/sheets/b.txt': 'b',
  });
  link(join(root, 'course/public'), {
    'marks.svg': '../../marks.svg',
    old: '../../course-old',
    data: '../classes',
    'one.txt': '../slides/one.mdx',
    sheets: '../sheets',
    again: '.',
    course: '..',
    broken: 'nothing',
  });
  execFileSync('mkfifo', [join(root, 'course/public/pipe')]);
  const { shared, problems, everything } = await build(root);
  expect(shared).toEqual(['a.txt', 'sheets/b.txt']);
  const faults = problems.filter(({ severity }) => severity !== 'notice');
  expect(faults.map(({ severity, file, line }) => `${severity} ${file}:${line}`).sort()).toEqual([
    'error slides/one.mdx:4',
    'warning public/data:1',
    'warning public/marks.svg:1',
    'warning public/old:1',
    'warning public/one.txt:1',
    'warning public/pipe:1',
    'warning slides/one.mdx:3',
  ]);
  expect(everything).not.toContain('SECRET');
});

describe('"include"', () => {
  const including = (include, path) =>
    surrounded({
      'course/course.yaml': `include: ${include}`,
      ...inLecture(`![x](${path})`),
      'common/.a.svg': SECRET,
      'common/data/a.svg': SECRET,
      'common-too/a.svg': SECRET,
      '.keys/a.svg': SECRET,
    });

  test.each([
    ['../common', '../../common/.a.svg', 'is a dotfile'],
    ['../common', '../../common/data/a.svg', 'is in the data folder'],
    ['../common', '../../common-too/a.svg', 'is outside the course'],
    ['../.keys', '../../.keys/a.svg', 'is a dotfile'],
    ['[..]', '../.lectern/key', 'is a dotfile'],
    ['', '../../marks.svg', 'is outside the course'],
    ['\n  -\n  - ""', '../../marks.svg', 'is outside the course'],
  ])('of %j does not open %s', async (include, path, reason) => {
    const { said, everything } = await build(including(include, path), { data: 'common/data' });
    expect(said).toEqual([expect.stringMatching(`^error 3: .*${reason}`)]);
    expect(everything).not.toContain('SECRET');
  });

  test.each([
    ['/', /^error 1: Including \/ would let a lecture publish any of your files/],
    ['..', /^error 1: Including \.\. would/],
    ['\n  - slides\n  - slides/up', /^error 3: Including slides\/up would/],
    ['true', /^warning 1: There is no folder true/],
    ['../*', /^warning 1: There is no folder/],
    ['~/', /^warning 1: There is no folder/],
    ['../marks.svg', /^warning 1: There is no folder/],
    ['{ a: b }', /^error 1: "include" must be text/],
    ['[[..]]', /^error 1: "include" must be a list/],
  ])('of %j, in a home folder, opens nothing', async (include, message) => {
    const root = including(include, '../../marks.svg');
    vi.stubEnv('HOME', root);
    const { said, everything } = await build(root);
    expect(said).toEqual([expect.stringMatching(message), expect.stringMatching(/is outside the course/)]);
    expect(everything).not.toContain('SECRET');
  });
});

test.each([
  ['in a dot-folder', '.local/course', '.local/course', 'data'],
  ['in a package', 'node_modules/.pnpm/a/course', 'node_modules/.pnpm/a/course', 'data'],
  ['behind a link', '.local/course', 'course', 'data'],
  ['within its data folder', 'data/course', 'data/course', 'data'],
])('a course may be %s', async (_, real, dir, data) => {
  const root = tempFolder({
    [`${real}/course.yaml`]: 'logo: a.svg',
    [`${real}/a.svg`]: svg('a'),
    [`${real}/public/b.svg`]: svg('b'),
    [`${real}/slides/one.mdx`]: '![a](../a.svg) ![b](/b.svg)\n\n<Code src="@/a.svg" lang="xml" />',
  });
  if (dir !== real) link(root, { [dir]: real });
  const { said, slide, shared } = await build(root, { dir, data });
  expect([said, shared]).toEqual([[], ['b.svg']]);
  expect(slide.html.match(/<img|<figure/g)).toHaveLength(3);
});

test.each([
  ['"include" is withdrawn', (root) => writeFiles(root, { 'course/course.yaml': '' }), {}],
  ['its folder is given the data', () => {}, { data: 'common' }],
  ['its link is pointed elsewhere', (root) => link(root, { 'course/slides/listed.txt': '../.env' }), {}],
  [
    'a deck takes it for a part',
    (root) => writeFiles(root, { 'course/slides/z.md': '---\nsrc: ../../common/a.md\n---' }),
    {},
  ],
])('an unchanged slide loses a file once %s', async (_, change, options) => {
  const root = surrounded({
    ...inLecture('<Code src="listed.txt" />'),
    'course/course.yaml': 'include: ../common',
    'common/a.md': '<!-- SECRET -->',
  });
  link(root, { 'course/slides/listed.txt': '../../common/a.md' });
  expect((await build(root)).slide.text).toContain('SECRET');
  change(root);
  const { said, everything } = await build(root, options);
  expect(said).toContainEqual(expect.stringMatching(/^error 3: /));
  expect(everything).not.toContain('SECRET');
});

test('a data folder that the command was not told of is known by what it holds', async () => {
  const files = {
    'classes/key': 'the key',
    'classes/workerd.capnp': '',
    'slides/one.mdx': '[A link](../classes/key)',
  };
  const { said, lecture } = await compile(files);
  expect([said, lecture.assets]).toEqual([[expect.stringContaining('is in the data folder')], {}]);
});
