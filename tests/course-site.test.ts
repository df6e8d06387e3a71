import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { sees } from './fixtures/console/course.ts';
import {
  axeViolations,
  clockAt,
  joinAsPresenter,
  joinAsStudent,
  openPage,
  openPhone,
  openProjector,
  readFiles,
  runLectern,
  scrollsSideways,
  serveFolder,
  SMALL_COURSE,
  startClass,
  tempFolder,
  until,
  vote,
  writeFiles,
} from './support/index.ts';
import { TERM_NOW, termCourse } from './support/term.ts';

const NARROW = { viewport: { width: 320, height: 640 } };

async function build(dir, flags, options) {
  const out = tempFolder();
  const { exitCode, stderr } = await runLectern(['build', dir, '--out', out, ...flags], options);
  expect(exitCode, stderr).toBe(0);
  return { out, stderr, files: readFiles(out) };
}

describe('a term of 12 lectures and 30 pages, under its url’s path', () => {
  const BASE = '/courses/web/';
  let files, stderr, url;

  beforeAll(async () => {
    const course = termCourse();
    course['course.yaml'] += `url: https://example.edu${BASE}`;
    course['slides/week-9.mdx'] += '\n\n![Not yet](plot.png)';
    course['slides/plot.png'] = await sharp({
      create: { width: 9, height: 9, channels: 3, background: 'red' },
    })
      .png()
      .toBuffer();
    const built = await build(tempFolder(course), [], { env: clockAt(TERM_NOW) });
    ({ files, stderr } = built);
    url = (await serveFolder(built.out, BASE)).url;
  });

  test('what is not released is in no file but by its title, and the build names the next release', () => {
    const holding = (pattern) => Object.keys(files).filter((path) => pattern.test(path + files[path]));
    expect(holding(/slideword5x/i)).toEqual(
      expect.arrayContaining(['week-5/index.html', expect.stringMatching(/^pagefind/)]),
    );
    expect(
      holding(
        /(?:slide|lab)word(?:[6-9]|1\d)x|week-[6-9]|lab-[6-9]|know of databases|lecturersonly|\.webp/i,
      ).filter((path) => !path.endsWith('.js')),
    ).toEqual([]);
    expect(holding(/Lab 6: Databases/)).toEqual(['index.html']);
    expect(files['deadlines.ics']).toMatch(
      /SUMMARY:Lab 4: Forms[^]*URL.*:https:\/\/example\.edu\/courses\/web\/labs\/lab-4\//,
    );
    expect(stderr).toMatch(/The next release is “Databases”, .*“Lab 6: Databases”.*, on Monday/);
  });

  test('a reading page gives its title once, and the 404 page offers no class', () => {
    expect(files['week-4/index.html']).toMatch(/class="passage-heading" hidden>\s*<h2>Forms/);
    expect(files['404.html']).not.toContain('Join a class');
  });

  test('no link is dead', () => {
    const links = Object.entries(files)
      .filter(([path]) => path.endsWith('.html'))
      .flatMap(([path, html]) =>
        [...html.matchAll(/ (?:href|src|action)="([^"]+)"/g)].map(
          ([, href]) => new URL(href, `https://example.edu${BASE}${path}`),
        ),
      );
    const dead = links.filter(({ pathname, hash }) => {
      const file = files[pathname.slice(BASE.length).replace(/(?<=^|\/)$/, 'index.html')];
      const anchor = hash.startsWith('#/')
        ? `data-slide="${hash.slice(2)}"`
        : hash && `id="${hash.slice(1)}"`;
      return !pathname.startsWith(BASE) || !file?.includes(anchor);
    });
    expect(links.length).toBeGreaterThan(1000);
    expect(dead.map(String)).toEqual([]);
  });

  test('a student on a narrow phone finds this week’s lab, tests themselves, searches and goes back', async () => {
    const phone = await openPhone(url, NARROW);
    await phone.clock.setSystemTime(TERM_NOW);
    await phone.reload();
    const check = async () =>
      expect([await axeViolations(phone), await scrollsSideways(phone)]).toEqual([[], false]);
    const week = phone.getByRole('region', { name: 'This week' });
    expect(await week.innerText()).toMatch(/Week 4[^]*Forms[^]*To do\s+Lab 4[^]*Due[^]*Assignment 1/);
    expect(await phone.getByRole('table', { name: 'Schedule' }).getByRole('row').count()).toBe(14);
    expect(await phone.getByText('console').count()).toBe(0);
    await check();
    const firstLab = phone
      .getByRole('table', { name: 'Schedule' })
      .getByRole('link', { name: 'Lab 1: Requests' });
    expect(await firstLab.count()).toBe(0);
    await phone.locator('.week-fold summary').first().tap();
    expect(await firstLab.count()).toBe(2);
    await phone.getByRole('button', { name: 'Switch between light and dark' }).tap();

    await week.getByRole('link', { name: 'Lab 4: Forms' }).first().tap();
    await phone.locator('.widget').scrollIntoViewIfNeeded();
    await phone.locator('.solo-activity:not([inert])').getByRole('radio', { name: 'Right' }).check();
    await phone.getByRole('button', { name: 'Check my answer' }).tap();
    await sees(phone, 'Because of Forms');
    await phone.getByRole('searchbox').fill('Labword2x');
    await phone.locator('.search-hit').waitFor();
    expect(await phone.locator('.search-hit p').innerText()).toMatch(/^Labword2x/);
    expect(await phone.locator('html').getAttribute('data-theme')).toBe('dark');
    await check();
    await phone.locator('.search-hit a').tap();
    await phone.waitForURL(`${url}labs/lab-2/#before-you-start`);
    await phone.goBack();
    await phone.locator('.search-hit').waitFor();
    expect(phone.problems).toEqual([]);
  });

  test('the home page goes by the reader’s clock, however old the build', async () => {
    const page = await openProjector(url);
    await page.clock.setFixedTime(TERM_NOW + 7 * 86_400_000);
    await page.reload();
    await expect
      .poll(() => page.getByRole('region', { name: 'This week' }).innerText())
      .toMatch(/Week 5[^]*Routing/);
    expect(await axeViolations(page)).toEqual([]);
  });

  test('the menu, the neighbours and search work without JavaScript', async () => {
    const phone = await openPhone(`${url}labs/lab-2/`, { ...NARROW, javaScriptEnabled: false });
    await phone.getByRole('link', { name: /^Next/ }).tap();
    await phone.getByText('Menu', { exact: true }).tap();
    const menu = phone.getByRole('navigation', { name: 'Menu' });
    expect(await menu.locator('[aria-current=page]').innerText()).toBe('Lab 3: Cookies');
    await menu.getByRole('link', { name: 'Syllabus' }).tap();
    await phone.getByRole('searchbox').press('Enter');
    await phone.getByRole('link', { name: 'Hand in' }).first().tap();
    await phone.waitForURL(`${url}labs/lab-1/#hand-in`);
  });
});

describe('one server for the term', () => {
  const later = (release, words) =>
    `---\nrelease: ${release}\nanswers: open\n---\n# Later\n\n${words}\n\n<Question>\n- [x] Yes\n- [ ] No\n</Question>`;
  const statusOf = async (hall, path) => (await fetch(hall.origin + path)).status;

  test('it releases on time by itself, takes in an edit, and presents early, with nobody thrown out', async () => {
    const hall = await startClass({
      files: { ...SMALL_COURSE, 'slides/far.mdx': later('2999-01-01', 'Farwords') },
    });
    const [desk, phone] = await Promise.all([openPage(hall.links.console), openPhone(hall.links.join)]);
    await sees(desk, 'those links will die');

    writeFiles(hall.dir, { 'slides/one.mdx': '<Nonsense />' });
    await desk.getByRole('button', { name: 'Take in the edits' }).click();
    await sees(desk, 'slides/one.mdx:1: <Nonsense> is not a component');
    const soon = new Date(Date.now() + 8000);
    writeFiles(hall.dir, {
      'slides/one.mdx': SMALL_COURSE['slides/one.mdx'].replace('# Caching', '# Caching\n\nEdited'),
      'pages/soon.md': `---\nrelease: ${soon.toISOString()}\n---\nSoonwords`,
    });
    await desk.getByRole('button', { name: 'Take in the edits' }).click();
    await sees(phone, 'Edited');
    await expect.poll(() => statusOf(hall, '/soon/'), { timeout: 30_000 }).toBe(200);
    expect(Date.now()).toBeGreaterThan(soon.getTime() - 1000);

    await desk.getByRole('button', { name: 'Course' }).click();
    await desk.getByRole('button', { name: 'Open its class: Later' }).click();
    await desk.getByRole('dialog').getByRole('button', { name: 'Open its class' }).click();
    await desk.frameLocator('iframe[title="Current slide"]').getByText('Farwords').waitFor();
    await sees(phone, 'Edited');

    // A browser that has never been here needs only the link, even after a restart.
    await hall.restart(['--lecture', 'far']);
    const [screen, student] = await Promise.all([
      openProjector(hall.links.screen),
      openPhone(hall.links.join),
    ]);
    for (const page of [screen, student]) await sees(page, 'Farwords');
    for (const path of ['/far/', '/far/slides/', '/far/console/', '/far.md', '/api/answers/far']) {
      expect(await statusOf(hall, path), path).toBe(404);
    }
    expect((await fetch(`${hall.origin}/api/course/far`, { method: 'POST' })).status).toBe(401);
  });

  test('links that must last lead to the url, and published tallies travel without students’ words', async () => {
    const lecture = `${SMALL_COURSE['slides/one.mdx']}\n<ReadingLink />\n\n<Board />`;
    const files = {
      'slides/one.mdx': lecture,
      'course.yaml': 'url: https://example.edu/web',
      'tallies.json': '{}',
    };
    const hall = await startClass({ files });
    const [presenter, student, phone] = [
      await joinAsPresenter(hall, 'cache'),
      await joinAsStudent(hall),
      await openPhone(hall.links.join),
    ];
    await vote(student, 'first', 1);
    await presenter.command({ name: 'goto', slide: 'goodbye', step: 0 });
    await until(() => student.activity('board').value);
    await student.act('board', 'post', { text: 'Studentwords' });
    const hrefOf = (name) => phone.getByRole('link', { name }).getAttribute('href');
    expect(await hrefOf('Open the reading page')).toBe('https://example.edu/web/one/');

    const path = `/api/classes/${presenter.classInfo.value.id}`;
    const { results } = await hall.api('GET', path);
    const items = results.flatMap(({ rows }) => rows.flatMap((row) => row.items ?? []));
    expect(JSON.stringify(await hall.api('PUT', `${path}/publication`, { items }))).toContain('Studentwords');
    await hall.api('POST', `${path}/end`);
    expect(await hrefOf('Read the lecture')).toBe('https://example.edu/web/one/');

    const tallies = () => readFileSync(join(hall.dir, 'tallies.json'), 'utf8');
    expect(tallies()).not.toContain('Studentwords');
    const { files: site } = await build(tempFolder({ ...files, 'tallies.json': tallies() }), ['--pdf']);
    expect(site['one/index.html']).toMatch(/href="\/web\/one\.pdf"[^]*class-results[^]*The search results/);
    expect(site['one.pdf']).toMatch(/^%PDF/);
    await hall.api('DELETE', `${path}/publication`);
    expect(JSON.parse(tallies()).published).toEqual({});
  });
});
