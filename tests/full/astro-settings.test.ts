import { join } from 'node:path';
import { expect, test } from 'vitest';
import { astroBuild, astroDev, astroProject } from '../support/astro.ts';
import { readFiles, runLectern, startClass, tempFolder, writeFiles } from '../support/index.ts';

const config = (settings = '') =>
  `import lectern from 'lectern';\nexport default { integrations: [lectern()], ${settings} };`;
const endpoint = (text) => `export const GET = () => new Response('${text}');`;

test('a site with its own srcDir has its pages and endpoints, none of which stands in for the room', async () => {
  const dir = astroProject({
    'astro.config.mjs': config("srcDir: './site'"),
    'slides/one.md': '# One',
    'site/pages/index.astro': '<h1>Own index</h1>',
    'site/pages/api/x.json.js': endpoint('[1]'),
    'site/pages/api/live.js': endpoint('Mine'),
  });
  const hall = await startClass({ dir });
  const textAt = async (path) => (await fetch(hall.origin + path)).text();
  expect(await textAt('/')).toContain('Own index');
  expect(await textAt('/api/x.json?a=1')).toBe('[1]');
  expect(await textAt('/api/live')).toBe('{"lectures":[]}');
});

test('astro build takes its base from the url, leaves pagefind/ to the site, and shares dist with lectern build', async () => {
  const dir = astroProject({
    'astro.config.mjs': config(),
    'course.yaml': 'url: https://example.edu/web/',
    'slides/one.md': '# One',
    'src/pages/about.astro': '<p>{Astro.url.pathname}</p>',
    'src/pages/pagefind/pagefind.js.js': endpoint('Theirs'),
  });
  const dist = join(dir, 'dist');
  for (const build of [() => astroBuild(dir), () => runLectern(['build', dir, '--out', dist])]) {
    const { exitCode, stderr } = await build();
    expect(exitCode, stderr).toBe(0);
    const files = readFiles(dist);
    expect(files['index.html']).toContain('href="/web/one/"');
    expect(files['about/index.html']).toContain('<p>/web/about/</p>');
    expect(files['pagefind/pagefind.js']).toBe('Theirs');
    expect(files['pagefind-lectern/pagefind.js']).toContain('debouncedSearch');
  }
  writeFiles(dir, { 'astro.config.mjs': config("base: '/other'") });
  const { stdout, stderr } = await astroBuild(dir);
  expect(stdout + stderr).toContain('base is /other/, but the course’s url is https://example.edu/web/');
});

test('astro dev follows a collection’s edits, and knows its dynamic routes', async () => {
  const dir = astroProject({
    'astro.config.mjs': config(),
    'src/content.config.js': `import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
export const collections = { news: defineCollection({ loader: glob({ pattern: '*.md', base: 'src/news' }) }) };`,
    'src/news/first.md': '---\ntitle: Oldnews\n---',
    'src/News.astro': `---\nimport { getCollection } from 'astro:content';\nconst [{ data }] = await getCollection('news');\n---\n<p>{data.title}</p>`,
    'src/pages/news/[id].astro': `---\nexport const getStaticPaths = () => [{ params: { id: 'first' } }];\n---\n<p>Story</p>`,
    'slides/one.mdx': "import News from '../src/News.astro';\n\n# One\n\n<News />\n\n[More](/news/first/)",
  });
  const dev = await astroDev(dir);
  const textAt = async (path) => (await fetch(dev.site + path)).text();
  expect(await textAt('one/')).toContain('Oldnews');
  expect(await textAt('news/first/')).toContain('Story');
  expect(dev.log()).not.toContain('leads to no');
  writeFiles(dir, { 'src/news/first.md': '---\ntitle: Newnews\n---' });
  await expect.poll(() => textAt('one/'), { timeout: 30_000 }).toContain('Newnews');
});

test('astro build says what is wrong with a course, with no stack trace', async () => {
  const { exitCode, stdout, stderr } = await astroBuild(astroProject({ 'astro.config.mjs': config() }));
  expect(exitCode).toBe(1);
  expect(stdout + stderr).toContain('There is no lecture in');
  expect(stdout + stderr).not.toMatch(/Stack trace|^\s+at /m);
});

test('check names a tallies.json that would stop a build', async () => {
  const dir = tempFolder({ 'slides/one.md': '# One', 'tallies.json': '{' });
  const { exitCode, stderr } = await runLectern(['check', dir, '--no-browser']);
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringContaining('tallies.json:1: error: This file is not valid JSON'),
  ]);
});
