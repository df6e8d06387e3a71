import * as z from 'zod/mini';
import { defineQuestionTag } from '../question-base/tag.ts';

export default defineQuestionTag({
  props: z.object({
    answer: z.number().check(z.gte(-1e100), z.lte(1e100)),
    /** How far either side of the answer is still right: in its units, or as "10%" of it. */
    within: z._default(z.unknown(), 0),
    unit: z._default(z.string().check(z.maxLength(30)), ''),
  }),
  itemsFrom: [],
  settings({ answer, within, unit }, { fail, lecture, course }) {
    const [, percent] = /^(\d+(?:\.\d+)?) ?%$/.exec(String(within)) ?? [];
    const distance = percent ? (Math.abs(answer) * Number(percent)) / 100 : within;
    if (typeof distance !== 'number' || distance < 0 || distance > 1e100) {
      return fail(
        '<Estimate> cannot take this "within".',
        'Give a distance from the answer, as in within={0.2}, or a share of it, as in within="10%".',
      );
    }
    const decimalComma = (0.5).toLocaleString(lecture.language ?? course.language).includes(',') || undefined;
    return { unit: unit.trim(), decimalComma, right: { value: answer, within: distance } };
  },
  inWords: ({ unit }) => `A question to the class. Answer with a number${unit && `, in ${unit}`}.`,
});
