import { expect, test } from 'vitest';
import { soloActivity } from '../../../tests/fixtures/console/solo-activity.ts';
import { classroom, pass, useFakeTime } from '../../../tests/fixtures/room/classroom.ts';
import timer from './activity.ts';
import { inDigits, inWords, statusOf, timeLeft } from './clock.ts';

useFakeTime();

const reading = (clock) => clock && `${inDigits(timeLeft(clock, Date.now()))} ${statusOf(clock, Date.now())}`;

async function exercise() {
  const room = await soloActivity(timer, { settings: { seconds: 300 }, steps: 1 });
  const student = room.join();
  return { ...room, student, shows: () => reading(student.view) };
}

test('the clicker starts it, and only a presenter can pause it, add a minute or reset it', async () => {
  const { goTo, presenter, student, shows } = await exercise();
  await pass(5000);
  expect(shows()).toBe('5:00 ready');
  await goTo(1);
  await pass(30_000);
  expect((await student.act('pause')).reason).toBe('forbidden');
  for (const action of ['pause', 'pause', 'addMinute']) await presenter.act(action);
  await pass(60_000);
  expect(shows()).toBe('5:30 paused');
  await presenter.act('start');
  await pass(10_000);
  await presenter.act('start');
  expect(shows()).toBe('5:20 running');
  await presenter.act('reset');
  expect(shows()).toBe('5:00 ready');
});

test('a click back undoes a start at once, but a later look at another slide leaves it running', async () => {
  const { goTo, shows } = await exercise();
  await goTo(1);
  await pass(2000);
  await goTo(0);
  expect(shows()).toBe('5:00 ready');
  await goTo(1);
  await pass(60_000);
  for (const [step, slide] of [[0], [0, 'before'], [0], [1]]) await goTo(step, slide);
  expect(shows()).toBe('4:00 running');
});

test('leafing back does not start it, and one that ran out is ready when the class comes again', async () => {
  const { goTo, presenter, shows } = await exercise();
  await goTo(0, 'after');
  await goTo(1);
  expect(shows()).toBe('5:00 ready');
  await presenter.act('start');
  await pass(900_000);
  expect(shows()).toBe('0:00 over');
  await presenter.act('addMinute');
  expect(shows()).toBe('1:00 running');
  await pass(60_000);
  await goTo(0, 'before');
  await goTo(0);
  expect(shows()).toBe('5:00 ready');
});

function lectureOf(id) {
  const slide = { title: '', html: '', notes: '', text: '', steps: 1 };
  const tag = { id: `${id}:timer`, kind: 'timer', settings: { seconds: 300 }, firstStep: 0, steps: 1 };
  const slides = [
    { ...slide, id, prompt: 'In pairs', widgets: [tag] },
    { ...slide, id: 'end', widgets: [] },
  ];
  return {
    id: 'one',
    slides,
    standing: [],
    layers: [{ id: ':timer', kind: 'timer', settings: {} }],
    secrets: {},
  };
}

test('it runs on through a restart, though its slide was retitled', async () => {
  const hall = classroom();
  hall.restart(lectureOf('exercise'), { timer });
  await (await hall.join('deck')).goto('exercise', 1);
  await pass(58_000);
  hall.restart(lectureOf('task'), { timer });
  expect(reading((await hall.join('ann')).view('task:timer'))).toBe('4:00 running');
});

test('the console’s stays from slide to slide, and goes at the first click after it has run out', async () => {
  const hall = classroom();
  hall.restart(lectureOf('exercise'), { timer });
  const [lecturer, ann] = [
    await hall.join('console'),
    await hall.join('ann', { watch: ['activity::timer'] }),
  ];
  await lecturer.act(':timer', 'countDown', { seconds: 60 });
  await lecturer.goto('end');
  expect([ann.last('stage').stage.layers, reading(ann.view(':timer'))]).toEqual([
    { timer: [] },
    '0:58 running',
  ]);
  await pass(60_000);
  await lecturer.goto('end', 1);
  expect([ann.last('stage').stage.layers, ann.view(':timer')]).toEqual([undefined, null]);
});

test('times read as people say them', () => {
  expect([1, 59_001, 5_400_000].map(inDigits)).toEqual(['0:01', '1:00', '1:30:00']);
  expect([1, 60, 150].map(inWords)).toEqual(['1 second', '1 minute', '2 minutes 30 seconds']);
});
