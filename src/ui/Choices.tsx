import type { ComponentChildren, JSX } from 'preact';
import { OptionText } from './OptionText.tsx';

interface Props {
  /** Unique in the page. */
  name: string;
  /** Names the group for a screen reader. */
  legend: string;
  options: string[];
  chosen: number[];
  onChoose: (option: number) => void;
  /** Checkboxes instead of radio buttons. */
  multiple?: boolean;
  disabled?: boolean;
  /** From 0 to 1 for each option, drawn as a wash behind it. */
  shares?: number[];
  /** Shown at an option's end, and kept out of its name. */
  aside?: (option: number) => ComponentChildren;
}

/** Options big enough for a thumb. */
export function Choices(props: Props): JSX.Element {
  const { name, legend, options, chosen, onChoose, multiple, disabled, shares, aside } = props;
  return (
    <fieldset class="choices" disabled={disabled}>
      <legend class="visually-hidden">{legend}</legend>
      {options.map((text, index) => (
        <div class="choice" style={{ '--share': shares?.[index] ?? 0 }}>
          <label>
            <input
              type={multiple ? 'checkbox' : 'radio'}
              name={name}
              // A formula gives its label no name.
              aria-label={text}
              checked={chosen.includes(index)}
              onChange={() => onChoose(index)}
            />
            <OptionText text={text} />
          </label>
          {aside && <span class="choice-aside">{aside(index)}</span>}
        </div>
      ))}
    </fieldset>
  );
}
