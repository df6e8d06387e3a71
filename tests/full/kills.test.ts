import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { isRunning } from '../fixtures/spike/project.ts';
import { joinAsPresenter, joinAsStudent, startClass, until } from '../support/index.ts';

const STUDENTS = 40;
const KILLS = 20;
/** Keeps each student below the room's rate limit. */
const PAUSE_MS = 60;

// A changed vote would hide a lost one. A sum shows both an action that was lost and one counted twice.
const files = {
  'slides/one.mdx': '# Taps\n\n<Taps id="taps" />\n',
  'demos/taps/Screen.tsx': 'export default () => <p>Taps</p>;',
  'demos/taps/activity.ts': `
    import { defineActivity } from 'lectern/activity';
    import * as z from 'zod/mini';
    const sum = ({ people }) => [...people.values()].reduce((a, b) => a + b, 0);
    export default defineActivity({
      settings: z.object({}),
      state: z.object({}),
      mine: z.int(),
      actions: { tap: { by: 'student', input: z.object({}), apply: ({ mine = 0 }) => ({ mine: mine + 1 }) } },
      views: { student: sum, screen: sum, presenter: sum },
    });`,
};

test(`${KILLS} kills in mid-storm lose no acknowledged action, and count none twice`, async () => {
  const hall = await startClass({ files });
  const { links } = hall;
  const presenter = await joinAsPresenter(hall, 'taps');
  const students = await Promise.all(Array.from({ length: STUDENTS }, () => joinAsStudent(hall)));

  let acknowledged = 0;
  let storming = true;
  const storm = students.map(async (student) => {
    await until(() => student.activity('taps').value);
    let mine = 0;
    while (storming) {
      expect(await student.act('taps', 'tap', {})).toEqual({ ok: true });
      mine += 1;
      acknowledged += 1;
      await sleep(PAUSE_MS);
    }
    return mine;
  });

  try {
    for (let kill = 0; kill < KILLS; kill++) {
      const target = acknowledged + STUDENTS * 3;
      await expect.poll(() => acknowledged, { timeout: 60_000, interval: 7 }).toBeGreaterThan(target);
      const { pid, workerdPid } = hall.record();
      // In turn: workerd alone, its parent alone, and both at once.
      if (kill % 3 !== 1) process.kill(workerdPid, 'SIGKILL');
      if (kill % 3 === 0) {
        await expect.poll(() => hall.record().workerdPid).not.toBe(workerdPid);
        expect(hall.record().pid).toBe(pid);
      } else {
        await hall.kill();
        await hall.restart();
      }
      expect(isRunning(workerdPid)).toBe(false);
    }
  } finally {
    storming = false;
  }

  const counts = await Promise.all(storm);
  expect(hall.links).toEqual(links);
  await expect.poll(() => students.map((student) => student.activity('taps').value.own)).toEqual(counts);
  await expect.poll(() => presenter.activity('taps').value.view).toBe(acknowledged);
});
