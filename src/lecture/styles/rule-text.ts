/** What writing a rule takes, whichever view it is for. */
import { luminanceIn } from './colours.ts';
import type { Declaration, Rule } from './read-css.ts';

export interface ResolvedRule extends Rule {
  /** The lecture's custom properties, to tell what colour a `var()` stands for. */
  variables: Map<string, string>;
}

/** Widgets and buttons within a slide are controls, and the boxes around its content are Lectern's. */
const NOT_THE_AUTHORS =
  '.widget,.widget *,.code-copy,.code-copy *,.content,.slide-footer,.slide-footer>span,.slide-pictures,.slide-pictures *';

export function confined(selector: string): string {
  return `${selector}:where(:not(${NOT_THE_AUTHORS}))`;
}

export function ruleText(selector: string, declarations: Declaration[]): string {
  const texts = declarations.map(
    ({ property, value, important }) => `${property}:${value}${important ? '!important' : ''}`,
  );
  return texts.length > 0 ? `${selector}{${texts.join(';')}}` : '';
}

/** The last value that a rule gives to such a property, with the lecture's variables filled in. */
export function valueOf({ declarations, variables }: ResolvedRule, property: RegExp): string | undefined {
  const value = declarations.findLast((each) => property.test(each.property))?.value;
  return value?.replace(/var\((--[\w-]+)\)/g, (whole, name: string) => variables.get(name) ?? whole);
}

export function backgroundOf(rule: ResolvedRule): string {
  return valueOf(rule, /^background(?:-color|-image)?$/) ?? '';
}

/**
 * Gives a box with a background the colour scheme that can be read on it, which is dark below the luminance
 * `middle`. The rule weighs nothing, so any colour that the author gives wins.
 */
export function schemeRule(selector: string, rule: ResolvedRule, middle: number): string {
  if (selector.includes('::')) return '';
  const isFaint = Number(valueOf(rule, /^--un-bg-opacity$/)) < 0.5;
  const luminance = luminanceIn(backgroundOf(rule));
  if (isFaint) return `:where(${selector}){color-scheme:inherit;color:inherit}`;
  if (luminance === undefined) return '';
  return `:where(${selector}){color-scheme:${luminance < middle ? 'dark' : 'light'};color:var(--ink)}`;
}
