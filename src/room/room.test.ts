import { beforeEach, describe, expect, test, vi } from 'vitest';
import { classroom, pass, useFakeTime } from '../../tests/fixtures/room/classroom.ts';
import { activities, lectureWith } from '../../tests/fixtures/room/lecture.ts';

useFakeTime();

let hall, lecturer, ann;
const counts = (client, activity = 'poll') => client.view(activity).rows.map(({ count }) => count);
const vote = (id, input) => ({ type: 'act', id, activity: 'poll', round: 1, action: 'vote', input });

beforeEach(async () => {
  hall = classroom();
  lecturer = await hall.join('console');
  ann = await hall.join('ann');
});

describe('slides', () => {
  test('a change is one frame to a phone, and a step does not repeat the slide', async () => {
    const before = ann.frames.length;
    await lecturer.goto('poll');
    await lecturer.goto('poll', 9);
    const types = ann.frames.slice(before).map((frame) => JSON.parse(frame).map(({ type }) => type));
    expect(types).toEqual([['view', 'slide', 'stage'], ['stage']]);
    expect(ann.last('stage').stage).toMatchObject({ step: 1, index: 1, total: 4, upcoming: ['quiz'] });
    expect(ann.frames.join()).not.toContain('private notes');
  });

  test('students reach only what the class has seen', async () => {
    ann.send({ type: 'watch', topic: 'slide:quiz', on: true });
    ann.send({ type: 'watch', topic: 'activity:quiz', on: true });
    expect(await ann.act('quiz', 'vote', 0)).toBe('unknown');
    expect([ann.last('slide').slide.id, ann.view('quiz')]).toEqual(['start', undefined]);
    await lecturer.goto('quiz');
    await lecturer.goto('poll');
    const late = await hall.join('late', { watch: ['slide:quiz', 'slide:end'] });
    expect(late.heard.flatMap(({ slide }) => slide?.id ?? [])).toEqual(['poll', 'quiz']);
    expect(late.last('seen').slides).toEqual(['start', 'poll', 'quiz']);
    expect(await late.act('quiz', 'vote', 0)).toBe('ack');
  });

  test('`shown` runs on arrival, at the widget’s own steps, and after a reset', async () => {
    for (const step of [0, 1, 2]) await lecturer.goto('quiz', step);
    expect(ann.view('quiz')).toMatchObject({ step: 1, shown: 2 });
    await lecturer.command('reset', { activity: 'quiz', round: 1 });
    expect(ann.last('view', 'quiz')).toMatchObject({ round: 2, view: { step: 1, shown: 1 } });
    expect(await lecturer.command('reset', { activity: 'quiz', round: 1 })).toBe('round-over');
  });

  test('when an edit removes the class’s slide, it goes to the one in its place', async () => {
    await lecturer.goto('quiz', 1);
    hall.restart(lectureWith({ without: 'quiz' }));
    expect((await hall.join('ann')).last('stage').stage).toMatchObject({ slide: 'end', step: 0 });
  });

  test('a popup covers the slide until it changes, and shares no secret settings', async () => {
    const launch = (kind, settings) => lecturer.command('launch', { kind, title: 'Now', settings });
    expect(await launch('poll', { options: ['only'] })).toBe('invalid');
    expect(await launch('constructor', {})).toBe('unknown');
    await launch('quiz', { options: ['x', 'y'], answer: 'unsaid' });
    await ann.act(ann.last('stage').stage.popup.id, 'vote', 1);
    expect(ann.frames.join()).not.toContain('unsaid');
    await hall.hibernate();
    await lecturer.goto('end');
    expect(ann.last('stage').stage.popup).toBeUndefined();
    expect((await hall.call('report')).results).toMatchObject([{ title: 'Now', participants: 1 }]);
  });
});

describe('votes', () => {
  beforeEach(() => lecturer.goto('poll'));

  test('many are one write of one row each, and each gets one frame once it is stored', async () => {
    const phones = Array.from({ length: 200 }, (_, n) => hall.connect(`student ${n}`));
    await ann.act('poll', 'vote', 0);
    const [writes, frames] = [hall.disk.writes.length, phones[0].frames.length];
    for (const phone of phones) phone.send(vote('v', 1));
    await pass(11);
    expect(phones[0].frames).toHaveLength(frames);
    await pass(1);
    expect(hall.disk.writes.slice(writes).map((keys) => keys.length)).toEqual([200]);
    expect(JSON.parse(phones[0].frames[frames])).toMatchObject([{ own: 1 }, { type: 'ack' }]);
    expect(counts(lecturer)).toEqual([1, 200, 0]);
  });

  test('a stream of them is paced, faster for the screen than for phones, and leaves no timer', async () => {
    const phones = Array.from({ length: 400 }, (_, n) => hall.connect(`student ${n}`));
    await pass(2000);
    const views = (client) => client.heard.filter(({ type }) => type === 'view').length;
    const before = [views(lecturer), views(ann)];
    for (const phone of phones) {
      phone.send(vote('v', 2));
      await pass(2.5);
    }
    await pass(720);
    expect(counts(ann)).toEqual([0, 0, 400]);
    expect(views(lecturer) - before[0]).toSatisfy((count) => count >= 15 && count <= 22);
    expect(views(ann) - before[1]).toBe(3);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a large hall hears of a lone vote soon, and of a rush within the second', async () => {
    const phones = Array.from({ length: 600 }, (_, n) => hall.connect(`student ${n}`));
    await pass(2000);
    ann.send(vote('v', 0));
    await pass(100);
    expect(counts(ann)).toEqual([1, 0, 0]);
    await pass(2000);
    const before = ann.frames.length;
    for (const phone of phones) {
      phone.send(vote('v', 1));
      await pass(1.5);
    }
    expect(ann.frames).toHaveLength(before + 1);
    expect(counts(ann)[1]).toBeGreaterThan(400);
    await pass(700);
    expect(counts(ann)).toEqual([1, 600, 0]);
  });

  test('a clock that is set back does not hold up views', async () => {
    vi.setSystemTime(Date.now() - 3_600_000);
    await ann.act('poll', 'vote', 0);
    expect(counts(ann)).toEqual([1, 0, 0]);
  });

  test('an unchanged view is not sent again', async () => {
    await ann.act('poll', 'vote', 0);
    const before = lecturer.frames.length;
    await ann.act('poll', 'vote', 0);
    expect(lecturer.frames).toHaveLength(before);
  });

  test('every tab of a person, and a later one, has their vote', async () => {
    const tab = await hall.join('ann');
    await ann.act('poll', 'vote', 2);
    await lecturer.goto('end');
    const later = await hall.join('ann');
    await lecturer.goto('poll');
    expect([tab.own('poll'), later.own('poll'), lecturer.last('count').count]).toEqual([2, 2, 1]);
  });

  test('an activity that was only shown follows an edit', async () => {
    hall.restart(lectureWith({ options: ['z', 'a'] }));
    expect((await hall.join('ann')).view('poll').rows[0].label).toBe('z');
  });

  test('private slices follow the shared state, for those who took part and those who did not', async () => {
    const idle = await hall.join('idle');
    await lecturer.goto('quiz');
    await ann.act('quiz', 'vote', 1);
    await lecturer.goto('quiz', 1);
    expect([ann.own('quiz'), idle.own('quiz')]).toEqual([{ mine: 1, marked: true }, { marked: true }]);
  });

  test('only the console gets the presenter’s view and the desk', async () => {
    const others = [ann, await hall.join('deck'), await hall.join('screen')];
    await lecturer.goto('quiz');
    await ann.command('lost', { slide: 'quiz', lost: true });
    expect(lecturer.view('quiz').answer).toBe('the secret answer');
    expect(lecturer.last('desk').desk).toMatchObject({ lost: 1, answered: { quiz: 0 } });
    for (const { frames } of others) expect(frames.join()).not.toMatch(/secret answer|"desk"/);
  });
});

describe('faults', () => {
  beforeEach(async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    await lecturer.goto('poll');
  });

  test('a failed write is neither acknowledged nor shown, and its action can be sent again', async () => {
    hall.disk.failing = true;
    expect(await ann.ask(vote('v', 1))).toBeUndefined();
    expect([ann.closed, counts(lecturer), lecturer.last('count').count]).toEqual([1011, [0, 0, 0], 0]);
    hall.disk.failing = false;
    ann = await hall.join('ann');
    expect(await ann.ask(vote('v', 1))).toBe('ack');
    expect(counts(lecturer)).toEqual([0, 1, 0]);
  });

  test('a newcomer whose identity was not stored is not welcomed', async () => {
    hall.disk.failing = true;
    expect(await hall.join('new')).toMatchObject({ frames: [], closed: 1011 });
  });

  test('a room that is stopped during a write says and stores nothing more', async () => {
    lecturer.send({ type: 'command', id: 'first', command: { name: 'lock', on: true } });
    ann.send(vote('second', 1));
    hall.stop();
    const [writes, frames] = [hall.disk.writes.length, lecturer.frames.length];
    await pass();
    expect([hall.disk.writes.slice(writes), lecturer.frames.slice(frames)]).toEqual([[['class']], []]);
  });

  test('a `revealed` rule that throws keeps its secret, and fails no action that was stored', async () => {
    const quiz = { ...activities.quiz, revealed: ({ missing }) => missing.field };
    const faulty = classroom(undefined, { quiz });
    const deck = await faulty.join('deck');
    await deck.goto('quiz');
    expect([await deck.act('quiz', 'again'), deck.last('view', 'quiz').round]).toEqual(['ack', 2]);
    expect((await faulty.call('status')).revealed).toEqual([]);
  });

  test('a rule that breaks its schema, or outgrows a row, changes nothing', async () => {
    expect(await ann.act('poll', 'crash')).toBe('failed');
    expect(await ann.act('wall', 'bloat')).toBe('failed');
    await lecturer.act('wall', 'post', 'Still here');
    expect([counts(ann), ann.view('wall').length]).toEqual([[0, 0, 0], 1]);
  });
});

test('the report has attendance by the minute, and where people were lost', async () => {
  const bob = await hall.join('bob');
  for (const phone of [ann, ann, bob]) await phone.command('lost', { slide: 'start', lost: true });
  await bob.command('lost', { slide: 'start', lost: false });
  expect(ann.last('me').me.lostOn).toBe('start');
  await pass(120_000);
  bob.leave();
  await hall.hibernate();
  const { joined, attendance, lost } = await hall.call('report');
  expect([joined, attendance.map(({ count }) => count)]).toEqual([2, [2, 1]]);
  expect(lost).toEqual([{ slide: 'start', title: 'About start', count: 1 }]);
});

test('an activity may say how many took part, and a round that it calls empty is left out', async () => {
  const poll = { ...activities.poll, participants: ({ round }) => (round === 1 ? 40 : 0) };
  const counting = classroom(undefined, { poll });
  const deck = await counting.join('deck');
  for (let round = 1; round <= 2; round++) await deck.act('poll', 'again');
  expect((await counting.call('report')).results).toMatchObject([{ round: 1, participants: 40 }]);
});

test('each service’s count outlasts a restart', async () => {
  await hall.call('count', 'race', 250);
  hall.restart();
  expect([await hall.call('count', 'race', 1), await hall.call('count', 'other', 0)]).toEqual([251, 0]);
});
