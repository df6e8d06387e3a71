import { OptionText } from 'lectern/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RightBadge } from '../question-base/Feedback.tsx';
import type { AnswerForm, InputProps } from '../question-base/props.ts';
import { marking, type Picture as Source, type Point } from './marking.ts';
import { Picture } from './Picture.tsx';
import './listing.css';

const MIDDLE = 50;

interface SliderProps {
  label: string;
  at: number | undefined;
  onChange: (at: number) => void;
}

/** It keeps its own value while it is dragged, and sends only the last. */
function Slider({ label, at, onChange }: SliderProps): JSX.Element {
  const [dragged, setDragged] = useState<number>();
  const shown = dragged ?? at;
  return (
    <label>
      <span>
        {label} <b aria-hidden="true">{shown !== undefined && `${shown}%`}</b>
      </span>
      <input
        type="range"
        value={shown ?? MIDDLE}
        onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => {
          setDragged(undefined);
          onChange(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

/** The sliders do for a keyboard and a screen reader what a tap does for a thumb. */
function PictureInput(props: InputProps<Point> & { picture: Source }): JSX.Element {
  const { picture, value, onChange, disabled, right } = props;
  const spot = typeof value.place === 'object' ? value.place : null;
  const from = spot ?? { x: MIDDLE, y: MIDDLE };
  return (
    <>
      <Picture
        picture={picture}
        right={right}
        pin={spot}
        onTap={disabled ? undefined : (place) => onChange({ place })}
      />
      <fieldset class="point-sliders" disabled={disabled}>
        <legend class="visually-hidden">Your answer</legend>
        <Slider label="Across" at={spot?.x} onChange={(x) => onChange({ place: { ...from, x } })} />
        <Slider label="Down" at={spot?.y} onChange={(y) => onChange({ place: { ...from, y } })} />
      </fieldset>
    </>
  );
}

function LineInput({ name, question, value, onChange, disabled, right }: InputProps<Point>): JSX.Element {
  return (
    <fieldset class="point-listing" disabled={disabled}>
      <legend class="visually-hidden">Your answer</legend>
      {question.lines.map((text, index) => {
        const line = index + 1;
        if (!text) return <div class="point-line" data-blank />;
        return (
          <label class="point-line" data-right={right?.includes(line)}>
            <input
              type="radio"
              name={name}
              checked={value.place === line}
              onChange={() => onChange({ place: line })}
            />
            <span class="point-number">
              <span class="visually-hidden">Line </span>
              {line}
            </span>{' '}
            <OptionText text={text} />
            {right?.includes(line) && <RightBadge />}
          </label>
        );
      })}
    </fieldset>
  );
}

function Input(props: InputProps<Point>): JSX.Element {
  const { picture } = props.question;
  return picture ? <PictureInput {...props} picture={picture} /> : <LineInput {...props} />;
}

export const form: AnswerForm<Point> = {
  marking,
  Input,
  initial: () => ({ place: null }),
  sendsAtOnce: true,
  hint: 'Tap to answer. You can change it.',
};
