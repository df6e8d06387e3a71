import type { WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import './empty.css';

interface Props extends Pick<WidgetProps<unknown>, 'link' | 'place'> {
  title: string;
  /** What a student can do about it. */
  hint: string;
}

/** Where the class's words will go, until there are some. */
export function Empty({ link, place, title, hint }: Props): JSX.Element {
  const noPhones = place === 'deck' && link?.mode === 'solo';
  const advice = noPhones ? 'Press “Answer as a student” to try it.' : hint;
  return (
    <p class="board-empty">
      <b>{title}</b> {place === 'print' ? 'The class fills this in during the lecture.' : advice}
    </p>
  );
}
