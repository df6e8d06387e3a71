import { Choices, OptionText } from 'lectern/ui';
import type { JSX } from 'preact';
import { RightBadge } from '../question-base/Feedback.tsx';
import type { AnswerForm, InputProps } from '../question-base/props.ts';
import { marking, type MultipleChoice } from './marking.ts';
import './options.css';

function Input({
  name,
  question,
  value,
  onChange,
  disabled,
  right,
}: InputProps<MultipleChoice>): JSX.Element {
  const { options, several } = question;
  const { chosen } = value;

  function choose(option: number): void {
    const others = several ? chosen.filter((other) => other !== option) : [];
    onChange({ chosen: several && chosen.includes(option) ? others : [...others, option] });
  }

  return (
    <>
      {several && <p class="muted">Choose all that apply.</p>}
      <Choices
        name={name}
        legend="Your answer"
        options={options}
        chosen={chosen}
        multiple={several}
        disabled={disabled}
        onChoose={choose}
        aside={right && ((option) => right.includes(option) && <RightBadge />)}
      />
    </>
  );
}

function Review({ question, value }: InputProps<MultipleChoice>): JSX.Element {
  return (
    <p class="muted user-text question-chosen">
      You chose:{' '}
      {value.chosen.map((option, index) => (
        <>
          {index > 0 && '; '}
          <OptionText text={question.options[option] ?? ''} />
        </>
      ))}
    </p>
  );
}

export const form: AnswerForm<MultipleChoice> = {
  marking,
  Input,
  Review,
  initial: () => ({ chosen: [] }),
  sendsAtOnce: true,
  hint: 'Tap to answer. You can change it.',
  saved: 'Vote saved',
};
