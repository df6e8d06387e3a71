import * as z from 'zod/mini';
import { defineQuestion } from '../question-base/define-question.ts';
import { groupsOf, shortAnswerResults } from './groups.ts';
import { marking, type ShortAnswer } from './marking.ts';

const REHEARSED = [
  'a cache',
  'A cache.',
  'the server',
  'latency',
  'Latency',
  'not sure',
  'a header',
  'latancy',
  '缓存',
];

const written = z.object({ text: z.string(), key: z.string() });

export default defineQuestion<ShortAnswer>({
  ...marking,
  schemas: {
    question: z.object({ exact: z._default(z.boolean(), false) }),
    input: z.object({ text: z.string() }),
    answer: written,
    right: z.array(written).check(z.minLength(1)),
  },
  written: { of: (answer) => answer, accept: (right, more) => [...right, ...more] },
  summarise: groupsOf,
  results: shortAnswerResults,
  guess: (_question, random) => ({ text: REHEARSED[Math.floor(random() * REHEARSED.length)] ?? '' }),
});
