import type { ResultRow } from '../activity.ts';

/** The rows with only those of students' words that `isKept` lets through. Marked answers that it does not are still counted. */
export function withWordsOf(rows: ResultRow[], isKept: (items: string[]) => boolean): ResultRow[] {
  const kept = rows.filter(({ items }) => !items || isKept(items));
  for (const { correct, count, noun } of rows.filter(({ items }) => items && !isKept(items))) {
    if (correct === undefined) continue;
    const label = correct ? 'Other right answers' : 'Other answers';
    const rest = kept.find((row) => row.isRest && row.correct === correct);
    if (rest) kept[kept.indexOf(rest)] = { ...rest, count: rest.count + count };
    else kept.push({ label, count, noun, correct, isRest: true });
  }
  return kept;
}
