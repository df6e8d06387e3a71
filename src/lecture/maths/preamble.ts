/** The `macros` setting of a course, a lecture or a page. */
import { resolve } from 'node:path';
import { readText, type FileTracker } from '../files.ts';
import type { Reporter } from '../problem.ts';
import type { Fields } from '../settings/fields.ts';
import { reasonOf, typeset, type MathsState } from './typeset.ts';

/** TeX that defines macros, and where to report a mistake in it. */
export interface Preamble {
  tex: string;
  line: number;
  reporter: Reporter;
}

/** The setting is TeX, the path of a file of TeX, or names with what each stands for, as KaTeX has them. */
export function readPreamble(
  fields: Fields,
  folder: string,
  files: FileTracker,
  reporter: Reporter,
): Preamble[] {
  const line = fields.lineOf('macros');
  const value = fields.data('macros');
  if (value && typeof value === 'object' && !Array.isArray(value)) {
    return Object.entries(value).map(([name, meaning]) => {
      // MathJax gives the number of arguments after the TeX.
      const body = String([meaning].flat()[0]);
      const count = Math.max(0, ...Array.from(body.matchAll(/(?<!\\)#(\d)/g), ([, digit]) => Number(digit)));
      return { tex: `\\newcommand{\\${name.replace(/^\\/, '')}}[${count}]{${body}}`, line, reporter };
    });
  }
  return fields.texts('macros').map(({ text, line: at }) => {
    const isPath = /^[^\\\n]+\.(?:tex|sty)$/.test(text);
    const tex = isPath ? readText(files.open(resolve(folder, text)), text, reporter, at) : text;
    return { tex: tex ?? '', line: at, reporter };
  });
}

/** Each definition is read by itself, so that one mistake does not cost the rest. */
export async function withPreambles(before: MathsState, preambles: Preamble[]): Promise<MathsState> {
  let state = before;
  for (const { tex, line, reporter } of preambles) {
    for (const definition of tex.split(/^(?=\\(?:(?:re)?new|provide|Declare|def\\|let\\))/m)) {
      const warn = (cause: string): void =>
        reporter.warn(
          line,
          `${definition.trim().split('\n')[0]?.slice(0, 60)} ${cause}.`,
          'Write each macro as \\newcommand{\\RR}{\\mathbb{R}}, or with \\def or \\DeclareMathOperator.',
        );
      try {
        const done = await typeset(`${definition}\n\\relax`, state);
        if (done.html) warn('holds more than definitions');
        state = done.state;
      } catch (error) {
        warn(`defines nothing: ${reasonOf(error)}`);
      }
    }
  }
  return state;
}
