import type { Actor, ItemStatus } from '../activity.ts';
import { layerId } from '../annotation.ts';
import type { Failure } from '../api/types.ts';
import { failure, FORBIDDEN, MUTED, NO_ACTIVITY, ROUND_OVER } from '../protocol/failures.ts';
import { lookUp } from '../host.ts';
import { personIn } from './aliases.ts';
import { storable } from './storage.ts';
import type { ClassState } from './class-state.ts';
import { LIMITS } from '../limits.ts';
import type { Act } from '../protocol/messages.ts';
import { randomText } from '../random.ts';
import { isReviewed } from './review.ts';
import type { StoredItem } from './round.ts';
import type { AnyChange, ActivityInstance } from './activity-instance.ts';

export interface Sender {
  id: string;
  role: Actor | 'screen' | 'assistant';
  alias?: string;
}

/** Applies an action whole, or changes nothing and says why. */
export function act(classState: ClassState, from: Sender, message: Act, now: number): Failure | undefined {
  if (from.role === 'assistant') return FORBIDDEN;
  const instance = classState.instanceFor(from, message.activity);
  if (!instance) return NO_ACTIVITY;
  const sender = { id: personIn(instance.rules, from), role: from.role };
  const action = lookUp(instance.rules.actions, message.action);
  if (!action) return failure('unknown', 'That activity has no such action.');
  if (sender.role === 'screen' || (action.by !== 'anyone' && action.by !== sender.role)) return FORBIDDEN;

  if (instance.rounds.some((round) => round.parts.get(sender.id)?.done.includes(message.id))) {
    classState.changes.slice(instance, sender.id);
    return undefined;
  }
  if (message.round !== undefined && message.round !== instance.current.round) return ROUND_OVER;
  // It was meant for a question that an edit has since changed, or whose id has passed to another.
  if (message.wording !== undefined && message.wording !== instance.placement.wording) return ROUND_OVER;

  const input = action.input.safeParse(message.input);
  if (!input.success) return failure('invalid', 'That is not something this activity can take.');
  const person = { id: sender.id, name: classState.students.nameOf(sender.id) };
  const change = action.apply(
    { ...instance.context(), ...instance.personal(sender.id), person, now },
    input.data,
  );
  if ('refused' in change) return failure('refused', change.refused);
  return applyChange(classState, instance, sender, message.id, change, now);
}

function applyChange(
  classState: ClassState,
  instance: ActivityInstance,
  sender: Sender,
  actionId: string,
  change: AnyChange,
  now: number,
): Failure | undefined {
  const { rules, current: round } = instance;
  const mine = change.mine === undefined ? undefined : storable(rules.mine, change.mine);
  const added = change.add === undefined ? undefined : checkItem(classState, instance, sender, change.add);
  const updates = Object.entries(change.update ?? {}).flatMap(([id, value]) => {
    const item = round.allItems.get(id);
    return item ? [{ item, ...checkItem(classState, instance, sender, value, item) }] : [];
  });
  const applyState = instance.prepare(change);
  if (change.annotate && sender.role !== 'presenter') return FORBIDDEN;
  const annotate = change.annotate && classState.annotations.prepare(instance, change.annotate, now);
  if (typeof annotate === 'object') return annotate;

  const hasNewWords = added?.newWords || updates.some(({ newWords }) => newWords);
  if (hasNewWords && classState.students.byId.get(sender.id)?.muted) return MUTED;
  const overLimit = added && checkLimits(instance, sender, change.remove?.length ?? 0);
  if (overLimit) return overLimit;

  // Nothing above has changed anything, and nothing below can be refused.
  instance.noteAction();
  round.record(sender.id, actionId, mine);
  for (const { item, value, status, newWords } of updates) {
    round.change(item, value, status);
    instance.itemChanged(item.by, newWords);
  }
  for (const id of change.remove ?? []) {
    const item = round.allItems.get(id);
    if (!item) continue;
    round.remove(item);
    instance.itemChanged(item.by);
  }
  if (added) {
    const name = classState.students.nameOf(sender.id);
    round.add({ id: randomText(10), by: sender.id, name, at: now, value: added.value }, added.status);
    instance.itemChanged(sender.id);
  }
  classState.changes.slice(instance, sender.id);
  classState.changes.mark(`activity:${instance.id}`, 'desk');
  if (mine !== undefined && isReviewed(rules)) classState.changes.reviews.add(sender.id);
  applyState();
  annotate?.();
  // The action may have brought a layer into use, or out of it.
  if (instance.id === layerId(instance.placement.kind)) classState.changes.mark('stage');
  return undefined;
}

/** Checks an item's value, and holds it if a student has written words that need approval. */
function checkItem(
  classState: ClassState,
  { rules, current }: ActivityInstance,
  sender: Sender,
  given: unknown,
  before?: StoredItem,
): { value: unknown; status: ItemStatus; newWords: boolean } {
  const value = storable(rules.item, given);
  const text = rules.textOf?.(value);
  const newWords = text !== undefined && (!before || text !== rules.textOf?.(before.value));
  const isHiddenKey = rules.keyOf && current.row.hiddenKeys?.includes(rules.keyOf(value));
  const status = isHiddenKey ? 'hidden' : (before?.status ?? 'shown');
  const held = newWords && sender.role === 'student' && status === 'shown' && classState.needsApproval(text);
  return { value, status: held ? 'held' : status, newWords };
}

/** What the lecturer has removed takes up no place. */
function checkLimits({ current }: ActivityInstance, sender: Sender, removed: number): Failure | undefined {
  const takesPlace = ({ status, by }: StoredItem): boolean => status !== 'hidden' && current.counts(by);
  const mayBeFull = current.allItems.size - removed >= LIMITS.itemsInRound;
  if (
    mayBeFull &&
    [...current.allItems.values()].filter(takesPlace).length - removed >= LIMITS.itemsInRound
  ) {
    return failure('too-many', 'This round is full. The lecturer can reset it.');
  }
  const own = current.itemsBy(sender.id).filter(takesPlace);
  if (sender.role === 'student' && own.length - removed >= LIMITS.itemsEach) {
    return failure(
      'too-many',
      `You have added ${LIMITS.itemsEach} already, which is the most for one person.`,
    );
  }
  return undefined;
}
