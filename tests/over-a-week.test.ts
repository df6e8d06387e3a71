// A lecturer's week: trying a lecture out, correcting it, teaching it, and coming back to it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { confirm, press, sees } from './fixtures/console/course.ts';
import { enter, enterAsStudent } from './room/client.ts';
import { deckReady, goToSlide, slideOf } from './support/deck.ts';
import {
  joinAsPresenter,
  joinAsStudent,
  openPage,
  openPhone,
  openProjector,
  runLectern,
  SMALL_COURSE,
  startClass,
  tempFolder,
  until,
  vote,
  writeFiles,
} from './support/index.ts';

const question = (wrong, right) =>
  `## Quick check\n\n<Question>\n- [ ] ${wrong}\n- [x] ${right}\n\nIt is ${right}.\n</Question>`;
const lectureOf = (...slides) => ({ 'slides/one.mdx': ['# Start', ...slides, '## End'].join('\n\n---\n\n') });
const classesOf = (hall) => hall.api('GET', '/api/classes');
const exported = (hall) => runLectern(['export', '--data', hall.data]);

test('a trial in dev never reaches the class', async () => {
  const trial = await startClass({ command: 'dev' });
  await joinAsPresenter(trial, 'cache');
  await vote(await joinAsStudent(trial), 'first', 0);
  await trial.stop();
  const presenter = await joinAsPresenter(await startClass({ dir: trial.dir, data: trial.data }), 'cache');
  await until(() => presenter.desk.value && presenter.activity('first').value);
  expect([presenter.desk.value.joined, presenter.activity('first').value.view.total]).toEqual([0, 0]);
});

test('pages that stay open through an edit and a restart show what the file says now', async () => {
  const hall = await startClass({ files: lectureOf(question('Red', 'Blue')) });
  const [deck, desk, phone] = [
    await openProjector(hall.links.present),
    await openPage(hall.links.console),
    await openPhone(hall.links.join),
  ];
  await goToSlide(deck, 'quick-check');
  await phone.getByRole('radio', { name: 'Blue' }).check();
  await sees(phone, 'Vote saved');
  await deck.evaluate(() => (window.notReloaded = true));

  writeFiles(hall.dir, lectureOf(question('Cats', 'Dogs'), question('Red', 'Blue')));
  await hall.restart();
  await deck.locator('.present[data-slide="quick-check-1"]').getByText('1 answered').waitFor();
  await sees(desk, 'Slide 3 of 4');
  await sees(phone, 'Slide 3 of 4');
  await phone.getByRole('radio', { name: 'Blue', checked: true }).waitFor();

  // The new question was never asked, so going back into it must not show its answer.
  await deck.keyboard.press('PageUp');
  await deck.locator('.present').getByText('0 answered').waitFor();
  expect(await phone.getByRole('radio', { name: 'Dogs' }).isChecked()).toBe(false);
  await phone.getByRole('radio', { name: 'Dogs' }).check();
  await sees(phone, 'Vote saved');
  await sees(deck, '1 answered');

  writeFiles(hall.dir, lectureOf(question('Dogs', 'Cats'), question('Red', 'Blue')));
  await hall.restart();
  await sees(desk, '“Quick check” has changed in the file');
  await sees(phone, 'Tap to answer');
  await sees(deck, '0 answered');
  await deck.keyboard.press('PageDown');
  await sees(deck, 'It is Cats.');
  expect(await deck.evaluate(() => window.notReloaded)).toBe(true);
  await Promise.all([deck, desk, phone].map((page) => page.close()));
});

test('an undated lecture’s answers wait for a class, on the server and in a build', async () => {
  const reading = `<Reading>\n${question('No', 'Open').replace('## Quick check', '').replace('<Question', '<Question id="own"')}\n</Reading>`;
  const hall = await startClass({ files: lectureOf(`${question('Red', 'Blue')}\n\n${reading}`) });
  const out = tempFolder();
  async function build() {
    const { stderr } = await runLectern(['build', hall.dir, '--data', hall.data, '--out', out]);
    return [Object.keys(JSON.parse(readFileSync(join(out, 'one/answers.json'), 'utf8'))), stderr];
  }
  expect(await build()).toEqual([
    ['own'],
    expect.stringMatching(/1 of its questions are left out[^]*answers: open/),
  ]);
  const reader = await openProjector(`${hall.links.site}one/`);
  await sees(reader, 'The answer appears here after a class has been asked this');
  await reader.close();

  const [presenter, student] = [await joinAsPresenter(hall, 'quick-check'), await joinAsStudent(hall)];
  await until(() => student.activity('quick-check').value);
  await student.act('quick-check', 'answer', { chosen: [1] });
  await presenter.command({ name: 'goto', slide: 'quick-check', step: 1 });
  await hall.api('POST', `/api/classes/${presenter.classInfo.value.id}/end`);
  await hall.stop();
  expect(await build()).toEqual([['quick-check', 'own'], expect.not.stringContaining('left out')]);
});

test('published results give away nothing that has moved to a lecture which is held back', async () => {
  const [sky, grass] = [question('Red', 'Blue'), question('Pink', 'Green').replace('Quick check', 'Grass')];
  const open = (...slides) => `---\nanswers: open\n---\n\n${slides.join('\n\n---\n\n')}`;
  // Many questions have the same options.
  const sun = grass.replace('Grass', 'Sun');
  let hall = await startClass({ files: { 'slides/one.mdx': open(sky, sun, grass) } });
  const [presenter, student] = [await joinAsPresenter(hall), await joinAsStudent(hall)];
  for (const slide of ['quick-check', 'sun', 'grass']) {
    await presenter.command({ name: 'goto', slide, step: 0 });
    await until(() => student.activity(slide).value);
    await student.act(slide, 'answer', { chosen: [1] });
    await presenter.command({ name: 'goto', slide, step: 1 });
  }
  const classPath = `/api/classes/${presenter.classInfo.value.id}`;
  await hall.api('POST', `${classPath}/end`);
  await hall.api('PUT', `${classPath}/publication`, { items: [] });
  await hall.stop();

  const heldBack = (...slides) => open(...slides).replace('answers: open', 'release: 2999-01-01');
  async function titlesShown(files) {
    writeFiles(hall.dir, files);
    const out = tempFolder();
    await runLectern(['build', hall.dir, '--data', hall.data, '--out', out]);
    const built = readFileSync(join(out, 'one/index.html'), 'utf8').match(/took part/g) ?? [];
    hall = await startClass({ dir: hall.dir, data: hall.data });
    const results = (await hall.api('GET', '/api/published')).one?.results ?? [];
    await hall.stop();
    expect(built).toHaveLength(results.length);
    return results.map(({ title }) => title);
  }
  const oneMoved = { 'slides/one.mdx': open(sun), 'slides/two.mdx': heldBack(grass) };
  expect(await titlesShown(oneMoved)).toEqual(['Quick check', 'Sun']);
  const noneMoved = {
    'slides/one.mdx': open(sky, sun, grass).replaceAll('Pink', 'Purple'),
    'slides/two.mdx': heldBack(grass.replace('Grass', 'Moss')),
  };
  expect(await titlesShown(noneMoved)).toEqual(['Quick check', 'Sun', 'Grass']);
  const renumbered = { 'slides/one.mdx': '# Fish', 'slides/two.mdx': heldBack(sky, grass) };
  expect(await titlesShown(renumbered)).toEqual([]);
});

test('a deleted class’s results leave a tallies.json that its server does not keep up to date', async () => {
  const hall = await startClass();
  const presenter = await joinAsPresenter(hall);
  const classPath = `/api/classes/${presenter.classInfo.value.id}`;
  await hall.api('POST', `${classPath}/end`);
  await hall.api('PUT', `${classPath}/publication`, { items: [] });
  const elsewhere = tempFolder(SMALL_COURSE);
  async function lecturesCarried() {
    await runLectern(['export', elsewhere, '--tallies', '--data', hall.data]);
    return Object.keys(JSON.parse(readFileSync(join(elsewhere, 'tallies.json'), 'utf8')).published);
  }
  expect(await lecturesCarried()).toHaveLength(1);
  await hall.api('DELETE', classPath);
  await hall.stop();
  expect(await lecturesCarried()).toEqual([]);
});

test('only the lecturer starts a class, and one that nobody joined is never the latest', async () => {
  const hall = await startClass();
  const deck = await openProjector(hall.links.present);
  await goToSlide(deck, 'cache');
  const presenter = await joinAsPresenter(hall);
  await expect.poll(() => presenter.stage.value.slide).toBe('cache');
  await vote(await joinAsStudent(hall), 'first', 1);
  await hall.api('POST', `/api/classes/${(await classesOf(hall))[0].id}/end`);

  await deck.reload();
  const desk = await openPage(hall.links.console);
  await deck.getByRole('button', { name: 'Start a new class' }).waitFor();
  await sees(desk, '1 student joined');
  expect(await classesOf(hall)).toHaveLength(1);

  await press(deck, 'Start a new class');
  await sees(desk, 'Slide 1 of');
  await press(desk, 'Reports');
  await sees(desk, '1 student joined');
  await expect.poll(() => slideOf(deck)).toBe('caching');
  expect((await exported(hall)).stdout).toContain('The search results,1');
  await Promise.all([deck, desk].map((page) => page.close()));
});

test('start resumes the class under way, whichever lecture it is of', async () => {
  const hall = await startClass({ files: { ...SMALL_COURSE, 'slides/two.mdx': '# Two' } });
  await hall.restart(['--lecture', 'two']);
  const { links } = hall;
  await hall.kill();
  await hall.restart();
  expect([hall.links, links.present]).toEqual([links, expect.stringContaining('/two/')]);

  // A look at another lecture does not take the place of a class that has students.
  await joinAsStudent(hall);
  await hall.restart(['--lecture', 'one']);
  await hall.restart();
  expect(hall.links).toEqual(links);
});

test('a click just after a reload goes on from where the class is', async () => {
  const hall = await startClass({ files: lectureOf('## A', '## B', '## C') });
  const deck = await openProjector(hall.links.present);
  await deck.locator('.present[data-slide="start"]').waitFor();
  const loaded = Promise.withResolvers();
  await deck.route('**/_lectern/*.js', async (route) => loaded.promise.then(() => route.continue()));
  // The deck waits only a few seconds for the room, so all that can be done before the reload is.
  const presenter = await joinAsPresenter(hall);
  await deck.reload({ waitUntil: 'domcontentloaded' });
  await presenter.command({ name: 'goto', slide: 'b', step: 0 });
  await deck.keyboard.press('PageDown');
  loaded.resolve();
  await deckReady(deck);
  await expect.poll(() => presenter.stage.value.slide).toBe('c');
  await deck.close();
});

test('the lecturer sends everyone back to the door, and puts one person out', async () => {
  const hall = await startClass();
  const [deck, desk, phone] = [
    await openProjector(hall.links.present),
    await openPage(hall.links.console),
    await openPhone(hall.links.join),
  ];
  await goToSlide(deck, 'cache');
  await phone.getByRole('radio', { name: 'The home page' }).check();
  for (let n = 0; n < 3; n++) await vote(await joinAsStudent(hall), 'first', 1);
  await sees(deck, '4 voted');

  await press(desk, 'Class');
  await confirm(desk, 'Ask everyone to join again', 'Send everyone back');
  await sees(phone, 'asked everyone to join again');
  await phone
    .getByLabel('The code on the projector')
    .fill(await deck.locator('dialog .join-code').textContent());
  await press(phone, 'Join');
  await sees(phone, 'Vote saved');
  await deck.keyboard.press('Escape');
  await sees(deck, '1 voted');

  await press(desk, 'Moderation');
  await desk.getByText('People', { exact: true }).click();
  await confirm(desk, 'Put out', 'Put out');
  await sees(phone, 'has put you out');
  await sees(deck, '0 voted');
  await Promise.all([deck, desk, phone].map((page) => page.close()));
});

test('an oversized frame closes a student’s socket on its header, and a presenter may send more', async () => {
  const hall = await startClass();
  const opened = await hall.api('POST', '/api/classes', { lecture: 'one' });
  const [pest, presenter] = [
    await enterAsStudent(hall, opened),
    await enter(hall, opened.id, { as: 'console', key: hall.key }),
  ];
  const closed = once(pest.socket, 'close');
  // The header of a masked text frame of 30 MB, and none of its body.
  pest.socket._socket.write(Buffer.from([0x81, 0xff, 0, 0, 0, 0, 0x01, 0xc9, 0xc3, 0x80]));
  await closed;
  expect(
    await presenter.act('first', 'setOpen', { open: false, padding: 'x'.repeat(200_000) }),
  ).toMatchObject({ type: 'ack' });
  presenter.socket.close();
});
