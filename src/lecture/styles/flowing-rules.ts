/**
 * Writes a lecture's rule for a phone and the reading page. Its colours, borders and boxes carry meaning, so they
 * stay. What counted on a slide's size or on its paper gives way to the reader's screen and colour scheme.
 */
import { coloursIn, isLegible, madeLegible } from './colours.ts';
import type { Declaration } from './read-css.ts';
import { backgroundOf, confined, ruleText, schemeRule, valueOf, type ResolvedRule } from './rule-text.ts';
import type { Target } from './selectors.ts';

const SLIDE = '.content[data-slide]:not(#_)';

const PLACES =
  /^(?:position|inset|top|right|bottom|left|z-index|float|transform|translate|scale|rotate|zoom|min-width|max-height|overflow|white-space|font$|color-scheme)/;
/** These are kept where there is room for columns. */
const MAKES_COLUMNS = /^(?:grid$|grid-(?:template|area|column|row|auto-flow)|column(?:s|-count))/;
/** Variables of the theme's, which the controls on a slide would inherit. */
const THEME_VARIABLE =
  /^--(?:paper|raised|sunken|line|ink|muted|(?:on-)?accent.*|good|bad|warn|hue-\d|font-.*|text-.*|radius|hairline|ease|flow|item)$/;
const WIDEST_SPACE = 24;
/** White text is often put on a colour of middling lightness, so such a colour counts as dark. */
const DARK_BELOW = 0.36;

export function flowingRule(rule: ResolvedRule, { slide, inner, isChild, pseudoElement }: Target): string {
  if (!inner) {
    const variables = rule.declarations.filter(
      ({ property }) => property.startsWith('--') && !THEME_VARIABLE.test(property),
    );
    return pseudoElement ? '' : ruleText(SLIDE + slide, variables);
  }
  const selector = SLIDE + slide + (isChild ? '>' : ' ') + confined(inner) + pseudoElement;
  const columns = ruleText(
    selector,
    rule.declarations.filter(({ property }) => MAKES_COLUMNS.test(property)),
  );
  return (
    schemeRule(selector, rule, DARK_BELOW) +
    ruleText(
      selector,
      rule.declarations.flatMap((each) => adapted(each, rule)),
    ) +
    (columns && `@media (min-width:46em){${columns}}`)
  );
}

function adapted(declaration: Declaration, rule: ResolvedRule): Declaration[] {
  const { property, value } = declaration;
  const as = (name: string, newValue: string): Declaration => ({
    ...declaration,
    property: name,
    value: newValue,
  });
  if (PLACES.test(property) || MAKES_COLUMNS.test(property)) return [];
  if (property === 'font-size') return [as(property, `clamp(13px,${value},1.4em)`)];
  if (property === 'line-height') return /^[\d.]+$/.test(value) ? [declaration] : [];
  if (property === 'width') return [declaration, as('max-width', '100%')];
  if (property === 'height') return [as('min-height', `min(${value},60vw)`)];
  if (property === 'display' && value === 'flex')
    return [declaration, { property: 'flex-wrap', value: 'wrap' }];
  if (property === 'display' && value === 'grid')
    return [declaration, { property: 'grid-auto-columns', value: 'minmax(0,1fr)' }];
  if (/^(?:margin|padding|(?:row-|column-)?gap)/.test(property)) return [as(property, narrowed(value))];
  if (property === 'color' && coloursIn(backgroundOf(rule)).length === 0)
    return [declaration, ...legible(declaration, rule)];
  return [declaration];
}

function narrowed(lengths: string): string {
  return lengths.replace(/(?<![\w.])(-?[\d.]+)(px|em|%)/g, (written, amount: string, unit: string) => {
    const pixels = Number(amount) * ({ px: 1, em: 17 }[unit] ?? 4);
    return pixels < 0 || pixels > WIDEST_SPACE ? `${pixels < 0 ? 0 : WIDEST_SPACE}px` : written;
  });
}

/** The text's colour for each scheme, if it could not be read in one of them. */
function legible(declaration: Declaration, rule: ResolvedRule): Declaration[] {
  const [colour] = coloursIn(valueOf(rule, /^color$/) ?? '');
  if (!colour || declaration.value.includes('light-dark')) return [];
  const [light, dark] = (['light', 'dark'] as const).map((scheme) =>
    isLegible(colour, scheme) ? declaration.value : madeLegible(colour, scheme),
  );
  return light === dark ? [] : [{ ...declaration, value: `light-dark(${light},${dark})` }];
}
