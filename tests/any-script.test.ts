import { beforeAll, expect, test } from 'vitest';
import { confirm, press, sees } from './fixtures/console/course.ts';
import {
  joinAsPresenter,
  openPage,
  openPhone,
  openProjector,
  runLectern,
  scrollsSideways,
  startClass,
} from './support/index.ts';

const files = {
  'course.yaml': 'language: ar\nmacros: \\newcommand{\\half}{\\frac{1}{2}}',
  'slides/one.mdx': String.raw`---
title: درس $\half$
answers: open
---

## ما هو $\sqrt{x}$؟

- استخدم ${'`f(x);`'} هنا

<Question id="q">
- [ ] $\half$
- [x] SSD هو الأسرع.
- [ ] -1
</Question>
`,
  'slides/two.md': '---\nlang: en\n---\n\n# Two',
  'pages/lab.md': '# مختبر\n\n## On $x^2$\n\n## End\n\n$$' + 'x+'.repeat(60) + 'y$$',
};

let hall, phone, desk;

const directionOf = (locator) => locator.first().evaluate((element) => getComputedStyle(element).direction);
const shows = (page, selector) => page.locator(selector).first().waitFor();

beforeAll(async () => {
  hall = await startClass({ files, args: ['--lecture', 'one'] });
});

test('a right-to-left course is so in the deck and on a phone, apart from code, maths and numbers', async () => {
  phone = await openPhone(hall.links.join);
  for (const page of [await openProjector(hall.links.present), phone]) {
    const parts = [
      '.slide-title',
      '.content li code',
      '.slide-title math',
      'bdi:has-text("SSD")',
      'bdi:text("-1")',
    ];
    const directions = () => Promise.all(parts.map((part) => directionOf(page.locator(part))));
    await expect.poll(directions).toEqual(['rtl', 'ltr', 'ltr', 'rtl', 'ltr']);
    expect(await scrollsSideways(page)).toBe(false);
  }
});

test('the console, the phone and the report typeset a title and an option', async () => {
  const presenter = await joinAsPresenter(hall);
  await phone.getByRole('radio').first().check();
  await sees(phone, 'Vote saved');
  await presenter.command({ name: 'goto', slide: presenter.stage.value.slide, step: 2 });
  await shows(phone, '.question-chosen mfrac');
  await phone.getByRole('tab', { name: 'Review' }).click();
  for (const part of ['.phone-header mfrac', '.phone-review msqrt']) await shows(phone, part);

  desk = await openPage(hall.links.console);
  for (const part of ['h1 mfrac', '.console-stage h2 msqrt', '.question mfrac']) await shows(desk, part);
  await desk.getByRole('combobox', { name: 'Jump to a slide' }).focus();
  await shows(desk, '#jump-found msqrt');
  await desk.keyboard.press('Escape');

  await press(desk, 'Class');
  await confirm(desk, 'End the class', 'End class');
  for (const part of ['.report-result h4 msqrt', '.report-result .bars mfrac', '.report-figures mfrac'])
    await shows(desk, part);
  await press(desk, 'Publish results');
  await sees(desk, 'on the reading page now');
  const { stdout } = await runLectern(['export', '--data', hall.data], { cwd: hall.dir });
  expect(stdout).toMatch(/ما هو √x؟.*1\/2/);
});

test('so do My review, published results, the contents and the menu', async () => {
  await phone.goto(await phone.getByRole('link', { name: 'My review' }).evaluate(({ href }) => href));
  for (const part of [
    '.review a msqrt',
    '.review small mfrac',
    '#class-results h3 msqrt',
    '#class-results mfrac',
  ])
    await shows(phone, part);
  expect(await directionOf(phone.locator('h1'))).toBe('rtl');
  expect(await scrollsSideways(phone)).toBe(false);

  await desk.goto(`${hall.links.site}lab/`);
  for (const part of ['.contents msup', '.sidebar mfrac']) await shows(desk, part);
  await phone.goto(`${hall.links.site}lab/`);
  expect(await scrollsSideways(phone)).toBe(false);
  await desk.goto(`${hall.links.site}two/`);
  expect(await directionOf(desk.locator('h1'))).toBe('ltr');
});
