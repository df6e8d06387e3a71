/** Writes a lecture's rule for the deck, where it keeps its meaning but cannot move the slide itself. */
import { MIDDLE_LUMINANCE } from '../render/background.ts';
import { coloursIn, luminanceIn } from './colours.ts';
import type { Declaration } from './read-css.ts';
import { backgroundOf, confined, ruleText, schemeRule, valueOf, type ResolvedRule } from './rule-text.ts';
import type { Target } from './selectors.ts';

/** It weighs as an id does, so that a lecture's rules win over Lectern's. */
const SLIDE = '.slide[data-slide]:not(#_)';

/** Of the slide's own declarations, these are for its whole area. The rest lay out its content. */
const FOR_AREA = /^(?:--|background|color|font-family|border|box-shadow|outline|padding)/;
export const MOVES_SLIDE =
  /^(?:(?:min-|max-)?(?:width|height|inline-size|block-size)$|position|inset|top|right|bottom|left|margin|transform|scale|zoom|translate|rotate|overflow|z-index|visibility|float|transition|contain|all$)/;

/** reveal.js's themes are set with these. */
const THEME_VARIABLES = new Map([
  ['--r-background-color', 'background-color'],
  ['--r-main-color', 'color'],
  ['--r-main-font', 'font-family'],
  ['--r-main-font-size', 'font-size'],
  ['--r-link-color', '--accent'],
  ['--r-heading-font', '--font-display'],
  ['--r-code-font', '--font-code'],
]);

export function deckRule(rule: ResolvedRule, target: Target): string {
  const { slide, inner, isChild, pseudoElement } = target;
  const root = SLIDE + slide;
  if (!inner)
    return pseudoElement ? ruleText(root + pseudoElement, rule.declarations) : slideRule(root, rule);
  const path = isChild && !/^(?:header|footer)/.test(inner) ? `${root}>.content>` : `${root} `;
  const selector = path + confined(inner) + pseudoElement;
  return schemeRule(selector, rule, MIDDLE_LUMINANCE) + ruleText(selector, rule.declarations);
}

function slideRule(root: string, written: ResolvedRule): string {
  const declarations = written.declarations.flatMap((each) => {
    const property = THEME_VARIABLES.get(each.property);
    return property ? [each, { ...each, property }] : [each];
  });
  const rule = { ...written, declarations };
  const area = declarations.filter(({ property }) => FOR_AREA.test(property));
  const content = declarations.filter(
    ({ property }) => !FOR_AREA.test(property) && !MOVES_SLIDE.test(property),
  );
  const has = (pattern: RegExp): boolean => declarations.some(({ property }) => pattern.test(property));

  // Lectern's own ways with a slide give way to the author's.
  if (has(/^font(?:-size)?$/)) content.push({ property: '--words-alone', value: '1em' });
  if (has(/^(?:display|justify-content|(?:align|place)-content)$/))
    content.push({ property: '--slack', value: '0' });
  if (has(/^column(?:s|-count|-width)$/)) content.unshift({ property: 'display', value: 'block' });
  const font = valueOf(rule, /^font-family$/);
  if (font) area.unshift({ property: '--font-display', value: font });
  if (has(/^padding(?:-block|-bottom)?$/))
    area.push({ property: 'padding-bottom', value: bottomPadding(rule) });
  return (
    ruleText(`${root}:not([data-tone])`, toneOf(rule)) +
    ruleText(root, area) +
    ruleText(`${root}>.content`, content)
  );
}

/** The footer has the last 60 pixels. */
function bottomPadding(rule: ResolvedRule): string {
  return `max(60px,${valueOf(rule, /^padding-bottom$/)?.replace(/^0$/, '0px') ?? '0px'})`;
}

/** Makes Lectern's colours suit the author's background, or else the author's text. */
function toneOf(rule: ResolvedRule): Declaration[] {
  const background = backgroundOf(rule);
  const [behind, text] = [luminanceIn(background), luminanceIn(valueOf(rule, /^color$/) ?? '')];
  if (behind === undefined && text === undefined) return [];
  const isDark = behind === undefined ? (text ?? 0) > 0.5 : behind < MIDDLE_LUMINANCE;
  const isOneColour = coloursIn(background).length === 1 && /^(?:#\w+|\w+|\w+\([^()]*\))$/.test(background);
  return [
    { property: 'color-scheme', value: isDark ? 'dark' : 'light' },
    ...(isOneColour ? [{ property: '--backdrop', value: background }] : []),
  ];
}
