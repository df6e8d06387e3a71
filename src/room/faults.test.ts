import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { classroom, pass, useFakeTime } from '../../tests/fixtures/room/classroom.ts';

useFakeTime();

const student = fc.nat(3);
const event = fc.oneof(
  { weight: 6, arbitrary: fc.record({ is: fc.constantFrom('vote', 'post'), student, option: fc.nat(2) }) },
  { weight: 6, arbitrary: fc.record({ is: fc.constant('send'), student, pick: fc.nat() }) },
  {
    weight: 3,
    arbitrary: fc.record({ is: fc.constantFrom('repeat', 'reconnect'), student, pick: fc.nat() }),
  },
  { weight: 4, arbitrary: fc.record({ is: fc.constant('wait'), time: fc.constantFrom(1, 9, 11, 60, 800) }) },
  {
    weight: 3,
    arbitrary: fc.record({ is: fc.constantFrom('reset', 'hibernate', 'restart', 'fail', 'mend') }),
  },
);

/** Plays the events, lets every student send what is still unanswered, and returns who was told what. */
async function play(events) {
  const hall = classroom();
  let lecturer = await hall.join('console');
  await lecturer.goto('poll');
  const students = [0, 1, 2, 3].map((n) => ({ name: `student ${n}`, sockets: [], unsent: [], sent: [] }));
  const heard = (one) => one.sockets.flatMap((socket) => socket.heard);
  const answered = (one, { id }) => heard(one).some((message) => message.id === id);
  let made = 0;

  /** Like a page, a student on a new socket first repeats what has had no answer. */
  function socketOf(one) {
    if (one.sockets.length === 0 || one.sockets.at(-1).closed) {
      one.sockets.push(hall.connect(one.name, { watch: ['activity:wall'] }));
      for (const action of one.sent) if (!answered(one, action)) one.sockets.at(-1).send(action);
    }
    return one.sockets.at(-1);
  }

  for (const { is, student, option, pick, time } of events) {
    const one = students[student];
    if (lecturer.closed) lecturer = hall.connect('console', { watch: ['activity:wall'] });
    if (is === 'vote' || is === 'post') {
      const id = `action ${made++}`;
      const round =
        heard(one).findLast(({ type, activity }) => type === 'view' && activity === 'poll')?.round ?? 1;
      const what =
        is === 'vote' ? { activity: 'poll', round, input: option } : { activity: 'wall', input: id };
      one.unsent.push({ type: 'act', id, action: is, ...what });
    } else if (is === 'send' && one.unsent.length > 0) {
      const socket = socketOf(one);
      one.sent.push(...one.unsent.splice(pick % one.unsent.length, 1));
      socket.send(one.sent.at(-1));
    } else if (is === 'repeat' && one.sent.length > 0) socketOf(one).send(one.sent[pick % one.sent.length]);
    else if (is === 'reconnect') socketOf(one).leave();
    else if (is === 'wait') await pass(time);
    else if (is === 'fail' || is === 'mend') hall.disk.failing = is === 'fail';
    else if (is === 'restart') hall.restart();
    else if (is === 'hibernate' && !hall.disk.failing) await hall.hibernate();
    else if (is === 'reset') {
      const round = lecturer.last('view', 'poll')?.round ?? 1;
      lecturer.send({
        type: 'command',
        id: `reset ${made++}`,
        command: { name: 'reset', activity: 'poll', round },
      });
    }
  }

  hall.disk.failing = false;
  await pass();
  const phones = students.map(socketOf);
  if (lecturer.closed) lecturer = await hall.join('console');
  await pass();
  for (const one of students) expect(one.sent.filter((action) => !answered(one, action))).toEqual([]);
  const acknowledged = students.map((one) =>
    one.sent.filter(({ id }) => heard(one).some((message) => message.id === id && message.type === 'ack')),
  );
  return { hall, lecturer, phones, acknowledged };
}

test('every view agrees with what was acknowledged, whatever goes wrong', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const property = fc.property(
    fc.array(event, { minLength: 20, maxLength: 90, size: 'max' }),
    async (events) => {
      const { hall, lecturer, phones, acknowledged } = await play(events);
      const votesIn = (round) => acknowledged.map((own) => own.findLast((one) => one.round === round)?.input);
      const tally = (round) =>
        [0, 1, 2].map((option) => votesIn(round).filter((one) => one === option).length);
      const counts = ({ rows }) => rows.map(({ count }) => count);
      const posts = acknowledged.flat().filter(({ action }) => action === 'post');
      const { round } = lecturer.last('view', 'poll');

      for (const client of [lecturer, ...phones]) {
        expect(client.last('view', 'poll').round).toBe(round);
        expect(counts(client.view('poll'))).toEqual(tally(round));
        expect(
          client
            .view('wall')
            .map(({ text }) => text)
            .sort(),
        ).toEqual(posts.map(({ id }) => id).sort());
        expect(client.last('count').count).toBe(4);
      }
      expect(phones.map((phone) => phone.own('poll'))).toEqual(votesIn(round));

      hall.restart();
      const { results } = await hall.call('report');
      for (let past = 1; past <= round; past++) {
        const stored = results.find((one) => one.activity === 'poll' && one.round === past);
        expect(stored ? counts(stored) : [0, 0, 0]).toEqual(tally(past));
      }
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 150 });
});

// The fixture is never made again. A later version adds its own beside it.
const storedByVersion1 = () =>
  Object.entries(
    JSON.parse(readFileSync(new URL('../../tests/fixtures/room/class-v1.json', import.meta.url), 'utf8')),
  ).map(([key, row]) => [key, JSON.stringify(row)]);

test('a class stored by version 1 opens whole', async () => {
  const hall = classroom(storedByVersion1());
  const ann = await hall.join('ann', { code: undefined, watch: ['activity:wall', 'activity:poll'] });
  expect(ann.last('me').me).toMatchObject({ name: 'Ann', lostOn: 'poll' });
  expect(ann.last('stage').stage).toMatchObject({ slide: 'quiz', step: 1, popup: { title: 'Lunch?' } });
  expect([ann.own('poll'), ann.own('wall')]).toEqual([2, ['Hello: shown', 'rude: held']]);
  expect(await ann.act('poll', 'vote', 0, { id: 'first vote', round: 1 })).toBe('ack');
  const { results, joined } = await hall.call('report');
  expect([joined, results.map(({ rows }) => rows.map(({ count }) => count))]).toEqual([
    2,
    [[1, 1, 0], [0, 0, 1], [0, 1, 0], [1]],
  ]);
});

test('a class stored by a newer version is left alone', () => {
  const rows = storedByVersion1().map(([key, text]) => [key, text.replace('"version":1', '"version":99')]);
  expect(() => classroom(rows)).toThrow('newer Lectern');
});
