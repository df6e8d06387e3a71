import { beforeEach, describe, expect, test, vi } from 'vitest';
import { courseWith } from '../../../tests/fixtures/credit.ts';
import { LECTURE } from '../../../tests/fixtures/credit-lecture.ts';
import { pass, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import { server } from '../../../tests/fixtures/room/directory.ts';
import { LIMITS, TIMES } from '../limits.ts';

useFakeTime();

const course = await courseWith();
const ROSTER = [...'BCD'].map((letter, n) => ({
  id: `00${n + 1}`,
  name: `Student ${n + 1}`,
  passcode: letter.repeat(8),
}));
let hall, lecturer;

const setRoster = (students) => hall.ask('PUT /api/roster', { students });
const passOf = async (n) => (await hall.ask('POST /api/passcode', ROSTER[n - 1])).pass;
const signIn = async (n, browser = `phone ${n}`, more = {}) =>
  hall.join(browser, { pass: await passOf(n), ...more });
const credit = () => hall.ask('GET /api/classes/ID/credit');
const choose = (student, activity, option) => student.act(activity, 'answer', { chosen: [option] });
const whyOut = (client) => client.last('bye')?.reason;

beforeEach(async () => {
  hall = server(course);
  await hall.open();
  await setRoster(ROSTER);
  lecturer = await hall.join('console');
});

describe('admission', () => {
  test('needs the code and a pass, in this class and the next, and a passcode is no pass', async () => {
    expect(whyOut(await hall.join('stranger'))).toBe('passcode');
    expect(whyOut(await hall.join('stranger', { pass: ROSTER[0].passcode }))).toBe('passcode');
    expect(whyOut(await signIn(1, 'phone', { code: 'WRONG' }))).toBe('wrong-code');
    await hall.ask('POST /api/classes/ID/end');
    hall.restart();
    await hall.open();
    expect(whyOut(await hall.join('stranger'))).toBe('passcode');
    const { pass: given } = await hall.ask('POST /api/passcode', { passcode: ' bbbb-bbbb ' });
    expect((await hall.join('phone', { pass: given })).last('me').me.recorded.as).toBe('Student 1');
  });

  test('gives a student one vote and one seat, on any device, even once the class is locked', async () => {
    await lecturer.goto('share');
    const phone = await signIn(1);
    await phone.act('share', 'vote', { option: 0 });
    await lecturer.command('lock', { on: true });
    const laptop = await signIn(1, 'laptop');
    expect(laptop.own('share')).toBe(0);
    await laptop.act('share', 'vote', { option: 1 });
    expect([phone.own('share'), lecturer.view('share').total]).toEqual([1, 1]);
    expect([lecturer.last('count').count, lecturer.last('desk').desk.joined]).toEqual([1, 1]);
    expect(whyOut(await signIn(2))).toBe('locked');
  });

  test('keeps out someone who was put out, on every device, and stops one passcode making a crowd', async () => {
    await lecturer.command('putOut', { person: (await signIn(1)).last('me').me.id, on: true });
    expect(whyOut(await signIn(1, 'laptop'))).toBe('put-out');
    for (let n = 0; n < LIMITS.browsersEach; n++) (await signIn(2, `browser ${n}`)).leave();
    expect([whyOut(await signIn(2, 'one more')), whyOut(await signIn(2, 'browser 0'))]).toEqual([
      'full',
      undefined,
    ]);
  });

  test('slows wrong passcodes together with wrong codes, and still lets a right one in', async () => {
    for (let n = 0; n < LIMITS.wrongCodes.burst; n++) await hall.send('POST /api/join', { code: 'AAAAAA' });
    const answered = vi.fn();
    const guesses = Array.from({ length: 20 }, () =>
      hall.send('POST /api/passcode', { passcode: 'ZZZZZZZZ' }),
    );
    const tries = [...guesses, hall.send('POST /api/passcode', ROSTER[0])];
    for (const one of tries) void one.then(answered);
    await vi.waitUntil(() => vi.getTimerCount() + answered.mock.calls.length >= tries.length, {
      interval: 0,
      timeout: 20_000,
    });
    await pass(TIMES.longestGuessDelay - 1);
    expect(answered.mock.calls.length).toBeLessThan(5);
    await pass(1);
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([...guesses.map(() => 404), 200]);
  });

  test('ends at once for a dropped student or an old passcode, and for nobody else', async () => {
    await lecturer.goto('share');
    const [one, two, three, old] = [await signIn(1), await signIn(2), await signIn(3), await passOf(2)];
    await one.act('share', 'vote', { option: 0 });
    await setRoster([{ ...ROSTER[0], dropped: true }, { ...ROSTER[1], passcode: 'FFFFFFFF' }, ROSTER[2]]);
    expect([one.closed, two.closed, three.closed]).toEqual([1012, 1012, undefined]);
    expect([await passOf(1), whyOut(await hall.join('phone 2', { pass: old }))]).toEqual([
      undefined,
      'passcode',
    ]);
    expect((await credit()).students.at(-1)).toMatchObject({
      id: '001',
      enrolled: false,
      answers: [{ text: '1/2' }],
    });

    await setRoster(ROSTER);
    expect((await signIn(1)).own('share')).toBe(0);
  });

  test('can be opened to guests, who stay anonymous, and reading the list again leaves it so', async () => {
    await lecturer.command('rosterOnly', { on: false });
    await setRoster(ROSTER);
    await lecturer.goto('share');
    const guest = await signIn(1, 'guest');
    await guest.act('share', 'vote', { option: 0 });
    expect(guest.last('me').me.recorded).toBeUndefined();
    expect((await credit()).students.filter(({ attended }) => attended)).toEqual([]);

    await lecturer.command('rosterOnly', { on: true });
    const { code } = await hall.ask('POST /api/classes/ID/code', { rejoin: true });
    expect(whyOut(await hall.join('guest', { code }))).toBe('passcode');
    await setRoster([]);
    expect(whyOut(await hall.join('guest', { code }))).toBeUndefined();
    expect(await lecturer.command('rosterOnly', { on: true })).toBe('invalid');
  });
});

describe('credit', () => {
  async function hold() {
    const [one, two] = [await signIn(1), await signIn(2)];
    await lecturer.goto('status');
    await choose(one, 'status', 0);
    await choose(two, 'status', 1);
    await lecturer.goto('status', 1);
    await choose(one, 'status', 1);
    await lecturer.goto('status', 2);
    await lecturer.goto('header');
    await one.act('header', 'answer', { text: 'Vary' });
    await lecturer.goto('header', 1);
    await lecturer.goto('safe');
    await choose(two, 'safe', 1);
    return [one, two];
  }

  test('is each student’s last answer, marked only if the class saw it revealed', async () => {
    await hold();
    const { questions, students } = await credit();
    expect(questions.map(({ title, scored }) => [title, scored])).toEqual([
      ['Status', true],
      ['Header', true],
      ['Safe', false],
    ]);
    const right = { text: 'No body', right: true };
    expect(students.map(({ id, attended, answers }) => [id, attended, answers])).toEqual([
      ['001', true, [right, { text: 'Vary', right: false }, null]],
      ['002', true, [right, null, { text: 'GET' }]],
      ['003', false, [null, null, null]],
    ]);
  });

  test('is not lost to a reset that was never revealed', async () => {
    const [one] = await hold();
    await lecturer.goto('status');
    await lecturer.command('reset', { activity: 'status', round: 2 });
    await choose(one, 'status', 0);
    const { questions, students } = await credit();
    expect([questions.length, students[0].answers[0].right]).toEqual([3, true]);
  });

  test('goes by the right answer as it was corrected, and counts the question once', async () => {
    await hold();
    hall.restart(await courseWith(LECTURE.replace('answer="ETag"', 'answer="Vary"')));
    lecturer = await hall.join('console');
    await lecturer.goto('header');
    await (await signIn(2)).act('header', 'answer', { text: 'ETag' });
    await lecturer.goto('header', 1);
    const { questions, students } = await credit();
    expect(questions).toHaveLength(3);
    expect(students.map(({ answers }) => answers[1]?.right)).toEqual([true, false, undefined]);
  });

  test('of an ended class depends on nothing in the course, or on the roster', async () => {
    await hold();
    await hall.ask('POST /api/classes/ID/end');
    const before = await credit();
    await setRoster([]);
    hall.restart({ lecture: { ...course.lecture, slides: [] }, activities: {} });
    expect(await credit()).toEqual(before);
  });

  test('leaves the report a score for each round, and what discussion changed', async () => {
    await hold();
    const { results } = await hall.ask('GET /api/classes/ID');
    expect(results.slice(0, 2).map(({ score }) => score)).toEqual([
      { answered: 2, right: 1 },
      // The other student did not answer again, and stays right.
      { answered: 2, right: 2, turned: { right: 1, wrong: 0 } },
    ]);
  });

  test('reaches no report, publication or screen, and no other student', async () => {
    const screen = await hall.join('screen');
    const [, two] = await hold();
    await hall.ask('PUT /api/classes/ID/publication');
    const routes = ['classes', 'classes/ID', 'classes/ID/members', 'shared', 'published', 'live'];
    const seen = [screen.frames, lecturer.frames, two.frames];
    for (const route of routes) seen.push(await hall.ask(`GET /api/${route}`));
    expect(JSON.stringify(seen)).toContain('No body');
    expect(JSON.stringify(seen)).not.toMatch(/Student [13]|\\?"00[123]\\?"|BBBBBBBB|"marks/);
  });
});

describe('what a student writes, upvotes or is lost on', () => {
  let one, alias, post;

  beforeEach(async () => {
    one = await signIn(1);
    await lecturer.goto('header');
    await one.act('header', 'answer', { text: 'Vary' });
    await lecturer.goto('words');
    await one.act('words', 'add', { text: 'muddle' });
    await one.act('board', 'post', { text: 'Too fast' });
    post = lecturer.last('desk').desk.recent.find(({ text }) => text === 'Too fast');
    alias = post.person;
    await one.act('board', 'upvote', { id: post.id, on: true });
    await one.command('lost', { slide: 'words', lost: true });
  });

  test('is theirs on their own phone, and is counted', async () => {
    expect(one.own('board')).toMatchObject({ upvoted: [post.id], posts: [{ text: 'Too fast' }] });
    expect(one.last('me').me).toMatchObject({ lostOn: 'words', recorded: { alias: post.name } });
    hall.restart();
    expect((await signIn(1)).own('words')).toMatchObject([{ text: 'muddle' }]);
    expect(await hall.ask('GET /api/classes/ID')).toMatchObject({ joined: 1, lost: [{ count: 1 }] });
  });

  test('shares no id or name with their answers, their presence or their credit, in any row either', async () => {
    const { id, name } = one.last('me').me;
    const members = await hall.ask('GET /api/classes/ID/members');
    const recorded = JSON.stringify([await credit(), members, lecturer.last('names')]);
    for (const trace of [alias, post.name, 'Too fast', 'muddle', 'lost'])
      expect(recorded).not.toContain(trace);

    const rows = [...hall.stored.get(hall.opened.id).values()];
    const anonymous = rows.filter((row) => row.includes(alias)).join();
    for (const trace of ['Too fast', 'muddle', '"lost":["words"]', `"mine":["${post.id}"]`])
      expect(anonymous).toContain(trace);
    for (const trace of [id, name, '"001"', 'Vary']) expect(anonymous).not.toContain(trace);
  });

  test('is not shown to someone else who has their passcode', async () => {
    const snoop = await signIn(1, 'the lecturer’s phone');
    const { lostOn, recorded } = snoop.last('me').me;
    expect([snoop.own('board'), snoop.own('words'), lostOn]).toEqual([
      { upvoted: [], posts: [] },
      [],
      undefined,
    ]);
    expect([snoop.last('review').review.lost, recorded.alias === post.name]).toEqual([[], false]);
  });

  test('cannot be traced by muting its author, or by removing a student and seeing what goes', async () => {
    const before = await credit();
    expect(await lecturer.command('putOut', { person: alias, on: true })).toBe('invalid');
    await lecturer.command('mute', { person: alias, on: true });
    expect([await credit(), await one.act('board', 'post', { text: 'Again' })]).toEqual([before, 'muted']);

    const two = await signIn(2);
    await two.act('board', 'post', { text: 'Still here' });
    await two.command('lost', { slide: 'words', lost: true });
    await lecturer.command('putOut', { person: two.last('me').me.id, on: true });
    await setRoster([]);
    expect([lecturer.view('board').posts, lecturer.last('desk').desk.lost]).toMatchObject([
      [{ text: 'Still here' }],
      2,
    ]);
  });
});
