import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runLectern, startClass, tempFolder, writeFiles } from '../support/index.ts';

const env = { XDG_CACHE_HOME: tempFolder() };

test('Astro runs again for any file that a component may have read, and for every static build', async () => {
  const lecture = (words) => `import Card from '../src/Card.astro';\n\n# One\n\n${words}\n\n<Card />`;
  const dir = tempFolder({
    'slides/one.mdx': lecture('Frist.'),
    'src/Card.astro': '---\nconsole.log("Card was rendered");\n---\n<p>A card</p>',
  });
  async function runsAstro(edits, args = ['check', '--no-browser']) {
    writeFiles(dir, edits);
    return (await runLectern(args, { cwd: dir, env })).stderr.includes('Card was rendered');
  }
  expect(await runsAstro({})).toBe(true);
  expect(await runsAstro({ 'slides/one.mdx': lecture('First.'), 'one.pdf': '' })).toBe(false);
  for (const path of ['data/marks.csv', 'slides/marks.csv', 'posts/news.md', '.env'])
    expect(await runsAstro({ [path]: 'A=1' }), path).toBe(true);
  expect(await runsAstro({})).toBe(false);
  expect(await runsAstro({}, ['build', '--out', tempFolder()])).toBe(true);
});

test('a second check finds the same faults at their new lines, and sees them mended', async () => {
  const full = `## Full\n\n${'- An item\n'.repeat(40)}`;
  const dir = tempFolder();
  async function check(lecture) {
    writeFiles(dir, { 'slides/one.md': lecture });
    return (await runLectern(['check', dir], { env })).stderr;
  }
  expect(await check(`# One\n\n---\n\n${full}`)).toMatch(/one\.md:5: .*too small/);
  expect(await check(`# One\n\n<!-- A note -->\n\n---\n\n${full}`)).toMatch(/one\.md:7: .*too small/);
  expect(await check('# One\n\n---\n\n## Full\n\n- An item')).toBe('');
});

test('start serves what a component now reads from a file that nothing imports', async () => {
  const dir = tempFolder({
    'slides/one.mdx': "import Mark from '../src/Mark.astro';\n\n# One\n\n<Mark />",
    'marks.csv': 'Mean 61',
  });
  const read = `readFileSync(${JSON.stringify(join(dir, 'marks.csv'))}, 'utf8')`;
  writeFiles(dir, {
    'src/Mark.astro': `---\nimport { readFileSync } from 'node:fs';\n---\n<p>{${read}}</p>`,
  });
  async function served() {
    const server = await startClass({ dir, data: join(dir, 'classes') });
    const html = await (await fetch(`${server.origin}/one/`)).text();
    await server.stop();
    return html;
  }
  expect(await served()).toContain('Mean 61');
  writeFiles(dir, { 'marks.csv': 'Mean 74' });
  expect(await served()).toContain('Mean 74');
});
