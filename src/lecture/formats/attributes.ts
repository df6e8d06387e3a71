/** Attributes written apart from their element: in Pandoc's braces, or in one of reveal.js's comments. */
import type { Properties } from 'hast';
import type { Reporter } from '../problem.ts';
import { classesIn } from '../slide-settings.ts';

export interface Attributes {
  classes: string[];
  /** The rest, by name. One without a value has an empty one. */
  values: Record<string, string | undefined>;
}

/** Pandoc's, with their braces. */
export const IN_BRACES = /\{\s*(?:[.#][\p{L}\d_-]|[\w-]+=|-\s*(?=\}))(?:[^{}\n]|\n(?!\n))*\}/u;

const ATTRIBUTE = /([.#])([^\s{}]+)|([a-z][\w:-]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|"?([^\s{}]*)))?/gi;

/** Reads `.class #id name="value" name`. */
export function readAttributes(written: string): Attributes {
  const attributes: Attributes = { classes: [], values: {} };
  for (const [, sign, word = '', name = '', ...forms] of written.matchAll(ATTRIBUTE)) {
    const value = forms.find((form) => form !== undefined) ?? '';
    if (sign === '.') attributes.classes.push(word);
    else if (sign === '#') attributes.values.id = word;
    else if (name === 'class') attributes.classes.push(...classesIn(value));
    else attributes.values[name] = value;
  }
  return attributes;
}

/** Other tools may take an element with these for a note. Reports that, and says whether it is so. */
export function marksNote({ classes, values }: Attributes, line: number, reporter: Reporter): boolean {
  if (!classes.includes('notes') && !('data-notes' in values) && !('notes' in values)) return false;
  reporter.error(
    line,
    'This marks a private note in some tools, and it is not clear whether the class should see it.',
    'For a note, put the text between <Notes> and </Notes>. For the class, use another name than "notes".',
  );
  return true;
}

/** An element's properties with the attributes added. */
export function withAttributes(properties: Properties, { classes, values }: Attributes): Properties {
  const className = [...[properties.className ?? []].flat().map(String), ...classes];
  const style = [properties.style, values.style].filter(Boolean).join(';');
  return {
    ...properties,
    ...values,
    className: className.length > 0 ? className : undefined,
    style: style || undefined,
  };
}
