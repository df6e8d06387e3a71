import type { ItemStatus } from '../activity.ts';
import { TIMES } from '../limits.ts';
import type { Moderated, PresenterView } from '../protocol/payloads.ts';
import type { ClassState } from '../state/class-state.ts';
import { takesAnswers } from '../state/placements.ts';

type Lists = Pick<PresenterView, 'held' | 'heldCount' | 'recent' | 'hidden' | 'muted' | 'barred'>;

const LONGEST_LIST = 50;
const MOST_POPUPS = 10;
const cachedLists = new WeakMap<ClassState, { moderation: number; lists: Lists }>();

export function presenterViewOf(classState: ClassState, warnings: string[]): PresenterView {
  const { students, position, changes } = classState;
  const cached = cachedLists.get(classState);
  const lists = cached?.moderation === changes.moderation ? cached.lists : listsOf(classState);
  cachedLists.set(classState, { moderation: changes.moderation, lists });
  const asking = position.onStage.filter(({ rules }) => takesAnswers(rules));
  return {
    ...lists,
    approveFirst: classState.row.approveFirst ?? false,
    lost: students.lost.get(position.slide?.id ?? '') ?? 0,
    joined: students.joined,
    answered: Object.fromEntries(asking.map(({ id, current }) => [id, current.participants.size])),
    popups: earlierPopups(classState),
    warnings: [...editNotices(classState), ...warnings],
  };
}

export function assistantViewOf(classState: ClassState): PresenterView {
  const { held, heldCount, recent, hidden, muted, approveFirst, joined } = presenterViewOf(classState, []);
  const withheld = { barred: [], lost: 0, answered: {}, popups: [], warnings: [] };
  return { held, heldCount, recent, hidden, muted, approveFirst, joined, ...withheld };
}

function earlierPopups({ popups, position }: ClassState): PresenterView['popups'] {
  return [...popups.values()]
    .filter(({ id }) => !position.onStage.some((instance) => instance.id === id))
    .sort((a, b) => b.id.localeCompare(a.id, 'en', { numeric: true }))
    .slice(0, MOST_POPUPS)
    .map(({ id, title }) => ({ id, title }));
}

function editNotices({ instances, position }: ClassState): string[] {
  return [...instances.values()].flatMap(({ current, placement }) => {
    const { editedAt, title, prompt } = current.row;
    const isOnStage = placement.slide !== undefined && placement.slide === position.slide?.id;
    if (current.participants.size > 0) {
      // Only the lecturer can tell whether a new line, or a heading that stands alone, makes another question.
      const isReworded = prompt !== placement.prompt || (!prompt && title !== placement.title);
      if (!isOnStage || !isReworded) return [];
      return `“${placement.title}” was edited after it was answered, and those answers still count. If it now asks something else, press Reset.`;
    }
    if (editedAt === undefined || (Date.now() - editedAt > TIMES.noticeLasts && !isOnStage)) return [];
    return `“${placement.title}” has changed in the file, so a new round has begun. The old round stays in the report.`;
  });
}

function listsOf({ instances, students }: ClassState): Lists {
  const all: Record<ItemStatus, Moderated[]> = { shown: [], held: [], hidden: [] };
  for (const { id: activity, rules, current } of instances.values()) {
    if (!rules.textOf) continue;
    for (const { id, by, name, at, value, status } of current.allItems.values()) {
      if (!current.counts(by)) continue;
      const alias = students.byId.get(by)?.isAlias;
      all[status].push({ activity, id, person: by, name, text: rules.textOf(value), at, alias });
    }
  }
  const muted: Lists['muted'] = [];
  const barred: Lists['barred'] = [];
  for (const student of students.byId.values()) {
    const { id, name, chosen, out } = student;
    if (chosen && !out) all[chosen.status].push({ id, person: id, name, text: chosen.text, at: chosen.at });
    if (out === 'barred') barred.push({ id, name });
    else if (student.muted) muted.push({ id, name });
  }
  for (const list of Object.values(all)) list.sort((a, b) => a.at - b.at);
  return {
    held: all.held.slice(0, LONGEST_LIST),
    heldCount: all.held.length,
    recent: all.shown.slice(-LONGEST_LIST).reverse(),
    hidden: all.hidden.slice(-LONGEST_LIST).reverse(),
    muted,
    barred,
  };
}
