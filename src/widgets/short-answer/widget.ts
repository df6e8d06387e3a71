import * as z from 'zod/mini';
import { faultIn, tidy } from '../board/text.ts';
import { defineQuestionTag } from '../question-base/tag.ts';
import { keyOf, LONGEST_ANSWER } from './marking.ts';

const REMEDY = `Write answer="ETag", or answer={["ETag", "entity tag"]} to accept several, each of up to ${LONGEST_ANSWER} characters.`;

export default defineQuestionTag({
  props: z.object({ answer: z.optional(z.unknown()), exact: z._default(z.boolean(), false) }),
  itemsFrom: [],
  settings({ answer = [], exact }, { fail }) {
    const given: unknown[] = [answer].flat();
    if (given.length === 0) fail('<ShortAnswer> needs the attribute "answer".', REMEDY);
    const right = given.map((each) => {
      const text = typeof each === 'string' || typeof each === 'number' ? tidy(String(each)) : '';
      if (faultIn(text, LONGEST_ANSWER))
        fail(`No student could type the answer ${JSON.stringify(each)}.`, REMEDY);
      return { text, key: keyOf(text, exact) };
    });
    return { exact, right };
  },
  inWords: () => 'A question to the class. Answer in a word or a few.',
});
