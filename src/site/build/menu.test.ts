import { expect, test } from 'vitest';
import { compile } from '../../../tests/support/compile.ts';
import { neighboursOf } from '../views/menu.ts';
import { menuOf } from './menu.ts';

async function menuWith(nav) {
  const pages = ['Syllabus', 'About', 'labs/Lab 10', 'labs/Lab 2'].map((name) => [
    `pages/${name}.md`,
    'Text',
  ]);
  const { course, said } = await compile({
    'course.yaml': `nav: ${nav}`,
    'slides/one.md': '# One',
    ...Object.fromEntries(pages),
  });
  return { said, menu: menuOf(course, '/x/', '/x/') };
}
const inWords = (items) =>
  items.map(({ title, children }) => (children ? `${title} (${inWords(children)})` : title)).join(', ');

test.each([
  ['[]', 'Home, About, Syllabus, Lectures (One), Labs (Lab 2, Lab 10)'],
  ['[labs, syllabus.md, Lectures]', 'Home, Labs (Lab 2, Lab 10), Syllabus, Lectures (One), About'],
  ['[labs, labs/lab-10]', 'Home, Labs (Lab 10, Lab 2), About, Syllabus, Lectures (One)'],
  ['[pages/labs/Lab 10.md, index]', 'Lab 10, Home, About, Syllabus, Lectures (One), Labs (Lab 2)'],
  [
    '[{ title: Forum, url: "https://example.edu/" }, { title: Us, page: about }]',
    'Home, Forum, Us, Syllabus, Lectures (One), Labs (Lab 2, Lab 10)',
  ],
])('nav: %s', async (nav, words) => {
  const { menu, said } = await menuWith(nav);
  expect([inWords(menu), said]).toEqual([words, []]);
});

test('a lab keeps its place when it gains a page of solutions', async () => {
  const names = ['labs/lab-1/index', 'labs/lab-1/solution', 'labs/lab-2/index'];
  const { course } = await compile(Object.fromEntries(names.map((name) => [`pages/${name}.md`, 'Text'])));
  expect(inWords(menuOf(course, '/', '/'))).toBe('Home, Labs (Lab 1 (Solution), Lab 2)');
});

test('a name that is no page is reported', async () => {
  expect((await menuWith('[sylabus]')).said).toEqual([expect.stringContaining('Did you mean "syllabus"?')]);
});

test('previous and next follow the menu, and pass over other sites', async () => {
  const { menu } = await menuWith('[about, { title: Forum, url: "https://example.edu/" }, labs]');
  expect(neighboursOf(menu, '/x/about/')).toMatchObject({
    previous: { href: '/x/' },
    next: { href: '/x/labs/lab-2/' },
  });
});
