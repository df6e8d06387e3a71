import { afterEach, expect, test, vi } from 'vitest';
import { soloActivity } from '../../../tests/fixtures/console/solo-activity.ts';
import question from './activity.ts';
import widget from './widget.ts';

afterEach(() => vi.useRealTimers());

function ask(settings = {}, right = [1]) {
  return soloActivity(question, {
    settings: { options: ['a', 'b', 'c'], ...settings },
    secrets: { right, explanation: '<p>Because.</p>' },
    steps: settings.discuss ? 2 : 1,
  });
}

test('until the reveal, the class’s views depend on neither the answer nor the votes', async () => {
  async function seen(right, chosen) {
    const { join, screen, goTo } = await ask({ discuss: true }, right);
    const [voter, watcher] = [join(), join()];
    await voter.act('answer', { chosen });
    const first = [screen.view, watcher.view];
    await goTo(1);
    await voter.act('answer', { chosen });
    return [...first, screen.view, watcher.view];
  }
  expect(await seen([0], [1])).toEqual(await seen([2], [0]));
});

test('a discussion ends with both rounds', async () => {
  const { join, screen, presenter, goTo } = await ask({ discuss: true });
  const student = join();
  await student.act('answer', { chosen: [0] });
  expect(presenter.view.preview.latest.counts).toEqual([1, 0, 0]);
  await goTo(1);
  expect(student.own).toBeUndefined();
  await student.act('answer', { chosen: [1] });
  for (const step of [0, 1, 2, 1, 2]) await goTo(step);
  expect(screen.view.solution).toEqual({
    right: [1],
    explanation: '<p>Because.</p>',
    before: { total: 1, counts: [1, 0, 0] },
    latest: { total: 1, counts: [0, 1, 0] },
    standing: { total: 1, right: 1 },
    standingBefore: { total: 1, right: 0 },
  });
});

test('stepping back covers the answer, but nobody who saw it can change theirs', async () => {
  const { join, screen, goTo } = await ask();
  const [early, late] = [join(), join()];
  await early.act('answer', { chosen: [0] });
  await goTo(1);
  expect((await late.act('answer', { chosen: [2] })).ok).toBe(false);
  await goTo(0);
  expect(screen.view.solution).toBeUndefined();
  expect((await early.act('answer', { chosen: [1] })).ok).toBe(false);
  await late.act('answer', { chosen: [2] });
  await goTo(1);
  expect(screen.view.solution.latest.counts).toEqual([1, 0, 1]);
});

test('leafing through before class leaves a question as good as new', async () => {
  const { join, screen, goTo } = await ask({ discuss: true });
  for (const step of [1, 2]) await goTo(step);
  await goTo(0, 'before');
  await goTo(0);
  expect(screen.view.again).toBe(false);
  expect(screen.view.solution).toBeUndefined();
  const student = join();
  await student.act('answer', { chosen: [0] });
  expect(await student.act('answer', { chosen: [1] })).toEqual({ ok: true });
});

test('the console can ask again and reveal on any question, and a click does not undo either', async () => {
  const { join, screen, presenter, goTo } = await ask({ discuss: true });
  const student = join();
  await student.act('answer', { chosen: [0] });
  expect((await student.act('reveal')).ok).toBe(false);
  await presenter.act('askAgain');
  await student.act('answer', { chosen: [2] });
  await presenter.act('reveal');
  await goTo(1);
  expect(screen.view.solution).toMatchObject({
    before: { counts: [1, 0, 0] },
    latest: { counts: [0, 0, 1] },
  });
});

test('the rules hold the countdown, and the presenter can add time', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { join, presenter } = await ask({ seconds: 5 });
  const student = join();
  vi.setSystemTime(Date.now() + 5001);
  expect((await student.act('answer', { chosen: [1] })).message).toContain('time was up');
  await presenter.act('addTime', { seconds: 30 });
  expect(await student.act('answer', { chosen: [1] })).toEqual({ ok: true });
});

test('an answer names real options, each once, and only one unless there are several', async () => {
  const single = (await ask()).join();
  for (const chosen of [[], [0, 1], [3], [-1]])
    expect((await single.act('answer', { chosen })).ok).toBe(false);
  const { join, presenter } = await ask({ several: true }, [0, 1]);
  await join().act('answer', { chosen: [0, 0, 1] });
  expect(presenter.view.preview.latest).toEqual({ total: 1, counts: [1, 1, 0] });
});

test('a question with no right answer is the author’s error', () => {
  const content = { items: ['a', 'b'].map((text) => ({ text, checked: false })), html: '' };
  const fail = (cause) => {
    throw new Error(cause);
  };
  expect(() => widget.settings({}, { content, fail })).toThrow('no right answer');
});

test.each([false, true])(
  'a question that was skipped is entered unrevealed from behind (discuss: %s)',
  async (discuss) => {
    const { screen, goTo } = await ask({ discuss });
    await goTo(0, 'after');
    await goTo(discuss ? 2 : 1);
    expect([screen.link.stage.value.step, screen.view.solution]).toEqual([0, undefined]);
  },
);

test('a question that was revealed is entered revealed from behind', async () => {
  const { screen, goTo } = await ask();
  for (const [step, slide] of [[1], [0, 'after'], [1]]) await goTo(step, slide);
  expect(screen.view.solution.right).toEqual([1]);
});

test('a student cannot look up the answer to a question that was only leafed past', async () => {
  const { join, goTo } = await ask();
  const look = ({ link }) => (link.watch('activity:it'), link.activity('it').value.view);
  const early = join();
  for (const [step, slide] of [[1], [0, 'before']]) await goTo(step, slide);
  expect(look(early)).not.toHaveProperty('solution');
  for (const [step, slide] of [[0], [1], [0, 'after']]) await goTo(step, slide);
  expect(look(join())).not.toHaveProperty('solution');
});
