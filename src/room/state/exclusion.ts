/** Putting students out of the class, and what becomes of their votes. */
import type { Failure } from '../api/types.ts';
import { failure, NO_STUDENT } from '../protocol/failures.ts';
import type { ActivityInstance } from './activity-instance.ts';
import type { ClassState } from './class-state.ts';
import { mute } from './moderation.ts';
import type { Student } from './students.ts';

const ONLY_AN_ALIAS = failure('invalid', 'Nothing says which student wrote that. Mute its author instead.');

/** Puts one person out for good, or lets them back. Either way, what they wrote stays hidden. */
export function putOut(
  classState: ClassState,
  person: string,
  on: boolean,
  now: number,
): Failure | undefined {
  const student = classState.students.byId.get(person);
  if (!student) return NO_STUDENT;
  if (student.isAlias) return ONLY_AN_ALIAS;
  if (on) exclude(classState, [student], 'barred', now);
  else readmit(classState, student);
  return mute(classState, person, on);
}

/** Everyone is out until they come back with the new code. The lock is lifted, or nobody could. */
export function askAllToRejoin(classState: ClassState, now: number): void {
  const students = [...classState.students.byId.values()].filter(({ out, isAlias }) => !out && !isAlias);
  exclude(classState, students, 'until-new-code', now);
  classState.update({ locked: false, clearedAt: now });
}

/** Whatever they had given counts again. */
export function readmit(classState: ClassState, student: Student): void {
  classState.students.setOut(student, undefined);
  for (const instance of classState.instances.values()) {
    for (const round of instance.rounds) instance.setCounted(round, student.id, true);
  }
}

/** Takes people from an activity's present round, unless that is over. */
function discount(instance: ActivityInstance, people: Iterable<string>): void {
  if (instance.revealed) return;
  for (const person of people) instance.setCounted(instance.current, person, false);
}

/** For a round that the class returns to. Those who only did not join again may have gone home, and still count. */
export function discountBarred({ students }: ClassState, instance: ActivityInstance): void {
  discount(
    instance,
    [...students.out].filter((id) => students.byId.get(id)?.out === 'barred'),
  );
}

function exclude(classState: ClassState, excluded: Student[], out: Student['out'], now: number): void {
  const { students, position, instances, lecture, changes } = classState;
  for (const student of excluded) {
    students.setOut(student, out);
    students.setHere(student.id, false, now);
    students.setLost(student, position.slide?.id ?? '', false);
    changes.putOut.add(student.id);
  }
  const standing = lecture.standing.flatMap(({ id }) => instances.get(id) ?? []);
  for (const instance of [...position.onStage, ...standing]) discount(instance, students.out);
}
