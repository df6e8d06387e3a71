import { setTimeout as sleep } from 'node:timers/promises';
import { type Access, classesUnderWay, fetchLecture, openClass } from './api.ts';
import { type SimulatedStudent, simulateStudent, type StudentOptions } from './student.ts';

/** Students arrive one by one, as they do once the code is on the projector. */
const ARRIVAL_GAP_MS = 10;
const LOOK_AGAIN_MS = 1000;

export interface Rehearsal extends Pick<StudentOptions, 'activities' | 'rehearsals'> {
  access: Access;
  students: number;
}

async function fill(
  { access, students, ...widgets }: Rehearsal,
  lecture: string,
): Promise<SimulatedStudent[]> {
  const { code } = await openClass(access, lecture);
  const { standing } = await fetchLecture(access, lecture);
  console.error(`Simulated students are joining: ${students}.`);
  const present: SimulatedStudent[] = [];
  while (present.length < students) {
    present.push(simulateStudent({ origin: access.origin, code, standing, ...widgets }));
    await sleep(ARRIVAL_GAP_MS);
  }
  return present;
}

/** Fills the class under way with simulated students and, once it has ended, the next one. */
export async function rehearse(rehearsal: Rehearsal): Promise<never> {
  const { access } = rehearsal;
  let filled: string | undefined;
  let present: SimulatedStudent[] = [];

  async function look(): Promise<void> {
    const underWay = await classesUnderWay(access);
    const [newest] = underWay;
    if (!newest || underWay.some(({ id }) => id === filled)) return;
    for (const student of present) student.leave();
    present = await fill(rehearsal, newest.lecture);
    filled = newest.id;
  }

  for (;;) {
    // A room that is restarting does not answer, and is asked again.
    await look().catch(() => undefined);
    await sleep(LOOK_AGAIN_MS);
  }
}
