import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { accentStyles } from './accent.ts';
import { lowerLightDark, THEME_COLOURS } from './light-dark.ts';

const lowered = (css) => lowerLightDark(css).replaceAll('--lightningcss-', '--');

test.each([
  ['a{color:light-dark(red,blue)}', 'a{color:var(--light,red) var(--dark,blue)}'],
  [
    'a{border:1px solid LIGHT-DARK(rgb(1, 2, 3), light-dark(red, blue))}',
    'a{border:1px solid var(--light,rgb(1, 2, 3)) var(--dark,var(--light,red) var(--dark,blue))}',
  ],
  ['color:light-dark(red,blue)', 'color:var(--light,red) var(--dark,blue)'],
  [
    ':root{--accent:red}',
    ':root{--accent--l:red;--accent--d:red;--accent:var(--light,var(--accent--l)) var(--dark,var(--accent--d))}',
  ],
])('%s is lowered', (css, wanted) => {
  expect(lowered(css)).toBe(wanted);
});

test.each([
  'a{content:"light-dark(a,b)"}',
  'a{color:my-light-dark(a,b)}',
  'a{color:light-dark(a,b)',
  ':root{--gap:1em}',
])('%s is left as it is', (css) => expect(lowered(css)).toBe(css));

test('every variable of the theme that differs by scheme is known', () => {
  const tokens = readFileSync('src/site/theme/tokens.css', 'utf8');
  const stored = lowerLightDark(tokens).match(/--[\w-]+(?=--l\s*:)/g);
  expect(stored.sort()).toEqual(THEME_COLOURS.toSorted());
});

test('a course’s colour is darkened for light paper and lightened for dark', () => {
  expect(accentStyles('#808080')).toMatch(/--accent--l:oklab\(0\.480 .*--accent--d:oklab\(0\.780 /);
});

test('nothing that an author writes, or that Mermaid draws, is left for a new browser alone', async () => {
  const { published, course, slide } = await compile({
    'course.yaml': 'stylesheet: a.css',
    'a.css': 'h1 { & em { color: light-dark(red, blue) } }',
    'slides/one.md':
      '# A\n\n<style>p { color: light-dark(red, blue) }</style>\n\n<b style="color: light-dark(red, blue)">B</b>\n\n```mermaid\ngraph LR\nA-->|to|B\n```',
  });
  expect(published).toContain('var(--lightningcss-dark,blue)');
  expect(published + course.stylesheet).not.toContain('light-dark(');
  expect(course.stylesheet).toMatch(/^h1 em\{/);
  const derived = slide.html.match(/--_\w+:[^;"]*\(from /g);
  expect(derived.length).toBeGreaterThan(0);
  for (const declaration of derived) expect(declaration).toMatch(/,var\(--plain-(?:text|fill),/);
  expect(slide.html).toContain('--mermaid-nodeTextColor,var(--plain-text,');
});
