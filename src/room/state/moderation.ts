import type { ItemStatus } from '../activity.ts';
import type { Failure } from '../api/types.ts';
import type { Verdict } from '../protocol/payloads.ts';
import { failure, MUTED, NO_STUDENT } from '../protocol/failures.ts';
import type { ClassState } from './class-state.ts';
import { LIMITS } from '../limits.ts';
import { PRESENTER_NAME, tidyName, visible } from './names.ts';
import type { Student } from './students.ts';
import type { StoredItem, StoredRound } from './round.ts';
import type { ActivityInstance } from './activity-instance.ts';

const NO_ITEM = failure('unknown', 'That is no longer there.');
const CHANGED = failure('changed', 'Its author has changed it since. Read it again.');

const approvesUnread = ({ status, text }: Verdict, present: string | undefined): boolean =>
  status === 'shown' && text !== undefined && text !== present;

export function rename(
  classState: ClassState,
  student: Student,
  typed: string,
  now: number,
): Failure | undefined {
  if (student.muted) return MUTED;
  const text = tidyName(typed);
  if (!text || [...text].length > LIMITS.nameLength) {
    return failure('invalid', `A name needs from 1 to ${LIMITS.nameLength} characters.`);
  }
  const posing = visible(text).toLowerCase().includes(PRESENTER_NAME.toLowerCase());
  const turnedDown = student.chosen?.status === 'hidden' && student.chosen.text === text;
  const held = text !== student.name && (posing || turnedDown || classState.needsApproval(text));
  student.chosen = { text, at: now, status: 'held' };
  setNameStatus(classState, student, held ? 'held' : 'shown');
  return undefined;
}

export function moderateName(classState: ClassState, verdict: Verdict): Failure | undefined {
  const student = classState.students.byId.get(verdict.id);
  if (!student) return NO_STUDENT;
  if (approvesUnread(verdict, student.chosen?.text)) return CHANGED;
  setNameStatus(classState, student, verdict.status);
  return undefined;
}

function setNameStatus(classState: ClassState, student: Student, status: ItemStatus): void {
  if (student.chosen) {
    student.chosen.status = status;
    if (status !== 'held') student.name = status === 'shown' ? student.chosen.text : student.given;
  }
  classState.students.save(student);
  classState.changes.mark('people');
  classState.changes.moderated();
  for (const { instance, round, item } of itemsBy(classState, student.id)) {
    if (status === 'hidden' && item.name !== student.name) round.noteRemoval();
    item.name = student.name;
    instance.itemChanged(student.id);
  }
}

export function moderateItem(
  classState: ClassState,
  instance: ActivityInstance,
  verdict: Verdict,
): Failure | undefined {
  const { id, status } = verdict;
  const { textOf, keyOf } = instance.rules;
  const round = instance.rounds.find(({ allItems }) => allItems.has(id));
  const item = round?.allItems.get(id);
  if (!round || !item) return NO_ITEM;
  if (approvesUnread(verdict, textOf?.(item.value))) return CHANGED;
  instance.setStatus(round, item, status);
  if (!keyOf) return undefined;

  const key = keyOf(item.value);
  for (const each of instance.rounds.filter(({ row }) => row.kind === round.row.kind)) {
    const wasHidden = setKeyHidden(each, key, status === 'hidden');
    for (const copy of each.allItems.values()) {
      if (copy.status === status || keyOf(copy.value) !== key) continue;
      // An approval covers the words that the lecturer read, whoever else has written them.
      const isApproved = copy.status === 'held' && textOf?.(copy.value) === textOf?.(item.value);
      const mayShow = (wasHidden || isApproved) && !classState.students.byId.get(copy.by)?.muted;
      if (status === 'hidden' || mayShow) instance.setStatus(each, copy, status);
    }
  }
  return undefined;
}

/** Returns whether the key was hidden before. */
function setKeyHidden(round: StoredRound, key: string, hidden: boolean): boolean {
  const keys = round.row.hiddenKeys ?? [];
  const wasHidden = keys.includes(key);
  if (hidden !== wasHidden) {
    round.row.hiddenKeys = hidden ? [...keys, key] : keys.filter((other) => other !== key);
    round.save();
  }
  return wasHidden;
}

export function hideLatest(classState: ClassState, instance: ActivityInstance): Failure | undefined {
  const id = [...instance.current.items.keys()].at(-1);
  if (!id) return failure('unknown', 'There is nothing to hide.');
  return moderateItem(classState, instance, { id, status: 'hidden' });
}

/** A muted student can still vote. What they wrote stays hidden when they are unmuted. */
export function mute(classState: ClassState, id: string, on: boolean): Failure | undefined {
  const student = classState.students.byId.get(id);
  if (!student) return NO_STUDENT;
  student.muted = on;
  classState.students.save(student);
  classState.changes.moderated();
  if (!on) return undefined;
  setNameStatus(classState, student, 'hidden');
  for (const { instance, round, item } of itemsBy(classState, id)) {
    if (instance.rules.textOf) instance.setStatus(round, item, 'hidden');
  }
  // An activity that has left the lecture still has its rounds in the report.
  for (const [activity, rounds] of classState.rounds) {
    if (classState.instances.has(activity)) continue;
    for (const round of rounds) {
      for (const item of round.itemsBy(id)) round.change(item, item.value, 'hidden');
    }
  }
  return undefined;
}

export function muteAuthor(
  classState: ClassState,
  instance: ActivityInstance,
  id: string,
): Failure | undefined {
  const item = instance.current.allItems.get(id);
  return item ? mute(classState, item.by, true) : NO_ITEM;
}

function itemsBy(
  classState: ClassState,
  person: string,
): { instance: ActivityInstance; round: StoredRound; item: StoredItem }[] {
  return [...classState.instances.values()].flatMap((instance) =>
    instance.rounds.flatMap((round) => round.itemsBy(person).map((item) => ({ instance, round, item }))),
  );
}
