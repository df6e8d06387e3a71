import { afterEach, expect, test, vi } from 'vitest';
import { WIDGETS } from '../../tests/support/compile.ts';
import { tempFolder, writeFiles } from '../../tests/support/index.ts';

afterEach(() => vi.unstubAllEnvs());

/** Compiles as a new command would, with nothing in memory. */
async function command(dir, { saved = true } = {}) {
  vi.resetModules();
  const [{ compileCourse }, { withSavedWork }] = await Promise.all([
    import('./index.ts'),
    import('./saved-work.ts'),
  ]);
  const compile = () =>
    compileCourse({ dir, widgets: { ...WIDGETS, quiz: { ...WIDGETS.quiz, isBuiltIn: true } } });
  const { course, problems } = await (saved ? withSavedWork(dir, compile) : compile());
  return { course, problems };
}

test('what one command saves, the next recalls, and what it does not use is dropped', async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempFolder());
  const { recall, save, withSavedWork } = await import('./saved-work.ts');
  await withSavedWork('/course', async () => [save('a', 1), save('b', 2)]);
  await withSavedWork('/course', async () => [recall('a'), save('c', 3)]);
  expect(await withSavedWork('/course', async () => ['a', 'b', 'c'].map(recall))).toEqual([1, undefined, 3]);
});

test('after edits to equations, saved work gives what a fresh compile does', async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempFolder());
  const equation = (label) => `## ${label}\n\n$$ x \\label{${label}} $$`;
  const cites = (title) => `## ${title}\n\nBy $\\eqref{b}$.`;
  const course = (labels) => ({
    'slides/one.mdx': [
      cites('Early'),
      ...labels.map(equation),
      cites('Late'),
      '<Quiz>\n- [x] a\n</Quiz>',
    ].join('\n\n---\n\n'),
  });
  const dir = tempFolder();
  for (const files of [course(['b', 'c']), course(['b', 'c', 'd']), course(['a', 'b', 'c'])]) {
    writeFiles(dir, files);
    const withSaved = await command(dir);
    expect(withSaved).toEqual(await command(dir, { saved: false }));
    expect(withSaved.problems).toEqual([]);
  }
}, 120_000);

test('after edits to text, a listed file and a macro, saved work gives what a fresh compile does', async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempFolder());
  const lecture = (macro) =>
    [
      `# One\n\n$\\newcommand{\\mine}{${macro}}$`,
      '## Plain\n\n[Dead](#none) and <b class="big">bold</b>\n\n<Notes>Mine</Notes>',
      '## Maths\n\n$\\mine$',
      '## File\n\n<Code src="a.txt" />',
      '## Widget\n\n<Poll>\n- a\n- b\n</Poll>',
    ].join('\n\n---\n\n');
  const dir = tempFolder({
    'slides/one.mdx': lecture('x'),
    'slides/a.txt': 'Before',
    'slides/marp.md':
      '---\nmarp: true\n---\n<!-- _class: lead -->\n# Marp\n\n<style scoped>h1 { color: red }</style>',
    'slides/quarto.qmd': '## Quarto\n\n::: {.incremental}\n- a\n:::\n\n::: {.notes}\nMine\n:::',
  });
  await command(dir);
  writeFiles(dir, { 'slides/one.mdx': lecture('y'), 'slides/a.txt': 'After' });
  const second = await command(dir);
  expect(second).toEqual(await command(dir, { saved: false }));
  expect(JSON.stringify(second)).toMatch(/<mi>y<\/mi>.*After.*leads to no slide/);
}, 120_000);
