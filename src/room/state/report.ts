import type { Report, RoundResult } from '../api/types.ts';
import { lookUp } from '../host.ts';
import type { ClassState } from './class-state.ts';
import { contextOf, earlierThan } from './activity-instance.ts';

export type ClassResults = Pick<Report, 'joined' | 'attendance' | 'results' | 'lost'>;

export function resultsOfClass(classState: ClassState): ClassResults {
  const { students, lecture } = classState;
  const slides = new Map(lecture.slides.map(({ id, title }) => [id, title]));
  const lost = [...new Set([...slides.keys(), ...students.lost.keys()])]
    .map((slide) => ({ slide, title: slides.get(slide) ?? slide, count: students.lost.get(slide) ?? 0 }))
    .filter(({ count }) => count > 0);
  const results = resultsOf(classState).map(({ result }) => result);
  return { joined: students.byId.size, attendance: students.attendance, results, lost };
}

/** Tallies that the class was allowed to see, and of what students wrote only the chosen items. */
export function publishable(classState: ClassState, chosenItems: readonly string[]): RoundResult[] {
  const chosen = new Set(chosenItems);
  return resultsOf(classState)
    .filter(({ secret }) => !secret)
    .map(({ result }) => {
      const rows = result.rows.filter(({ items }) => !items || items.some((id) => chosen.has(id)));
      return { ...result, rows };
    })
    .filter(({ rows }) => rows.length > 0);
}

/** Every round that someone took part in, in the lecture's order. */
function resultsOf(classState: ClassState): { result: RoundResult; secret: boolean }[] {
  const activities = new Set([...classState.instances.keys(), ...classState.rounds.keys()]);
  return [...activities].flatMap((activity) => {
    const rounds = classState.rounds.get(activity) ?? [];
    return rounds.flatMap((kept) => {
      const { kind, title, round, settings, revealed } = kept.row;
      const rules = lookUp(classState.host.activities, kind);
      // A round keeps its settings when it is first acted on, be that by a student or by the presenter.
      if (!rules?.results || settings === undefined) return [];
      const context = contextOf(kept, settings, earlierThan(kept, rounds));
      try {
        const secret = rules.revealed !== undefined && !revealed && !rules.revealed(context);
        const rows = rules.results(context);
        const participants = rules.participants?.(context) ?? kept.participants.size;
        const asksStudents = rules.mine !== undefined || rules.item !== undefined;
        const empty = asksStudents ? rows.every(({ count }) => count === 0) : rows.length === 0;
        return empty && participants === 0
          ? []
          : [{ result: { activity, kind, title, round, participants, rows }, secret }];
      } catch (error) {
        console.error(`Round ${round} of ${activity} does not fit the activity's present rules.`, error);
        return [];
      }
    });
  });
}
