/** Macros and equation numbers run on from one slide to the next. */
import { createReporter, type Problem } from '../problem.ts';
import type { MathsSoFar, RenderedSlide } from '../slide.ts';
import type { MathsState } from './typeset.ts';

interface Done<Source> {
  source: Source;
  rendered: RenderedSlide;
  before: MathsState;
  /** As the slide left it. */
  maths: MathsSoFar;
}

/** Renders a lecture's slides. One that cites a later equation is done again at the end, when every number is known. */
export async function renderInOrder<Source extends { file: string; line: number }>(
  sources: Source[],
  first: MathsState,
  problems: Problem[],
  render: (source: Source, maths: MathsSoFar) => Promise<RenderedSlide>,
): Promise<Done<Source>[]> {
  const numbers = new Map<string, string>();
  const done: Done<Source>[] = [];
  let state = first;
  for (const source of sources) {
    const rendered = await render(source, { state, numbers });
    const before = state;
    const { formulas, labels } = rendered.maths;
    // A cached slide with no maths may have had any state.
    if (formulas.length > 0) ({ state } = rendered.maths);
    for (const { label, number } of labels) if (!numbers.has(label)) numbers.set(label, number);
    done.push({ source, rendered, before, maths: { state, numbers } });
  }
  warnOfRepeats(done, problems);

  for (const slide of done) {
    const citedTooEarly = [...slide.rendered.maths.cited].some(
      ([label, number]) => numbers.get(label) !== number,
    );
    if (citedTooEarly)
      slide.rendered = await render(slide.source, { state: slide.before, numbers, isAgain: true });
  }
  return done;
}

function warnOfRepeats(done: Done<{ file: string; line: number }>[], problems: Problem[]): void {
  const lines = new Map<string, number>();
  for (const { source, rendered } of done) {
    for (const { label, line } of rendered.maths.labels) {
      const earlier = lines.get(label);
      if (earlier === undefined) lines.set(label, source.line + line);
      else {
        createReporter(problems, source.file).warn(
          source.line + line,
          `The equation on line ${earlier} already has the label "${label}".`,
          `Give this one another. To repeat an equation with its number, write \\tag{\\ref{${label}}}.`,
        );
      }
    }
  }
}
