/** A round's short answers, with like ones put together. */
import type { ResultRow } from 'lectern/activity';
import { countRight } from '../question-base/answers.ts';
import { groupBy } from '../question-base/group-by.ts';
import type { MarkedAnswer, SummaryContext } from '../question-base/kind.ts';
import { commonest } from '../word-cloud/words.ts';
import { marking, type ShortAnswer } from './marking.ts';

type Answers = MarkedAnswer<ShortAnswer>[];
type Context = SummaryContext<ShortAnswer>;

const ROWS_FOR_CLASS = 8;
const ROWS_FOR_PRESENTER = 200;

export interface Group {
  key: string;
  text: string;
  count: number;
  right: boolean;
  /** The id of one copy. To hide that is to hide them all. The author's own answers have none. */
  id?: string;
}

export interface Groups {
  total: number;
  right: number;
  /** The same groups in both rounds. */
  groups: Group[];
}

/** By key. An answer that the author gave is shown in the author's words, so it needs no approval. */
function showable(answers: Answers, { right }: Context): Map<string, Answers> {
  const given = new Set(right.map(({ key }) => key));
  const shown = answers.filter(({ answer, item }) => item !== undefined || given.has(answer.key));
  return groupBy(shown, ({ answer }) => answer.key);
}

/** The author's first answer, even if nobody gave it, and then the others from the commonest down. */
function ranked(answers: Answers, context: Context): [string, Answers][] {
  const groups = showable(answers, context);
  const first = context.right[0]?.key ?? '';
  const others = [...groups].filter(([key]) => key !== first).sort(([, a], [, b]) => b.length - a.length);
  return [[first, groups.get(first) ?? []], ...others];
}

function nameOf(key: string, copies: Answers, { right, question }: Context): Omit<Group, 'count'> {
  const given = right.find((answer) => answer.key === key);
  if (given) return { key, text: given.text, right: true };
  const text = marking.textOf({ key, text: commonest(copies.map(({ answer }) => answer.text)) }, question);
  return { key, text, right: copies[0]?.right ?? false, id: copies[0]?.item };
}

export function groupsOf(answers: Answers, context: Context): Groups {
  const inRound = showable(answers, context);
  const rows = ranked(context.all, context).slice(0, context.inFull ? ROWS_FOR_PRESENTER : ROWS_FOR_CLASS);
  const groups = rows.map(([key, copies]) => ({
    ...nameOf(key, copies, context),
    count: inRound.get(key)?.length ?? 0,
  }));
  return { total: answers.length, right: countRight(answers), groups };
}

/** A row in students' words names its items, so it is published only if the lecturer ticks it. */
export function shortAnswerResults(answers: Answers, context: Context): ResultRow[] {
  const rows = ranked(answers, context).map(([key, copies]): ResultRow => {
    const { text, right, id } = nameOf(key, copies, context);
    const row = { label: text, count: copies.length, noun: 'answer', correct: right };
    return id ? { ...row, items: copies.flatMap(({ item }) => item ?? []) } : row;
  });
  const count = answers.length - rows.reduce((sum, row) => sum + row.count, 0);
  return count > 0
    ? [...rows, { label: 'Other answers', count, noun: 'answer', correct: false, isRest: true }]
    : rows;
}
