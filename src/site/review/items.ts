/** A review's entries, as they stand on the reading page today. */
import type { AnyActivity, Mark } from '../../room/activity.ts';
import type { PageWidget } from '../page/data.ts';
import { loadBundle } from '../page/faces.ts';
import { page } from '../page/page.ts';
import { widgetSlots } from '../page/slots.ts';
import { secretsOf } from '../solo/rooms.ts';
import type { Entry, Reason } from './link.ts';
import { findSlide } from './read-link.ts';

export interface Item {
  /** `right` is for an answer that has been marked since the class. */
  reason: Reason | 'right';
  title: string;
  passage?: HTMLElement;
  /** Set if the question is still as it was asked. */
  widget?: PageWidget;
  /** The student's answer in words. */
  answer?: string;
  /** Their answer as the class stored it, until it is marked. */
  unmarked?: unknown;
  remark?: string;
}

export function itemOf(entry: Entry): Item {
  const { reason, title, place = 0 } = entry;
  const answer = reason === 'wrong' && typeof entry.answer === 'string' ? entry.answer : undefined;
  if (!entry.slide)
    return { reason, title, answer, remark: 'This was asked on the spot, so it is not in the text.' };

  const passages = [...document.querySelectorAll<HTMLElement>('.passage[id]')];
  const slides = passages.map((passage) => ({ id: passage.id, digest: passage.dataset.digest, passage }));
  const found = findSlide(entry, slides);
  if (!found) return { reason, title, answer, remark: 'This slide is no longer in the lecture.' };

  const { passage } = found;
  const item = { reason, title: passage.dataset.title ?? title, answer, passage };
  if (found.digest !== entry.digest) {
    const cost = reason === 'unmarked' ? ', so your answer cannot be marked' : '';
    return { ...item, remark: `This slide has been edited since the class${cost}.` };
  }
  if (reason !== 'wrong' && reason !== 'unmarked') return item;
  const onSlide = widgetSlots(passage).filter(([slot]) => slot.closest('.passage-slide'));
  const widget = page.widgets[onSlide[place]?.[1] ?? ''];
  return { ...item, widget, unmarked: reason === 'unmarked' ? entry.answer : undefined };
}

/** By the activity's own rules, with the student as a class of one. */
function markAlone(rules: AnyActivity, settings: unknown, answer: unknown): Mark | undefined {
  const mine = rules.mine?.safeParse(answer);
  if (!mine?.success) return undefined;
  const round = {
    round: 1,
    state: rules.state.parse({}),
    people: new Map([['', mine.data]]),
    items: new Map(),
  };
  return rules
    .marks?.({ ...round, settings: rules.settings.parse(settings), earlier: [], later: [] })
    .get('');
}

/** Marks an answer if a lone reader may know the right one by now. One that has nothing to mark is dropped. */
export async function markedIfReleased(item: Item): Promise<Item[]> {
  const { widget, unmarked } = item;
  const bundle = page.kinds[widget?.kind ?? '']?.rules;
  if (!widget || !bundle || !unmarked) return [item];
  const secrets = await secretsOf(widget);
  if (!secrets) return [item];
  const mark = markAlone(await loadBundle(bundle), { ...widget.settings, ...secrets }, unmarked);
  if (mark?.right === undefined) return [];
  // A written answer has no words here, since nobody has approved it.
  const answer = mark.text || (unmarked as { text?: string }).text;
  return [{ ...item, reason: mark.right ? 'right' : 'wrong', answer, unmarked: undefined }];
}
