import * as z from 'zod/mini';
import { defineQuestion } from '../question-base/define-question.ts';
import type { MarkedAnswer } from '../question-base/kind.ts';
import { tally } from '../vote/activity.ts';
import { marking, MOST_OPTIONS, type MultipleChoice } from './marking.ts';

const answer = z.object({ chosen: z.array(z.int()).check(z.maxLength(MOST_OPTIONS)) });

function count(answers: MarkedAnswer<MultipleChoice>[], options: string[]): number[] {
  const votes = answers.flatMap(({ answer }) => answer.chosen);
  return tally(options, votes);
}

export default defineQuestion<MultipleChoice>({
  ...marking,
  schemas: {
    question: z.object({
      options: z.array(z.string()).check(z.minLength(2), z.maxLength(MOST_OPTIONS)),
      several: z._default(z.boolean(), false),
      // Only so that a changed picture begins a new round.
      pictures: z.optional(z.array(z.string())),
    }),
    input: answer,
    answer,
    right: z._default(z.array(z.int()), []),
  },
  summarise: (answers, { question }) => ({ total: answers.length, counts: count(answers, question.options) }),
  results(answers, { question: { options }, right }) {
    const counts = count(answers, options);
    return options.map((label, index) => ({
      label,
      count: counts[index] ?? 0,
      correct: right.includes(index),
    }));
  },
  guess({ options, several }, random) {
    const pick = (): number => Math.floor(random() * options.length);
    return { chosen: several ? [pick(), pick()] : [pick()] };
  },
});
