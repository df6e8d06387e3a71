/** What each kind of question supplies, and the types of the activity that `defineQuestion` makes of it. */
import type { Activity, Context, Refused, ResultRow } from 'lectern/activity';
import type { ZodMiniObject, ZodMiniType } from 'zod/mini';
import type { Marking, QuestionTypes } from './marking.ts';
import type { State } from './rounds.ts';

/** An answer in a student's own words. Those with the same key are the same answer. */
export interface Written {
  text: string;
  key: string;
}

export interface MarkedAnswer<T extends QuestionTypes> {
  answer: T['answer'];
  right: boolean | undefined;
  /** For a written answer: its item's id, unless the presenter has hidden it or has yet to approve it. */
  item?: string;
}

export interface SummaryContext<T extends QuestionTypes> {
  question: T['question'];
  /** As the author gave it. */
  right: T['right'];
  /** The answers of both rounds, so that the two summaries can share a scale. */
  all: MarkedAnswer<T>[];
  /** Only the presenter gets this summary, so it can be longer than one that goes to a whole hall. */
  inFull: boolean;
}

export interface QuestionKind<T extends QuestionTypes> extends Marking<T> {
  schemas: {
    question: ZodMiniObject & ZodMiniType<T['question']>;
    input: ZodMiniType<T['input']>;
    answer: ZodMiniObject & ZodMiniType<T['answer']>;
    right: ZodMiniType<T['right']>;
  };
  /** For a kind that students write. The room moderates its answers as it does posts, and the presenter can accept more. */
  written?: {
    of: (answer: T['answer']) => Written;
    accept: (right: T['right'], more: Written[]) => T['right'];
  };
  summarise: (answers: MarkedAnswer<T>[], context: SummaryContext<T>) => T['summary'];
  /** A round's lines in the report. */
  results: (answers: MarkedAnswer<T>[], context: SummaryContext<T>) => ResultRow[];
  /** A simulated student's answer. It does not know the right one. */
  guess: (question: T['question'], random: () => number) => T['input'];
}

export type Settings<T extends QuestionTypes> = T['question'] & {
  discuss: boolean;
  seconds?: number;
  right: T['right'];
  explanation: string;
};

/** A person's record. `reveals` is the round's count when they gave it. */
export type StoredAnswer<T extends QuestionTypes> = T['answer'] & { reveals: number };

export type QuestionContext<T extends QuestionTypes> = Context<Settings<T>, State, StoredAnswer<T>, Written>;

export interface Tally {
  total: number;
  right: number;
}

export interface Solution<T extends QuestionTypes> {
  right: T['right'];
  explanation: string;
  latest: T['summary'];
  /** The round before the class talked, if there was one. */
  before: T['summary'] | null;
  /** By each person's last answer, since one who has not changed their mind may not answer again. */
  standing: Tally;
  standingBefore?: Tally;
}

/** It holds the question too, since one that is made up on the spot sends no settings. */
export type QuestionView<T extends QuestionTypes> = T['question'] &
  Pick<State, 'again' | 'closesAt' | 'reveals'> & {
    /** Absent until the reveal. */
    solution?: Solution<T>;
  };

interface Inputs<T extends QuestionTypes> {
  answer: T['input'];
  reveal: object;
  askAgain: object;
  addTime: { seconds: number };
  accept: { key: string; on: boolean };
}

export type QuestionActivity<T extends QuestionTypes> = Activity<
  Settings<T>,
  State,
  StoredAnswer<T>,
  Written,
  Inputs<T>,
  QuestionView<T>,
  QuestionView<T> & { answered: number },
  QuestionView<T> & { preview: Solution<T> },
  StoredAnswer<T>
>;

export type AnswerChange<T extends QuestionTypes> =
  { mine?: StoredAnswer<T>; add?: Written; remove?: string[] } | Refused;
