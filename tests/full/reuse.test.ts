import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clockAt } from '../support/cli.ts';
import { runLectern, startClass, tempFolder, writeFiles } from '../support/index.ts';

const env = { XDG_CACHE_HOME: tempFolder() };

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
  symlinkSync('loop', join(dir, 'loop'));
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

test('a widget of the course works out its settings at every build', async () => {
  const dir = tempFolder({
    'slides/one.mdx': '# One\n\n<Year />',
    'demos/year/Screen.tsx': 'export default ({ settings }) => <p>Year {settings.year}</p>;',
    'demos/year/widget.ts': `import { defineWidget } from 'lectern/widget';
import * as z from 'zod/mini';
export default defineWidget({ props: z.object({}), settings: () => ({ year: new Date(Date.now()).getUTCFullYear() }) });`,
  });
  const out = tempFolder();
  for (const year of [2031, 2032]) {
    await runLectern(['build', dir, '--out', out], { env: { ...env, ...clockAt(Date.UTC(year, 5)) } });
    expect(readFileSync(join(out, 'one/index.html'), 'utf8')).toContain(`Year ${year}`);
  }
});
