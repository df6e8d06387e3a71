import type { ResultRow } from 'lectern/activity';
import * as z from 'zod/mini';
import { countRight } from '../question-base/answers.ts';
import { defineQuestion } from '../question-base/define-question.ts';
import { groupBy } from '../question-base/group-by.ts';
import type { MarkedAnswer, SummaryContext } from '../question-base/kind.ts';
import { isInPlace, marking, MOST_ITEMS, type Order } from './marking.ts';

type Answers = MarkedAnswer<Order>[];
type Context = SummaryContext<Order>;

const WRONG_ORDERS_REPORTED = 5;

const answer = z.object({ order: z.array(z.int()).check(z.maxLength(MOST_ITEMS)) });

function summarise(answers: Answers, { question: { items }, right }: Context): Order['summary'] {
  const orders = answers.map(({ answer }) => answer.order);
  const inPlace = right?.map(
    (_, place) => orders.filter((order) => isInPlace(order[place] ?? -1, place, right, items)).length,
  );
  const means = items.map((_, item) => {
    const sum = orders.reduce((total, order) => total + order.indexOf(item) + 1, 0);
    return Math.round((100 * sum) / (orders.length || 1)) / 100;
  });
  return { total: answers.length, right: countRight(answers), inPlace: inPlace ?? [], means };
}

/** The items from the class's first to its last, each with how many put it first. */
function rankingResults(answers: Answers, context: Context): ResultRow[] {
  const { means } = summarise(answers, context);
  return context.question.items
    .map((text, item) => ({ text, item, mean: means[item] ?? 0 }))
    .sort((a, b) => a.mean - b.mean)
    .map(({ text, item, mean }) => ({
      label: `${text.trim()} (mean place ${mean.toFixed(1)})`,
      count: answers.filter(({ answer }) => answer.order[0] === item).length,
      noun: 'first place',
    }));
}

/** The right order, and then the commonest wrong ones. */
function results(answers: Answers, context: Context): ResultRow[] {
  const { question, right } = context;
  if (!right) return rankingResults(answers, context);
  const row = (label: string, count: number, correct = false): ResultRow => ({
    label,
    count,
    noun: 'answer',
    correct,
  });
  const wrong = answers.filter((marked) => !marked.right);
  const commonest = [...groupBy(wrong, ({ answer }) => marking.textOf(answer, question))]
    .map(([label, same]) => row(label, same.length))
    .sort((a, b) => b.count - a.count)
    .slice(0, WRONG_ORDERS_REPORTED);
  const others = commonest.reduce((left, { count }) => left - count, wrong.length);
  return [
    row(marking.textOf({ order: right }, question), countRight(answers), true),
    ...commonest,
    ...(others > 0 ? [{ ...row('Other orders', others), isRest: true }] : []),
  ];
}

const rules = defineQuestion<Order>({
  ...marking,
  schemas: {
    question: z.object({
      items: z.array(z.string()).check(z.minLength(2), z.maxLength(MOST_ITEMS)),
      start: z.array(z.int()),
      code: z._default(z.boolean(), false),
      rank: z._default(z.boolean(), false),
      // Only so that a changed picture begins a new round.
      pictures: z.optional(z.array(z.string())),
    }),
    input: answer,
    answer,
    right: z.nullable(z.array(z.int())),
  },
  summarise,
  results,
  guess({ items }, random) {
    const drawn = items.map((_, item) => ({ item, at: item / items.length + 2 * random() }));
    return { order: drawn.sort((a, b) => a.at - b.at).map(({ item }) => item) };
  },
});

export default {
  ...rules,
  // The starting order changes with the explanation, which may be corrected within a round.
  asks: (settings) => rules.asks?.({ ...settings, start: [] }),
} as typeof rules;
