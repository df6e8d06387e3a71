import type { ComponentChildren, JSX } from 'preact';
import './typed-answer.css';

interface Props {
  name: string;
  value: { text: string };
  onChange: (value: { text: string }) => void;
  disabled: boolean;
  unit?: string;
  /** Said under the box. */
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** A box for a number or a few words. It keeps the full keyboard, since a phone's number pad has no minus sign. */
export function TypedAnswer({ name, value, onChange, disabled, unit, note, children }: Props): JSX.Element {
  return (
    <div class="typed-answer">
      <label for={name}>Your answer</label>
      <div class="row">
        <input
          id={name}
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          aria-describedby={`${name}-unit ${name}-note`}
          // Not disabled, which would take the focus away from whoever has just pressed Enter.
          readOnly={disabled}
          value={value.text}
          onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
        />
        <bdi id={`${name}-unit`}>{unit}</bdi>
        {children}
      </div>
      <p id={`${name}-note`} class="user-text" aria-live="polite">
        {note}
      </p>
    </div>
  );
}

/** What the projector and the PDF show while there is nothing to look at but the question. */
export function Blank({ unit }: { unit?: string }): JSX.Element {
  return (
    <p class="typed-blank">
      <span aria-hidden="true">?</span>
      {unit && <bdi>{unit}</bdi>}
    </p>
  );
}
