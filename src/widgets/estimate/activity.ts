import * as z from 'zod/mini';
import { defineQuestion } from '../question-base/define-question.ts';
import { distributionOf, estimateResults } from './distribution.ts';
import { marking, type Estimate } from './marking.ts';

export default defineQuestion<Estimate>({
  ...marking,
  schemas: {
    question: z.object({ unit: z._default(z.string(), ''), decimalComma: z.optional(z.boolean()) }),
    input: z.object({ text: z.string() }),
    answer: z.object({ text: z.string(), value: z.number() }),
    right: z.object({ value: z.number(), within: z.number() }),
  },
  summarise: distributionOf,
  results: estimateResults,
  guess: (_question, random) => ({ text: (5 + 15 * (random() + random() + random())).toFixed(1) }),
});
