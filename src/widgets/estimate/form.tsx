import type { JSX } from 'preact';
import { isRefused } from '../question-base/marking.ts';
import type { AnswerForm, InputProps } from '../question-base/props.ts';
import { TypedAnswer } from '../question-base/TypedAnswer.tsx';
import { marking, rightInWords, type Estimate } from './marking.ts';

function Reading({ question, value, right }: InputProps<Estimate>): JSX.Element | null {
  const answer = marking.read(value, question);
  if (isRefused(answer)) return value.text.trim() ? <>Not a number yet</> : null;
  return (
    <>
      Read as <b dir="ltr">{marking.textOf(answer, question)}</b>
      {right && (
        <>
          . The answer is <b dir="ltr">{rightInWords(right, question.unit)}</b>.
        </>
      )}
    </>
  );
}

export const form: AnswerForm<Estimate> = {
  marking,
  Input: (props) => <TypedAnswer {...props} unit={props.question.unit} note={<Reading {...props} />} />,
  initial: () => ({ text: '' }),
  hint: 'Type a number. You can change it.',
};
