import type { JSX } from 'preact';
import './word-cloud.css';

/** By the word itself, so that it keeps its colour, and has the same one on every device. */
export function hueOf(key: string): string {
  const sum = [...key].reduce((total, character) => total + (character.codePointAt(0) ?? 0), 0);
  return `var(--hue-${(sum % 5) + 1})`;
}

/** Says aloud what a word's size shows. */
export function Times({ count }: { count: number }): JSX.Element {
  return <span class="visually-hidden">{count === 1 ? ', once' : `, ${count} times`}</span>;
}
