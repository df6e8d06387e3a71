import type { Element } from 'hast';
import type { Code, RootContent } from 'mdast';
import type { InlineMath, Math as DisplayMath } from 'mdast-util-math';
import { TooComplex } from '../maths/commands.ts';
import { reasonOf, typeset, type MathsState } from '../maths/typeset.ts';
import { lineOf } from '../source/nodes.ts';
import type { RenderContext } from './context.ts';
import { asElement, elementsIn } from './html-tree.ts';

/** A slide's maths: what it takes from the rest of its lecture, and what it adds. */
export interface SlideMaths {
  /** It changes as the slide's formulas are read. */
  state: MathsState;
  /** The lecture's equation numbers by label, as far as they are known. */
  numbers: ReadonlyMap<string, string>;
  /** The labels that the slide cites, and the number that each had. */
  cited: Map<string, string | undefined>;
  labels: { label: string; number: string; line: number }[];
  /** The MathML of each formula, which is empty for one that is wrong or only defines macros. */
  formulas: string[];
}

/** A formula of more characters than this may be wider than a phone. */
const LONG = 30;

const NUMBERED = /\\begin\{(equation|align|alignat|gather|multline|eqnarray)\}([^]*?)\\end\{\1\}/g;

export type Formula = DisplayMath | InlineMath | Code;

export function isFormula(node: RootContent): node is Formula {
  return node.type === 'math' || node.type === 'inlineMath' || (node.type === 'code' && node.lang === 'math');
}

/**
 * Typesets a formula. This is done in the order of the text, since a macro lasts from its definition on. The
 * element holds plain text until `fillMaths`.
 */
export async function placeFormula(node: Formula, context: RenderContext): Promise<RootContent[]> {
  const { maths, reporter } = context;
  const line = lineOf(node);
  const dataDisplay = node.type === 'inlineMath' ? node.data?.hProperties?.dataDisplay : '';
  const dataFormula = String(maths.formulas.push('') - 1);
  const showing = (value: string): RootContent[] => {
    const dataLong = dataDisplay === undefined && context.area !== 'widget' && value.length > LONG;
    const properties = { className: ['maths'], dataTex: node.value, dataDisplay, dataFormula, dataLong };
    return [
      asElement(node.type === 'inlineMath' ? 'span' : 'div', properties, [{ type: 'text', value }], node),
    ];
  };

  function numberOf(label: string): string {
    const number = maths.numbers.get(label);
    maths.cited.set(label, number);
    if (number === undefined) {
      const remedy = `Put \\label{${label}} in an equation of this file, or correct the name.`;
      reporter.warn(line, `No equation has the label "${label}", so this shows as ??.`, remedy);
    }
    return number ?? '??';
  }

  const tex = context.format.numbersOnlyLabelled ? starUnlabelled(node.value) : node.value;
  try {
    // An option has only a phone's width.
    const options = { isDisplay: dataDisplay !== undefined, wraps: context.area === 'widget', numberOf };
    const { html, text, labels, state } = await typeset(tex, maths.state, options);
    maths.state = state;
    maths.formulas[Number(dataFormula)] = html;
    for (const [label, number] of labels)
      maths.labels.push({ label, number, line: context.lineInSlide(line) });
    return html ? showing(text) : [];
  } catch (error) {
    if (error instanceof TooComplex || error instanceof RangeError) {
      const reason = error instanceof TooComplex ? error.message : 'It is too large';
      reporter.error(line, `This maths cannot be typeset. ${reason}.`, 'Simplify it, or split it up.');
    } else {
      const remedy = 'Correct the TeX. For a plain dollar sign, write \\$.';
      reporter.warn(line, `This maths shows as it was typed: ${reasonOf(error)}.`, remedy);
    }
    return showing(node.value);
  }
}

function starUnlabelled(tex: string): string {
  return tex.replace(NUMBERED, (whole, name: string, rows: string) =>
    rows.includes('\\label') ? whole : `\\begin{${name}*}${rows}\\end{${name}*}`,
  );
}

/** Puts its MathML in an element that `placeFormula` made. */
export function fillMaths(node: Element, { maths }: RenderContext): void {
  const value = maths.formulas[Number(node.properties.dataFormula)];
  if (value) node.children = [{ type: 'raw', value }];
  Object.assign(node.properties, { dataTex: undefined, dataDisplay: undefined, dataFormula: undefined });
}

export function holdsMaths(parent: Element): boolean {
  return elementsIn(parent).some(({ properties }) => properties.dataFormula !== undefined);
}
