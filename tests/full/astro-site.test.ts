import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, expect, test } from 'vitest';
import lockfile from '../../package-lock.json' with { type: 'json' };
import { astroBuild, astroDev } from '../support/astro.ts';
import { goToSlide } from '../support/deck.ts';
import {
  openPhone,
  openProjector,
  readFiles,
  runLectern,
  serveFolder,
  tempFolder,
  writeFiles,
} from '../support/index.ts';

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];
/** So that a later release cannot fail this test. */
const PINNED = [
  `astro@${lockfile.packages['node_modules/astro'].version}`,
  '@astrojs/react@7.1.9',
  'react@19.3.1',
  'react-dom@19.3.1',
];
const env = { NODE_ENV: undefined, npm_command: undefined, npm_config_local_prefix: undefined };
const npm = (cwd, ...args) => execa('npm', args, { cwd, env });
let course, site;

beforeAll(async () => {
  course = join(tempFolder(), 'Web 101');
  expect((await runLectern(['init', course])).exitCode).toBe(0);
  const tarball = join(
    course,
    JSON.parse(readFileSync(join(course, 'package.json'), 'utf8')).dependencies.lectern.slice('file:'.length),
  );

  site = tempFolder({
    'package.json': '{ "private": true, "type": "module" }',
    'astro.config.mjs': `import react from '@astrojs/react';
import lectern from 'lectern';
export default { integrations: [react(), lectern()] };`,
    'src/pages/index.astro': '<h1>Own index</h1>',
    'src/Counter.jsx': `import { useState } from 'react';
export default function Counter({ start }) {
  const [count, setCount] = useState(start);
  return <button onClick={() => setCount(count + 1)}>Count {count}</button>;
}`,
    'slides/one.mdx': `import Counter from '../src/Counter.jsx';\n\n# One\n\n---\n\n## Island\n\n<Counter client:load start={2 * 3} />\n\n<Notes>Lecturersonly</Notes>`,
  });
  await npm(site, 'install', ...QUICKLY, ...PINNED, tarball);
}, 600_000);

async function counts(page) {
  await page.locator('astro-island:not([ssr])').getByRole('button', { name: 'Count 6' }).click();
  await page.getByRole('button', { name: 'Count 7' }).waitFor();
}

test('astro build gives a React island on a slide, beside the site’s own index', async () => {
  const { exitCode, stderr } = await astroBuild(site);
  expect(exitCode, stderr).toBe(0);
  const files = readFiles(join(site, 'dist'));
  expect(files['index.html']).toContain('Own index');
  expect(Object.values(files).join()).not.toMatch(/lecturersonly/i);
  const deck = await openProjector(`${(await serveFolder(join(site, 'dist'))).url}one/slides/#/island`);
  await counts(deck);
  expect(deck.problems).toEqual([]);
});

test('astro dev gives it in a live class', async () => {
  const dev = await astroDev(site);
  const [deck, phone] = await Promise.all([openProjector(dev.present), openPhone(dev.join)]);
  await goToSlide(deck, 'island');
  await counts(phone);
  await counts(deck);
  expect((await fetch(`${dev.site}slides/one.mdx`)).status).toBe(403);
});

test('a new course takes a component before any install, and stands by itself after one', async () => {
  writeFiles(course, {
    'Hello.astro': '<p>Hello from Astro</p>',
    'pages/hello.mdx': "import Hello from '../Hello.astro';\n\n<Hello />",
  });
  expect(await runLectern(['check', course, '--no-browser'])).toMatchObject({ exitCode: 0 });
  await npm(course, 'install', ...QUICKLY);
  await npm(course, 'run', 'build');
  expect(readFiles(join(course, 'dist'))['hello/index.html']).toContain('Hello from Astro');

  // Its own copy can hand a course on in turn.
  const next = join(tempFolder(), 'next');
  await npm(course, 'exec', '--no', 'lectern', 'init', next);
  expect(Object.keys(readFiles(next))).toEqual(
    expect.arrayContaining(['.gitignore', '.github/workflows/publish.yml']),
  );
});
