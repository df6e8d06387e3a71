import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { fakeProvider } from './fixtures/agents/provider.ts';
import { inTerminal } from './fixtures/agents/terminal.ts';
import { sees } from './fixtures/console/course.ts';
import { goToSlide } from './support/deck.ts';
import {
  axeViolations,
  openPhone,
  openProjector,
  runLectern,
  scrollsSideways,
  startClass,
  tempFolder,
  week9Widgets,
} from './support/index.ts';

const KEY = 'sk-test-0123456789abcdef';
const LECTURE = [
  '## Defining\n\n<Defining />',
  '## Tree\n\n<AgentTree />',
  '## Background\n\n<BackgroundAgents />',
];

let hall, deck, phone;
beforeAll(async () => {
  hall = await startClass({ files: { ...week9Widgets(), 'slides/lab.mdx': LECTURE.join('\n\n---\n\n') } });
  [deck, phone] = await Promise.all([openProjector(hall.links.present), openPhone(hall.links.join)]);
});

const click = () => deck.keyboard.press('PageDown');

test('a student edits an agent file, and the lecturer’s clicks leave it alone', async () => {
  await sees(phone, 'read-only');
  await phone
    .getByLabel('Agent file')
    .fill('---\nname: mine\ndescription: Mine\ntools: Bash, Gerp\nmodel: sonet\n---');
  await sees(phone, /Line 4.*Gerp/);
  await sees(phone, /Line 5.*sonet.*"sonnet"/);
  for (let step = 0; step < 3; step++) await click();
  await sees(deck, 'The agent has no description.');
  await sees(phone, 'can change files');
  expect(await axeViolations(phone)).toEqual([]);
});

test('the clicker plays a scenario, and a phone follows it', async () => {
  for (let step = 0; step < 2; step++) await click();
  for (const page of [deck, phone]) {
    await sees(page, /^It is a race.*second row\.$/);
    await sees(page, /Scripted model/);
  }
  expect(await axeViolations(deck)).toEqual([]);
  expect(await scrollsSideways(phone)).toBe(false);
});

test('the class votes, and the click takes its decision to the child', async () => {
  await goToSlide(deck, 'background');
  await sees(deck, 'It talks back');
  await click();
  await phone.getByRole('radio', { name: 'Allow' }).check();
  await sees(deck, 'Allow: 1 vote');
  expect(await axeViolations(phone)).toEqual([]);
  await click();
  await sees(phone, 'I deleted logs/ and exports/.');
  await click();
  await sees(deck, 'There are 8 files.');
});

test('a real run in a terminal reaches the projector, without its key, and takes the room’s decision', async () => {
  const { origin } = await fakeProvider([
    { say: [`The key is ${KEY}`], calls: [{ tool: 'write', input: { path: 'note.txt', content: 'hello' } }] },
    { say: ['REFUSE: Nobody asked for a note.'] },
    { say: ['All written.'] },
  ]);
  const cwd = tempFolder();
  const env = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: origin, XDG_STATE_HOME: cwd, HOME: cwd };
  for (let step = 0; step < 3; step++) await deck.keyboard.press('PageUp');
  const run = runLectern(['agents', 'run', 'Take notes', '--present', '--data', hall.data], { cwd, env });
  await sees(deck, 'Real model');
  await sees(phone, 'The key is [secret]');
  await sees(deck, 'Nobody asked for a note.');
  await click();
  await phone.getByRole('radio', { name: 'Allow' }).check();
  await sees(deck, 'Allow: 1 vote');
  await click();
  expect(await run).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(cwd, 'note.txt'), 'utf8')).toBe('hello');
  await sees(deck, 'All written.');
  expect([...deck.problems, ...phone.problems]).toEqual([]);
});

test('the room’s answer to a question reaches a real model only once the terminal has confirmed it', async () => {
  const { origin, requests } = await fakeProvider([
    { calls: [{ tool: 'ask', input: { question: 'Which colour?' } }] },
    { say: ['Painted.'] },
  ]);
  const cwd = tempFolder();
  const env = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: origin, XDG_STATE_HOME: cwd, HOME: cwd };
  const terminal = inTerminal(['agents', 'run', 'Paint', '--present', '--data', hall.data], { cwd, env });
  async function send(text, typed) {
    await deck.getByLabel('Message to main').fill(text);
    await deck.getByRole('button', { name: 'Send' }).click();
    await terminal.shows(new RegExp(`tell main: ${text}[^]*pass it on`));
    terminal.type(typed);
  }

  await sees(deck, 'Which colour?');
  await send('Crimson', 'y');
  await sees(deck, 'The message was not confirmed.');
  await terminal.shows(/Crimson[^]*main asks: Which colour/);
  await send('Azure', 'send');
  expect(await terminal.child).toMatchObject({ exitCode: 0 });
  expect(JSON.stringify(requests[1].body.messages)).toContain('Azure');
  expect(JSON.stringify(requests)).not.toContain('Crimson');
});

test('--url reaches a class with nothing but its key, and says what is wrong when it cannot', async () => {
  const home = tempFolder();
  const run = (files, ...flags) =>
    runLectern(['agents', 'run', '--url', hall.origin, ...flags], {
      cwd: tempFolder(files),
      env: { XDG_STATE_HOME: home, TMPDIR: home },
    });
  const course = { '.lectern/key': hall.key };
  const fails = (words) => ({ exitCode: 1, stderr: expect.stringContaining(words) });
  expect(await run(course, '--present')).toMatchObject({ exitCode: 0 });
  await sees(deck, /^It is a race.*second row\.$/);

  expect(await run(course)).toMatchObject(fails('Add --present'));
  expect(await run({ '.lectern/key': 'stale' }, '--present')).toMatchObject(fails('key'));
  await Promise.all([deck.close(), phone.close()]);
  const [{ id }] = await hall.api('GET', '/api/classes');
  await hall.api('POST', `/api/classes/${id}/end`);
  expect(await run(course, '--present')).toMatchObject(fails(`No class is under way at ${hall.origin}`));
});
