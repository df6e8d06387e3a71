/** The class names that Lectern has a meaning for. */

/** On a slide, Lectern's own styles or reveal.js would take these for something else. */
const RESERVED =
  /^(?:slides?|reveal|content|present|past|future|stack|fragment|fitting|popup|row|card|columns?|code|table|callout|figure|widget|muted|button|badge|bars|choices?|field|notice|stepper|board|vote|question|welcome|presence|overview|overlay|thumbnail|toolbar|keys|blackout|contents|door|lede|eyebrow|masthead|passage)$/;

/** Lectern puts these into a slide's HTML itself. */
export const GENERATED =
  /^(?:columns?|widget|maths|footnotes|footnote-mark|callout|callout-title|figure|language-.*|contains-task-list|task-list-item|muted|row|stack|card)$/;

/** Other tools' classes that src/site/theme/imported has rules for, or that Lectern's layouts make needless. */
export const HELPERS =
  /^(?:r-(?:[hv]?stack|stretch|fit-text|frame)|stretch|nostretch|plain|absolute|smaller|scrollable|center|centered|align-(?:left|right|center)|lead|invert|impact|hero|banner|quote|title-slide|underline|smallcaps|mark|cover|intro|section|end|statement|fact|full|none|(?:image|iframe)(?:-left|-right)?|two-cols(?:-header)?|in-turn|off-slide|contents-list|qr-link|no-line-numbers|(?:semi-)?fade-out|fade-in-then-(?:semi-)?out|current-visible|highlight-(?:current-)?(?:red|green|blue)|grow|shrink|strike|custom)$/;

/** The name that an author's class has on a slide. */
export function slideClass(name: string): string {
  return RESERVED.test(name) ? `own-${name}` : name;
}
