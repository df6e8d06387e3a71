import type { ItemStatus } from '../activity.ts';
import type { PresenterView, Moderated } from '../protocol/payloads.ts';
import type { ClassState } from '../state/class-state.ts';

type Lists = Pick<PresenterView, 'held' | 'heldCount' | 'recent' | 'hidden' | 'muted'>;

const WINDOW = 50;
const listed = new WeakMap<ClassState, { moderation: number; lists: Lists }>();

export function presenterViewOf(classState: ClassState, warnings: string[]): PresenterView {
  const { students, position, changes } = classState;
  const kept = listed.get(classState);
  const lists = kept?.moderation === changes.moderation ? kept.lists : listsOf(classState);
  listed.set(classState, { moderation: changes.moderation, lists });
  const asking = position.onStage.filter(({ rules }) =>
    Object.values(rules.actions).some(({ by }) => by !== 'presenter'),
  );
  return {
    ...lists,
    approveFirst: classState.row.approveFirst ?? false,
    lost: students.lost.get(position.slide?.id ?? '') ?? 0,
    joined: students.byId.size,
    answered: Object.fromEntries(asking.map((instance) => [instance.id, instance.current.participants.size])),
    warnings,
  };
}

function listsOf({ instances, students }: ClassState): Lists {
  const all: Record<ItemStatus, Moderated[]> = { shown: [], held: [], hidden: [] };
  const muted: PresenterView['muted'] = [];
  for (const { id: activity, rules, current } of instances.values()) {
    if (!rules.textOf) continue;
    for (const { id, by, name, at, value, status } of current.allItems.values()) {
      all[status].push({ activity, id, person: by, name, text: rules.textOf(value), at });
    }
  }
  for (const { id, name, chosen, muted: isMuted } of students.byId.values()) {
    if (chosen) all[chosen.status].push({ id, person: id, name, text: chosen.text, at: chosen.at });
    if (isMuted) muted.push({ id, name });
  }
  for (const list of Object.values(all)) list.sort((a, b) => a.at - b.at);
  return {
    held: all.held.slice(0, WINDOW),
    heldCount: all.held.length,
    recent: all.shown.slice(-WINDOW).reverse(),
    hidden: all.hidden.slice(-WINDOW).reverse(),
    muted,
  };
}
