import type { JSX } from 'preact';

/** A caption, with whatever stands between backticks set as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</>;
}
