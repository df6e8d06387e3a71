/** The props of the components with which a kind of question draws itself. */
import type { ConsoleProps } from 'lectern/ui';
import type { ComponentChildren, ComponentType } from 'preact';
import type { QuestionActivity, Solution } from './kind.ts';
import type { Marking, QuestionTypes } from './marking.ts';

export interface InputProps<T extends QuestionTypes> {
  /** Unique in the page. */
  name: string;
  question: T['question'];
  value: T['input'];
  onChange: (value: T['input']) => void;
  disabled: boolean;
  /** Set once the answer has been marked, to show where it went wrong. */
  right?: T['right'];
  /** The button that sends the answer, for the kind to place. */
  children?: ComponentChildren;
}

export interface ResultsProps<T extends QuestionTypes> {
  question: T['question'];
  solution: Solution<T>;
  /** On a phone: its student's answer. */
  own?: T['answer'];
  /** On a page that may moderate and accept answers. */
  presenter?: Pick<ConsoleProps<QuestionActivity<T>>, 'id' | 'link' | 'act'>;
}

/** How a student gives one kind of answer, on a phone and in a self-test. */
export interface AnswerForm<T extends QuestionTypes> {
  marking: Marking<T>;
  Input: ComponentType<InputProps<T>>;
  /** What the form holds before it is touched. */
  initial: (question: T['question']) => T['input'];
  /** Each tap is an answer. Otherwise there is a button to send one. */
  sendsAtOnce?: boolean;
  /** Reminds a student of their answer after the reveal. By default it is repeated in words. */
  Review?: ComponentType<InputProps<T>>;
  /** What the phone says before there is an answer, and once one is stored. */
  hint: string;
  saved?: string;
}
