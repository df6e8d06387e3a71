import type { JSX } from 'preact';
import type { AnswerForm, InputProps } from '../question-base/props.ts';
import { TypedAnswer } from '../question-base/TypedAnswer.tsx';
import { marking, type ShortAnswer } from './marking.ts';

function Note({ question, right }: InputProps<ShortAnswer>): JSX.Element | null {
  if (!right) return question.exact ? <>Capitals and punctuation count.</> : null;
  return (
    <>
      Accepted: <b dir="auto">{right.map(({ text }) => text).join(' · ')}</b>
    </>
  );
}

export const form: AnswerForm<ShortAnswer> = {
  marking,
  Input: (props) => <TypedAnswer {...props} note={<Note {...props} />} />,
  initial: () => ({ text: '' }),
  hint: 'A word or a few. You can change it.',
};
