import type { ResultRow } from 'lectern/activity';
import * as z from 'zod/mini';
import { countRight } from '../question-base/answers.ts';
import { defineQuestion } from '../question-base/define-question.ts';
import { groupBy } from '../question-base/group-by.ts';
import type { MarkedAnswer, SummaryContext } from '../question-base/kind.ts';
import { areaOf, marking, type Point, type Spot } from './marking.ts';

type Answers = MarkedAnswer<Point>[];
type Context = SummaryContext<Point>;

/** In hundredths of the picture. It bounds what each phone is sent, however large the class. */
const CELL = 4;

const percentage = z.number().check(z.gte(0), z.lte(100));
const extent = z.number().check(z.gt(0), z.lte(100));
const place = z.union([z.int(), z.object({ x: z.number(), y: z.number() })]);

export const region = z.union([
  z.strictObject({ x: percentage, y: percentage, radius: extent }),
  z.strictObject({ x: percentage, y: percentage, width: extent, height: extent }),
]);

const spotsIn = (answers: Answers): Spot[] =>
  answers.flatMap(({ answer: { place } }) => (typeof place === 'object' ? place : []));

function summarise(answers: Answers, { question }: Context): Point['summary'] {
  const byLine = groupBy(answers, ({ answer }) => answer.place);
  const cells = groupBy(spotsIn(answers), ({ x, y }) => `${Math.floor(x / CELL)} ${Math.floor(y / CELL)}`);
  const mean = (spots: Spot[], axis: keyof Spot): number =>
    Math.round(spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
  return {
    total: answers.length,
    right: countRight(answers),
    counts: question.lines.map((_, index) => byLine.get(index + 1)?.length ?? 0),
    spots: [...cells.values()].map((spots) => [mean(spots, 'x'), mean(spots, 'y'), spots.length]),
  };
}

function results(answers: Answers, context: Context): ResultRow[] {
  const { question, right } = context;
  const row = (label: string, count: number, correct: boolean): ResultRow => ({
    label,
    count,
    noun: 'answer',
    ...(right.length > 0 && { correct }),
  });
  if (!question.picture) {
    return summarise(answers, context)
      .counts.map((count, index) =>
        row(marking.textOf({ place: index + 1 }, question), count, right.includes(index + 1)),
      )
      .filter(({ count, correct }) => count > 0 || correct);
  }
  const elsewhere = [...groupBy(spotsIn(answers.filter((marked) => !marked.right)), areaOf)]
    .map(([area, spots]) => row(area, spots.length, false))
    .sort((a, b) => b.count - a.count);
  return right.length > 0 ? [row('The right place', countRight(answers), true), ...elsewhere] : elsewhere;
}

export default defineQuestion<Point>({
  ...marking,
  schemas: {
    question: z.object({
      lines: z._default(z.array(z.string()), []),
      picture: z.optional(z.object({ alt: z.string(), file: z.string(), ratio: z.number() })),
    }),
    input: z.object({ place: z.nullable(place) }),
    answer: z.object({ place }),
    right: z.array(z.union([z.int(), region])),
  },
  summarise,
  results,
  guess({ lines, picture }, random) {
    const somewhere = (): number => 10 + 40 * (random() + random());
    if (picture) return { place: { x: somewhere(), y: somewhere() } };
    const written = lines.flatMap((text, index) => (text ? [index + 1] : []));
    return { place: written[Math.floor(random() * written.length)] ?? null };
  },
});
