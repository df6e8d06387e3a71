import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { confirm, isAt, press, sees } from './fixtures/console/course.ts';
import { LECTURE } from './fixtures/credit-lecture.ts';
import {
  axeViolations,
  joinAsPresenter,
  joinAsStudent,
  openPage,
  openPhone,
  readFiles,
  runLectern,
  scrollsSideways,
  serveFolder,
  startClass,
  tempFolder,
  writeFiles,
} from './support/index.ts';

const NARROW = { viewport: { width: 320, height: 640 } };
const question = (title) => `## ${title}\n\n<Question>\n- [ ] No\n- [x] Yes\n</Question>\n`;
const dir = tempFolder({
  'slides/one.mdx': LECTURE,
  'slides/held.mdx': `---\ntitle: Held\ndate: 2999-01-01\n---\n\n${question('Held back')}`,
  'slides/later.mdx': `---\ntitle: Later\nrelease: 2999-01-01\nanswers: open\n---\n\n${question('Unreleased')}`,
  'pages/lab.mdx': `Not about it.\n\n## Sizes\n\nHow many bytes?\n\n<Estimate answer={8} />\n\nAfterwards.`,
  'tallies.json': '{}',
  'list.csv': 'Student ID;Name\n007;Student 1\n012;Student 2\n',
});
const data = tempFolder();

// One student goes through these tests in order.
let hall, presenter, phone, desk, passcodes, reviewFragment;

const lectern = (...args) => runLectern([...args, '--data', data], { cwd: dir });
const tableOf = ({ stdout }) => parse(stdout, { columns: true, bom: true });
const show = (slide, step = 0) => presenter.command({ name: 'goto', slide, step });
const isSound = async (page) =>
  expect([await axeViolations(page), await scrollsSideways(page)]).toEqual([[], false]);

beforeAll(async () => {
  passcodes = tableOf(await lectern('roster', 'list.csv'));
  hall = await startClass({ dir, data, args: ['--lecture', 'one'] });
  presenter = await joinAsPresenter(hall, 'status');
});

test('a list that is read again keeps its passcodes, here or at an address', async () => {
  expect(passcodes).toMatchObject([{ id: '007', name: 'Student 1' }, { id: '012' }]);
  expect(tableOf(await lectern('roster', 'list.csv', '--url', hall.origin))).toEqual(passcodes);
  await expect(joinAsStudent(hall)).rejects.toThrow('passcode');
});

test('a student gives their passcode once, and is told what is recorded', async () => {
  phone = await openPhone(hall.links.join, NARROW);
  const box = phone.getByLabel('Your passcode');
  await box.fill('WRONG');
  await press(phone, 'Join');
  await sees(phone, 'not on the class list');
  await sees(phone, 'Never linked to you');
  await isSound(phone);
  await box.fill(passcodes[0].passcode.toLowerCase());
  await press(phone, 'Join');
  await isAt(phone, 'Status');
  await phone.reload();
  await sees(phone, 'recorded as Student 1');
});

test('an assistant hides a post, opens no early lecture, and is shut out when the link is withdrawn', async () => {
  const assistant = await openPhone(hall.links.assistant, NARROW);
  await phone.getByRole('tab', { name: 'Board' }).click();
  await phone.getByRole('textbox').fill('A doubtful post');
  await press(phone, 'Post');
  await assistant.getByRole('region', { name: 'Board' }).getByRole('button', { name: 'Hide' }).click();
  await sees(assistant, 'Nobody has posted');
  await isSound(assistant);

  const headers = { Authorization: `Bearer ${hall.links.assistant.split('=')[1]}` };
  for (const path of ['course', 'course/later', 'course/one']) {
    expect((await fetch(`${hall.origin}/api/${path}`, { method: 'POST', headers })).status).toBe(401);
  }

  desk = await openPage(hall.links.console);
  await press(desk, 'Class');
  await confirm(desk, 'Withdraw the link', 'Withdraw');
  await sees(assistant, 'withdrawn');
  await assistant.close();
});

test('the class ends with a review for the student, and what to teach again for the lecturer', async () => {
  await phone.getByRole('tab', { name: 'Now' }).click();
  await phone.getByRole('radio', { name: 'The whole page' }).check();
  await sees(phone, 'Vote saved');
  await show('status', 2);
  await show('words');
  await isAt(phone, 'Words');
  await press(phone, 'I’m lost');
  await show('safe');
  await phone.getByRole('radio', { name: 'POST' }).check();
  await sees(phone, 'Vote saved');
  await press(phone, 'Bookmark this slide');
  await phone.getByRole('tab', { name: 'Review' }).click();
  await sees(phone, 'Not marked yet');
  await isSound(phone);

  await confirm(desk, 'End the class', 'End class');
  await isAt(phone, 'The class has ended');
  await phone.reload();
  reviewFragment = new URL(await phone.getByRole('link', { name: 'My review' }).getAttribute('href')).hash;
  await isSound(phone);

  await sees(desk, '1 of 1 got it wrong. Commonest mistake: The whole page');
  await isSound(desk);
  for (const [button, ...flags] of [['Download CSV'], ['Download by student', '--by', 'student']]) {
    const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, button)]);
    const { stdout } = await lectern('export', ...flags);
    expect(readFileSync(await download.path(), 'utf8').trim()).toBe(stdout.trim());
  }
  await press(desk, 'Publish results');
  await sees(desk, 'on the reading page now');
});

test('with a room, practice leaves out a question whose answer is held back', async () => {
  await phone.goto(`${hall.links.site}practice/`);
  await sees(phone, '1 more question will appear');
  expect(await phone.locator('.passage h2').allTextContents()).toEqual(['Status', 'Header', 'Safe', 'Sizes']);
});

test('the term is exported by student with the server stopped', async () => {
  await hall.stop();
  expect(tableOf(await lectern('export', '--by', 'student'))).toMatchObject([
    { id: '007', attended: '1', classes: '1', answered: '2', asked: '2', score: '0', out_of: '1' },
    { id: '012', attended: '0', classes: '1', answered: '0' },
  ]);
});

test('on a static site, the review outlasts edits, and practice asks first what was last got wrong', async () => {
  const edited = LECTURE.replace('## Status', '## New\n\n---\n\n## Not modified').replace(
    '<WordCloud />',
    'Gone.',
  );
  writeFiles(dir, { 'slides/one.mdx': edited });
  const out = join(tempFolder(), 'site');
  expect((await lectern('build', '--out', out, '--base', '/web/')).exitCode).toBe(0);
  const published = JSON.stringify([readFiles(out), readFileSync(join(dir, 'tallies.json'), 'utf8')]);
  expect(published).toContain('The whole page');
  for (const secret of ['Student 1', passcodes[0].passcode, 'Unreleased'])
    expect(published).not.toContain(secret);

  const { url } = await serveFolder(out, '/web/');
  const reader = await openPhone(`${url}one/${reviewFragment}`, NARROW);
  const review = reader.getByRole('region', { name: 'My review' });
  await sees(review, 'You answered: POST');
  expect(await review.getByRole('link').allTextContents()).toEqual([
    'Not modified',
    'Safe',
    'Words',
    'Safe',
    'Practice',
  ]);
  await sees(review, 'edited since the class');
  await review.getByRole('link', { name: 'Not modified' }).click();
  await isSound(reader);

  const selfTest = reader.locator('#not-modified');
  await selfTest.locator('[data-drawn] .solo-activity:not([inert])').waitFor();
  await selfTest.getByRole('radio', { name: 'No body' }).check();
  await press(selfTest, 'Check my answer');
  await sees(selfTest, 'That’s right');
  await reader.reload();
  await review.getByRole('link', { name: 'Not modified' }).click();
  await sees(selfTest, 'That’s right');

  await review.getByRole('link', { name: 'Practice' }).click();
  const order = () => reader.locator('.passage h2').allTextContents();
  await expect.poll(order).toEqual(['Safe', 'Header', 'Sizes', 'Not modified']);
  const sizes = reader.locator('.passage', { hasText: 'How many bytes?' });
  expect(await sizes.textContent()).not.toMatch(/Not about it|Afterwards/);
  await sizes.scrollIntoViewIfNeeded();
  await sizes.locator('[data-drawn] .solo-activity:not([inert])').waitFor();
  await sizes.getByLabel('Your answer').fill('9');
  await press(sizes, 'Check my answer');
  await sees(reader, '2 to try again');
  await isSound(reader);
  await reader.reload();
  await expect.poll(order).toEqual(['Sizes', 'Safe', 'Header', 'Not modified']);
  expect(reader.problems).toEqual([]);
});
