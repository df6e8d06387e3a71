import { globSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { picture } from './fixtures/pictures.ts';
import { runLectern, tempFolder, writeFiles } from './support/index.ts';

describe('lectern init', () => {
  test('makes a course that passes its check, and keeps class data out of git', async () => {
    const dir = join(tempFolder(), 'théorie des jeux');
    expect((await runLectern(['init', dir])).exitCode).toBe(0);
    expect(readFileSync(join(dir, '.gitignore'), 'utf8')).toMatch(/^\.lectern\/$/m);
    expect(readFileSync(join(dir, '.prettierignore'), 'utf8')).toMatch(/^\/slides\/$/m);
    expect(readFileSync(join(dir, 'course.yaml'), 'utf8')).toContain('title: "Théorie des jeux"');
    expect(await runLectern(['check', dir])).toMatchObject({
      exitCode: 0,
      stderr: '',
      stdout: expect.stringContaining('of 1 lecture, or in 3 pages'),
    });
  });

  test('suggests next steps that can be typed as it was', async () => {
    const env = { npm_command: 'exec', npm_lifecycle_event: 'npx' };
    const { stdout } = await runLectern(['init', 'web-101'], { cwd: tempFolder(), env });
    expect(stdout).toContain('  npx lectern dev web-101 ');
  });

  test('adds to a repository’s .gitignore, and overwrites nothing', async () => {
    const dir = tempFolder({ '.gitignore': 'marks.csv' });
    await runLectern(['init', dir]);
    const ignored = readFileSync(join(dir, '.gitignore'), 'utf8');
    expect(ignored).toMatch(/^marks\.csv\n[^]*\.lectern/);
    expect(await runLectern(['init', dir])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('already exists'),
    });
    expect(readFileSync(join(dir, '.gitignore'), 'utf8')).toBe(ignored);
  });

  test('does not put its own settings in front of a course.yml', async () => {
    const dir = tempFolder({ 'course.yml': 'title: Mine' });
    expect((await runLectern(['init', dir])).stderr).toContain('course.yml already exists');
  });
});

test('a build publishes none of the private files that a deck names, and check names each', async () => {
  const root = tempFolder({
    'marks.csv': 'SECRET marks',
    'course/.lectern/key': 'SECRET key',
    'course/classes/key': 'SECRET other key',
    'course/public/exam.md.bak': 'SECRET backup',
    'course/public/handout.txt': 'For everyone',
    'course/slides/one.md': '# A\n\n[](../.lectern/key)\n[marks](../../marks.csv)\n[](../classes/key)',
  });
  const [dir, out] = [join(root, 'course'), join(root, 'site')];
  symlinkSync('../../marks.csv', join(dir, 'public/marks.csv'));

  const built = await runLectern(['build', dir, '--out', out, '--data', join(dir, 'classes')]);
  const files = globSync(join(out, '**')).filter((path) => statSync(path).isFile());
  expect(built.exitCode).toBe(0);
  expect(files).toContain(join(out, 'handout.txt'));
  expect(files.filter((path) => readFileSync(path).includes('SECRET'))).toEqual([]);

  const { exitCode, stderr } = await runLectern(['check', dir, '--no-browser']);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^slides\/one\.md:3: The link to \.\.\/\.lectern\/key shows as plain text/m);
  expect(stderr).toMatch(/^slides\/one\.md:4: .*marks\.csv.*outside the course/m);
  expect(stderr).toMatch(/^public\/marks\.csv:1: This is not published/m);
});

describe('lectern check', () => {
  test('passes with a notice, which a build does not print', async () => {
    const dir = tempFolder({ 'slides/one.md': '---\nmarp: true\ntheme: of-my-own\n---\n# A' });
    const [check, build] = await Promise.all([
      runLectern(['check', dir, '--no-browser']),
      runLectern(['build', dir, '--out', tempFolder()]),
    ]);
    expect(check).toMatchObject({
      exitCode: 0,
      stderr: expect.stringMatching(/^slides\/one.md:3: notice: /),
    });
    expect(build).toMatchObject({ exitCode: 0, stderr: expect.not.stringContaining('one.md') });
  });

  const noBrowser = { env: { CHROME_PATH: '/no/such/browser' } };

  test('lists errors and warnings together, with no browser', async () => {
    const dir = tempFolder({
      'slides/one.mdx':
        '# A\n\n<Voet />\n\n---\n\n<Question>\n- [ ] a\n- [ ] b\n</Question>\n\n[x](#nowhere)',
    });
    const { exitCode, stderr } = await runLectern(['check', dir, '--no-browser']);
    expect(exitCode).toBe(1);
    expect(stderr.match(/^slides\/one\.mdx:\d+/gm)).toEqual([
      'slides/one.mdx:3',
      'slides/one.mdx:7',
      'slides/one.mdx:12',
    ]);
    expect(stderr).toContain('Did you mean <Vote>?');
    expect(stderr).toContain('no right answer');
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('does not pass slides that it could not measure, unless told to', async () => {
    const dir = tempFolder({ 'slides/one.md': '# A' });
    expect(await runLectern(['check', dir], noBrowser)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('CHROME_PATH'),
    });
    expect((await runLectern(['check', dir, '--no-browser'], noBrowser)).exitCode).toBe(0);
  });

  test('names the slides that overflow or are too small, and no others, despite an error elsewhere', async () => {
    const slides = {
      fine: 'Text[^1] with $x^{y^2}$ and <sub>small print</sub>\n\n```js\nconst a = 1;\n```\n\n[^1]: A footnote.',
      tall: `<Steps>\n${'- A point\n'.repeat(40)}</Steps>`,
      wide: '<div style="position: absolute; left: 120%">Far away</div>',
      tiny: '<span style="font-size: 12px">Small print</span>',
      shrunk: '<div style="transform: scale(0.4)">Scaled down</div>',
      pictures: `<Vote>\n${'- ![A picture](a.svg)\n'.repeat(4)}</Vote>`,
      crammed: `${'A line\n\n'.repeat(8)}<Vote>\n${[...'abcdefgh'].map((letter) => `- ${`${letter} word `.repeat(20)}\n`).join('')}</Vote>`,
      long: `\`\`\`text\n${'x'.repeat(400)}\n\`\`\``,
    };
    const text = Object.entries(slides)
      .map(([title, body]) => `## ${title}\n\n${body}`)
      .join('\n\n---\n\n');
    const { exitCode, stderr } = await runLectern([
      'check',
      tempFolder({
        'slides/one.mdx': text,
        'slides/a.svg': picture('teal', 1600, 1200),
        'slides/broken.mdx': '<Voet />',
      }),
    ]);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(
      /^slides\/one\.mdx:13: The slide "tall" has text too small.*\n.*shrunk to \d+% to fit/m,
    );
    expect(stderr).toMatch(/"wide" overflows by \d+ px at the right/);
    expect(stderr).toMatch(/"tiny" has text too small.*is 12 px/);
    expect(stderr).toMatch(/"shrunk" has text too small/);
    expect(stderr).toMatch(/"long" (?:overflows|has text too small)/);
    expect(stderr).toMatch(/"crammed" overflows its vote or question/);
    expect(stderr).not.toMatch(/"fine"|"pictures"/);
    expect(stderr).toMatch(/^slides\/broken\.mdx:1: error: <Voet>/m);
  });

  test('names a question that fits only until it is revealed, and sees an edit to its explanation', async () => {
    const question = (title, explanation) =>
      `## ${title}\n\n<Question discuss>\n- [x] Yes\n- [ ] No\n\n${explanation}\n</Question>`;
    const lecture = (explanation) => ({
      'slides/one.mdx': [question('Brief', 'It is so.'), question('Wordy', explanation)].join('\n\n---\n\n'),
    });
    const dir = tempFolder(lecture('It is so.'));
    expect(await runLectern(['check', dir])).toMatchObject({ exitCode: 0, stderr: '' });

    writeFiles(dir, lecture('One more reason.\n\n'.repeat(30)));
    const { exitCode, stderr } = await runLectern(['check', dir]);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/^slides\/one\.mdx:12: Once its answer is revealed, the slide "wordy" overflows/m);
    expect(stderr).not.toContain('"brief"');
  });
});
