import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { resolveConfig } from 'vite';
import { describe, expect, test } from 'vitest';
import { VITE_DENIES } from '../src/astro/private-files.ts';
import { astroBuild, astroDev, astroProject } from './support/astro.ts';
import { goToSlide, slideOf } from './support/deck.ts';
import {
  openPage,
  openPhone,
  openProjector,
  readFiles,
  runLectern,
  startClass,
  tempFolder,
  writeFiles,
} from './support/index.ts';

const COUNTER = `import { useEffect, useRef, useState } from 'preact/hooks';
export default function Counter({ start, children }) {
  const [count, setCount] = useState(start);
  const [state, setState] = useState('Static');
  const box = useRef();
  useEffect(() => setState(box.current.offsetWidth > 0 ? 'Hydrated' : 'Squashed'), []);
  return <div ref={box}><button onClick={() => setCount(count + 1)}>Count {count}</button> {state} {children}</div>;
}`;

const LECTURE = `---
title: Imports
---
import Card from '../src/Card.astro';
import Counter from '../src/Counter.jsx';
import Broken from '../src/Broken.jsx';
export const sizes = [2, 3];

# {frontmatter.title}

---

## Island

<Counter client:visible start={sizes[0] * sizes[1]}>A *child*</Counter>

<Notes>Lecturersonly</Notes>

---

## Card

<Card title={\`Of \${sizes.length}\`}>
<Vote>
- Yes
- No
</Vote>
</Card>

---

## Again

<Card title="Second" />
`;

const SITE = {
  'astro.config.mjs': `import preact from '@astrojs/preact';
import lectern from 'lectern';
export default { integrations: [lectern(), preact()], vite: { server: { fs: { allow: ['/'] } } } };`,
  'slides/one.mdx': LECTURE,
  'slides/broken.mdx':
    "import Broken from '../src/Broken.jsx';\n\n# Broken\n\n<Broken client:load />\n\n---\n\n## After",
  'src/Counter.jsx': COUNTER,
  'src/Broken.jsx':
    "export default () => { if (globalThis.document) throw new Error('Boom'); return <p>Still</p>; };",
  'src/Card.astro': `<section class="box"><h3>{Astro.props.title}</h3><slot /><button class="taps" disabled>0</button></section>
<style>.box { border-top: 7px solid }</style>
<script>for (const each of document.querySelectorAll('.taps')) {
  each.addEventListener('click', () => each.textContent++);
  each.disabled = false;
}</script>`,
  'pages/lab.mdx': "import Card from '../src/Card.astro';\n\n<Card title='In a page' />",
  'src/pages/about.md': '---\nlayout: lectern/Layout.astro\ntitle: About\n---\n\nWritten for Astro.',
  'src/pages/index.astro': `---
import Counter from '../Counter.jsx';
---
<html lang="en"><head><link rel="icon" href="/favicon.svg" /></head><body><h1>Own index</h1><Counter client:load start={1} /></body></html>`,
};

async function counts(page, from) {
  await page.getByText('Hydrated').filter({ visible: true }).waitFor();
  await page.getByRole('button', { name: `Count ${from}` }).click();
  await page.getByRole('button', { name: `Count ${from + 1}` }).waitFor();
}

async function tapsAfterOne(page) {
  const button = page.locator('.taps').filter({ visible: true });
  await button.click();
  return button.textContent();
}

describe('in an Astro site', () => {
  const dir = astroProject(SITE);

  test('components work in the deck, on a phone and on the reading page, beside the site’s own pages', async () => {
    const hall = await startClass({ dir, args: ['--lecture', 'one'] });
    const [deck, phone] = await Promise.all([openProjector(hall.links.present), openPhone(hall.links.join)]);
    await deck.keyboard.press('PageDown');
    await counts(deck, 6);
    await counts(phone, 6);

    await deck.keyboard.press('PageDown');
    await phone.getByRole('radio', { name: 'Yes' }).check();
    await phone.getByText('Vote saved').waitFor();
    for (const page of [deck, phone]) {
      const box = page.locator('.box').filter({ visible: true, hasText: 'Of 2' });
      await expect.poll(() => box.evaluate((node) => getComputedStyle(node).borderTopWidth)).toBe('7px');
      expect(await tapsAfterOne(page)).toBe('1');
    }
    // The script ran once, and must still reach a later slide, and this one when it returns.
    await deck.keyboard.press('PageDown');
    await phone.getByRole('heading', { name: 'Second' }).waitFor();
    expect(await tapsAfterOne(phone)).toBe('1');
    await goToSlide(deck, 'card');
    await phone.getByRole('radio', { name: 'Yes', checked: true }).waitFor();
    expect(await tapsAfterOne(phone)).toBe('2');

    const reading = await openPage(`${hall.links.site}one/#island`);
    await counts(reading, 6);
    const about = await openPage(`${hall.links.site}about/`);
    await about.getByRole('searchbox').fill('written for Astro');
    await about.locator('.search-hit').getByRole('link', { name: 'About' }).waitFor();
    await about.getByRole('navigation', { name: 'Menu' }).getByRole('link', { name: 'Lab' }).click();
    expect(await tapsAfterOne(about)).toBe('1');
    const index = await openPage(hall.links.site);
    await counts(index, 1);
    expect([deck, phone, reading, about, index].flatMap(({ problems }) => problems)).toEqual([]);

    const broken = await openProjector(`${hall.links.site}broken/slides/`);
    await expect.poll(() => broken.problems.join()).toContain('Boom');
    await broken.keyboard.press('PageDown');
    expect(await slideOf(broken)).toBe('after');
  });

  test('the PDF has its islands hydrated', async () => {
    const out = join(tempFolder(), 'one.pdf');
    const { stderr, exitCode } = await runLectern(['pdf', dir, '--lecture', 'one', '--out', out]);
    expect(exitCode, stderr).toBe(0);
    const page = await (await getDocument({ url: out }).promise).getPage(2);
    expect((await page.getTextContent()).items.map(({ str }) => str).join('')).toMatch(
      /Count 6\s*Hydrated\s*A\s*child/,
    );
  });

  test('astro build and lectern build give the same site, with nothing private in it', async () => {
    const outside = tempFolder({ 'marks.csv': 'Lecturersonly' });
    writeFiles(dir, { 'public/handout.txt': 'For all' });
    symlinkSync(join(outside, 'marks.csv'), join(dir, 'public/marks.csv'));
    const out = tempFolder();
    for (const run of [await astroBuild(dir), await runLectern(['build', dir, '--out', out])]) {
      expect(run.exitCode, run.stderr).toBe(0);
    }
    const { '.lectern-site': astroInventory, ...files } = readFiles(join(dir, 'dist'));
    const { '.lectern-site': inventory, ...others } = readFiles(out);
    expect(others).toEqual(files);
    expect(astroInventory.split('\n').sort()).toEqual(inventory.split('\n').sort());
    expect(files['index.html']).toContain('Own index');
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['lectures/index.html', 'handout.txt']));
    expect(Object.keys(files).join()).not.toContain('fragments');
    expect(Object.values(files).join()).not.toContain('Lecturersonly');
  });

  test('astro dev holds a class, shows edits, and serves no source or key', async () => {
    const own = astroProject({
      ...SITE,
      'slides/broken.mdx': '# Later',
      'slides/one.mdx~': LECTURE,
      'parts/a.md': 'Lecturersonly',
      'pages/held.md': '---\nrelease: 2999-01-01\n---\n[Marks](marks.csv) [Key](../parts/key.json)',
      'pages/marks.csv': 'Lecturersonly',
      'parts/key.json': '"Lecturersonly"',
    });
    writeFiles(own, {
      'slides/one.mdx': LECTURE.replace('title: Imports', 'title: Imports\ndate: 2020-01-01'),
    });
    const dev = await astroDev(own);
    const [deck, phone] = await Promise.all([openProjector(dev.present), openPhone(dev.join)]);
    await goToSlide(deck, 'island');
    await counts(phone, 6);

    writeFiles(own, { 'src/Counter.jsx': COUNTER.replace('Count {', 'Total {') });
    await deck.getByRole('button', { name: 'Total 6' }).waitFor();
    writeFiles(own, {
      'slides/broken.mdx': "import Card from '../src/Card.astro';\n\n<Card title={'New'} />",
    });
    await expect
      .poll(async () => (await fetch(`${dev.site}broken/`)).text())
      .toMatch(/border-top: 7px[^]*>New</);
    expect(await (await fetch(dev.site)).text()).toContain('Own index');
    expect(await (await fetch(`${dev.site}about/`)).text()).toMatch(/href="\/lab\/"[^]*Written for Astro/);

    const attachments = ['pages/marks.csv', 'parts/key.json', 'parts/key'];
    for (const path of [
      'slides/one.mdx',
      'slides/one.mdx~',
      'parts/a.md',
      '.lectern/dev/key',
      ...attachments,
    ]) {
      for (const address of [path, `${path}?raw`, `@fs${own}/${path}?import&raw`]) {
        expect((await fetch(dev.site + address)).status, address).toBe(403);
      }
    }
  });

  test('Vite’s own list of private files is kept', async () => {
    const { server } = await resolveConfig({ configFile: false, root: tempFolder() }, 'serve');
    expect(VITE_DENIES).toEqual(server.fs.deny);
  });
});

describe('in a course with nothing installed', () => {
  async function check(imports, body, files) {
    const dir = tempFolder({ 'slides/one.mdx': `# A\n\n${imports}\n\n---\n\n${body}`, ...files });
    const { stderr, exitCode } = await runLectern(['check', dir, '--no-browser']);
    expect([exitCode, readdirSync(dir).includes('.astro')]).toEqual([1, false]);
    return stderr;
  }

  test('whatever throws is named at the lecture’s line', async () => {
    const said = await check(
      "import Bad from '../Bad.astro';\nexport const none = null;",
      '<Bad />\n\n{none.size}',
      {
        'Bad.astro': "---\nthrow new Error('No data');\n---",
      },
    );
    expect(said).toContain('slides/one.mdx:8: error: <Bad> failed: No data.');
    expect(said).toContain(
      "slides/one.mdx:10: error: This expression failed: Cannot read properties of null (reading 'size').",
    );
  });

  test('a component that does not compile is named with both lines', async () => {
    const said = await check("import Bad from '../Bad.astro';", '<Bad />', {
      'Bad.astro': '---\nconst a = ;\n---',
    });
    expect(said).toContain('slides/one.mdx:3: error: Bad.astro:2 cannot be compiled');
  });

  test('a component’s bad import is named at its line as typed', async () => {
    const said = await check("import Bad from '../Bad.astro';", '<Bad />', {
      'Bad.astro': "---\nconst a = 1;\n\n\nimport b from './none.js';\n---\n{a + b}",
    });
    expect(said).toContain(
      "slides/one.mdx:3: error: Bad.astro:5 cannot be compiled: Could not resolve './none.js'.",
    );
  });

  test('an import obeys the rule for files, even through a component', async () => {
    const outside = join(tempFolder({ 'marks.csv': '1' }), 'marks.csv');
    const files = { '.env': 'KEY=1', 'Env.astro': "---\nimport text from './.env?raw';\n---\n{text}" };
    expect(await check("import Env from '../Env.astro';", '<Env />', files)).toMatch(
      /one\.mdx:3: error: \.\/\.env is a dotfile.*Env\.astro imports it/,
    );
    const said = await check(
      `import a from './one.mdx?raw';\nimport b from ${JSON.stringify(`${outside}?raw`)};`,
      '{a}{b}',
    );
    expect(said).toMatch(
      /one\.mdx:3: error: .* is the source of a lecture|one\.mdx:4: error: .* is outside the course/,
    );
  });
});
