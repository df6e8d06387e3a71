/** How an answer is read and marked. The room's rules, the phone and the self-test all use this, so it has no schemas. */
import type { Mark, Refused } from 'lectern/activity';

/** The types in which one kind of question differs from the next. */
export interface QuestionTypes {
  /** The settings that students respond to. */
  question: object;
  /** What a phone sends. */
  input: object;
  /** An input that has been read, as it is stored. It keeps the input's fields. */
  answer: object;
  /** The right answer, which is secret until the reveal. */
  right: unknown;
  /** One round's answers, taken together. */
  summary: { total: number };
}

export interface Marking<T extends QuestionTypes> {
  read: (input: T['input'], question: T['question']) => T['answer'] | Refused;
  /** For a kind whose answers can be taken back: whether this one says nothing. */
  isBlank?: (answer: T['answer']) => boolean;
  textOf: (answer: T['answer'], question: T['question']) => string;
  numberOf?: (answer: T['answer']) => number;
  /** Nothing if the question has no right answer. */
  isRight: (answer: T['answer'], right: T['right'], question: T['question']) => boolean | undefined;
}

export function isRefused(read: object): read is Refused {
  return 'refused' in read;
}

export function hasAnswered<T extends QuestionTypes>(
  marking: Marking<T>,
  answer: T['answer'] | undefined,
): answer is T['answer'] {
  return answer !== undefined && !marking.isBlank?.(answer);
}

/** One person's answer in words, and whether it is right. Nothing if they gave none. */
export function markAnswer<T extends QuestionTypes>(
  marking: Marking<T>,
  answer: T['answer'] | undefined,
  question: T['question'],
  right: T['right'],
): Mark | undefined {
  if (!hasAnswered(marking, answer)) return undefined;
  return {
    text: marking.textOf(answer, question),
    value: marking.numberOf?.(answer),
    right: marking.isRight(answer, right, question),
  };
}
