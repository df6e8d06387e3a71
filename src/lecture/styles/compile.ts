/** Confines a lecture's CSS to its slides. It is done here, since not every browser has `@scope`. */
import { coloursIn, isLegible, type Scheme } from './colours.ts';
import { deckRule, MOVES_SLIDE } from './deck-rules.ts';
import { flowingRule } from './flowing-rules.ts';
import { CssReader, inert, type CssContext, type Declaration, type Rule } from './read-css.ts';
import { backgroundOf, ruleText, valueOf, type ResolvedRule } from './rule-text.ts';
import { classesNamedBy, targetsOf, type SlideNames } from './selectors.ts';
import type { StyleSource } from './style-source.ts';

export interface CompiledCss {
  deck: string;
  flowing: string;
  /** The classes that it has rules for. */
  classes: Set<string>;
  /** It has text that could not be read on light paper, and none that could not on dark. */
  wantsDark: boolean;
}

export interface CssJob extends CssContext {
  /** Each with the id of its slide, unless it is for all of them. */
  sources: (StyleSource & { slide?: string })[];
  names: SlideNames;
  scheme?: Scheme;
}

/** Slidev puts the class of its colour scheme on the page. */
const FOR_SCHEME = /^(?:html|:root|body)?\.(dark|light)(?![\w\\-])/;

export async function compileCss(job: CssJob): Promise<CompiledCss> {
  const reader = new CssReader(job);
  for (const source of job.sources)
    await reader.read(source, { conditions: [], selectors: [], slide: source.slide });
  const variables = variablesIn(reader.rules);
  const rules = reader.rules.map((rule) => ({
    ...rule,
    variables,
    declarations: rule.declarations.map((each) =>
      withFallbackFont(withOwnKeyframes(each, reader.keyframes), rule),
    ),
  }));

  const shared = [
    ...reader.fontFaces.map((face) => ruleText('@font-face', face)),
    ...[...reader.keyframes].map(
      ([name, frames]) =>
        `@keyframes own-${name}{${frames.map(({ selector, declarations }) => ruleText(selector, declarations)).join('')}}`,
    ),
  ];
  const written = rules.map((rule) => writeRule(rule, job));
  return {
    deck: [...shared, ...written.map(({ deck }) => deck)].join(''),
    flowing: [...shared, ...written.map(({ flowing }) => flowing)].join(''),
    classes: new Set(rules.flatMap(({ selectors }) => selectors.flatMap(classesNamedBy))),
    wantsDark: wantsDark(rules),
  };
}

function writeRule(
  rule: ResolvedRule,
  { names, scheme, hasUtilities }: CssJob,
): { deck: string; flowing: string } {
  const own = rule.slide === undefined ? '' : `[data-slide=${JSON.stringify(rule.slide)}]`;
  let [deck, flowing] = ['', ''];
  for (const written of rule.selectors) {
    const wanted = hasUtilities ? FOR_SCHEME.exec(written)?.[1] : undefined;
    if (wanted && wanted !== scheme) continue;
    const targets = targetsOf(inert(wanted ? written.replace(FOR_SCHEME, 'html') : written), names);
    if (targets.length === 0) {
      rule.notice(
        `The rule for "${written}" is not applied.`,
        'Write a plain CSS selector for something on a slide.',
      );
    }
    for (const { slide, ...rest } of targets) {
      const target = { ...rest, slide: own + slide };
      deck += deckRule(rule, target);
      flowing += flowingRule(rule, target);
    }
    const isForSlide = targets.length === 1 && !targets[0]?.inner && !targets[0]?.pseudoElement;
    const moving = isForSlide && rule.declarations.find(({ property }) => MOVES_SLIDE.test(property));
    if (moving)
      rule.notice(
        `"${moving.property}" is not applied to a whole slide.`,
        'Remove it. A slide is always 1280 by 720 pixels.',
      );
  }
  const within = (css: string): string =>
    css && rule.conditions.reduceRight((inner, condition) => `${condition}{${inner}}`, css);
  return { deck: within(deck), flowing: within(flowing) };
}

function variablesIn(rules: Rule[]): Map<string, string> {
  const declared = rules
    .flatMap(({ declarations }) => declarations)
    .filter(({ property }) => /^--(?!un-)/.test(property));
  return new Map(declared.map(({ property, value }) => [property, value]));
}

/** The names of keyframes hold for the whole page, so a lecture's own get a prefix. */
function withOwnKeyframes(declaration: Declaration, keyframes: Map<string, unknown>): Declaration {
  if (!/animation(?:-name)?$/.test(declaration.property)) return declaration;
  return {
    ...declaration,
    value: declaration.value.replace(/[\w-]+/g, (word) => (keyframes.has(word) ? `own-${word}` : word)),
  };
}

/** A font that the deck's author had may be missing here, and code must not then lose its alignment. */
function withFallbackFont(declaration: Declaration, { selectors }: Rule): Declaration {
  const { property, value } = declaration;
  if (property !== 'font-family' || /(?:serif|monospace|inherit|initial|unset|revert|\))$/.test(value))
    return declaration;
  const isForCode = selectors.some((selector) => /\b(?:code|pre|kbd)\b/.test(selector));
  return { ...declaration, value: `${value},var(${isForCode ? '--font-code' : '--font-text'})` };
}

function wantsDark(rules: ResolvedRule[]): boolean {
  const onPaper = rules.filter((rule) => coloursIn(backgroundOf(rule)).length === 0);
  const colours = onPaper.flatMap((rule) => coloursIn(valueOf(rule, /^color$/) ?? ''));
  return (
    colours.some((each) => !isLegible(each, 'light')) && colours.every((each) => isLegible(each, 'dark'))
  );
}
