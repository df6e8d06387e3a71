/**
 * Rewrites `light-dark()` for browsers that lack it, such as Safari before 17.5.
 *
 * Each `color-scheme` also sets two switches, of which one is `initial` and the other empty. So
 * `var(--light, white) var(--dark, black)` comes to one colour. Lightning CSS stops there, and a variable then keeps
 * the colour that it had where it was declared: text on a dark slide would stay dark. So such a variable is also
 * stored for each scheme, as `--ink--l` and `--ink--d`, and is chosen again wherever the scheme is set.
 */
import postcss, { type Declaration, type Root, type Rule } from 'postcss';

/** Lightning CSS's names, so that what Vite lowers for Astro follows the same switches. */
const [LIGHT, DARK] = ['--lightningcss-light', '--lightningcss-dark'];

/** The variables of theme/tokens.css that differ by scheme. Any sheet may give one another value. */
export const THEME_COLOURS = [
  ...['paper', 'raised', 'sunken', 'line', 'ink', 'muted', 'accent', 'on-accent', 'accent-wash'],
  ...['good', 'bad', 'warn', 'hue-1', 'hue-2', 'hue-3', 'hue-4', 'hue-5', 'hairline'],
].map((name) => `--${name}`);

/** Most sheets have none of these, and are not parsed. */
const MAY_NEED_LOWERING = new RegExp(
  String.raw`light-dark\(|color-scheme|(?:${THEME_COLOURS.join('|')})\s*:|(?::root|html|body)\s*\{`,
  'i',
);
const WHOLE_PAGE = /^(?::root|html|body)\b/;
const STRING_OR_FUNCTION = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w-])light-dark\(/gi;
const VARIABLE_USE = /(?<=var\(\s*)--[\w-]+/g;

const either = (light: string, dark: string): string => `var(${LIGHT},${light}) var(${DARK},${dark})`;
const fromStored = (name: string): string => either(`var(${name}--l)`, `var(${name}--d)`);

const newDeclaration = (prop: string, value: string, important?: boolean): Declaration =>
  postcss.decl({ prop, value, important, raws: { between: ':' } });

function closingBracket(text: string, start: number): number {
  let depth = 1;
  for (let at = start; at < text.length; at++) {
    if (text[at] === '(') depth++;
    if (text[at] === ')' && --depth === 0) return at;
  }
  return text.length;
}

function replaceLightDark(value: string, write: (light: string, dark: string) => string): string {
  const found = [...value.matchAll(STRING_OR_FUNCTION)].find(([text]) => text.endsWith('('));
  if (!found) return value;
  const start = found.index + found[0].length;
  const end = closingBracket(value, start);
  const [light = '', dark = ''] = postcss.list.comma(value.slice(start, end));
  return value.slice(0, found.index) + replaceLightDark(write(light, dark) + value.slice(end + 1), write);
}

const hasLightDark = (value: string): boolean => replaceLightDark(value, either) !== value;

/** The author's variables that differ by scheme. */
function ownColoursIn(root: Root, beside: string): string[] {
  const names = new Set([...THEME_COLOURS, ...(beside.match(/--[\w-]+(?=--l:)/g) ?? [])]);
  root.walkDecls(/^--/, ({ prop, value, parent }) => {
    const isForPage = WHOLE_PAGE.test((parent as Rule).selector ?? '');
    const isDerived = isForPage && value.match(VARIABLE_USE)?.some((name) => names.has(name));
    if (isDerived || hasLightDark(value)) names.add(prop);
  });
  return [...names].slice(THEME_COLOURS.length);
}

function storeForEachScheme(declaration: Declaration, colours: Set<string>): void {
  const { prop, value, important, parent } = declaration;
  for (const [side, suffix] of ['--l', '--d'].entries()) {
    const chosen = replaceLightDark(value.trim(), (...both) => both[side] ?? '');
    const stored = chosen.replace(VARIABLE_USE, (name) => (colours.has(name) ? name + suffix : name));
    declaration.before(newDeclaration(prop + suffix, stored, important));
  }
  // Side by side at the rule's end, these compress to almost nothing, which a phone's first vote needs.
  parent?.append(newDeclaration(prop, fromStored(prop), important));
  declaration.remove();
}

function setSwitches(declaration: Declaration): void {
  const { value, important, parent } = declaration;
  const switches = (light: string, dark: string): Declaration[] => [
    newDeclaration(LIGHT, light, important),
    newDeclaration(DARK, dark, important),
  ];
  const [allowsLight, allowsDark] = [/\blight\b/i.test(value), /\bdark\b/i.test(value)];
  if (/inherit|unset|revert|var\(/i.test(value)) declaration.after(switches('inherit', 'inherit'));
  else if (allowsDark && !allowsLight) declaration.after(switches(' ', 'initial'));
  else declaration.after(switches('initial', ' '));

  if (allowsLight && allowsDark && parent?.type === 'rule') {
    const whenDark = postcss.atRule({ name: 'media', params: '(prefers-color-scheme:dark)' });
    parent.after(whenDark.append(parent.clone({ nodes: [] }).append(switches(' ', 'initial'))));
  }
}

/**
 * Lowers a sheet, or the declarations of a `style` attribute. What cannot be parsed is left for the browser.
 * `beside` is a lowered sheet on the same page, whose variables this one must take into account.
 */
export function lowerLightDark(css: string, beside = ''): string {
  if (!MAY_NEED_LOWERING.test(css)) return css;
  let root: Root;
  try {
    root = postcss.parse(css, { map: { prev: false } });
  } catch {
    return css;
  }
  const ownColours = ownColoursIn(root, beside);
  const colours = new Set([...THEME_COLOURS, ...ownColours]);
  const schemes: Declaration[] = [];
  const variables: Declaration[] = [];
  root.walkDecls((declaration) => {
    if (declaration.prop.toLowerCase() === 'color-scheme') schemes.push(declaration);
    else if (colours.has(declaration.prop)) variables.push(declaration);
    else declaration.value = replaceLightDark(declaration.value, either);
  });
  schemes.forEach(setSwitches);
  for (const variable of variables) storeForEachScheme(variable, colours);

  const chooseAgain = (names: Iterable<string>): string =>
    [...names].map((name) => `${name}:${fromStored(name)};`).join('');
  const lowered = root.toString();
  if (root.first?.type === 'decl') return (schemes.length > 0 ? chooseAgain(colours) : '') + lowered;
  // These rules weigh nothing, so a value that an element is given wins. A slide's scheme is set in another sheet.
  const selectors = new Set(schemes.flatMap(({ parent }) => (parent as Rule).selector ?? []));
  return [
    lowered,
    selectors.size > 0 ? `:where(${[...selectors].join()}){${chooseAgain(colours)}}` : '',
    ownColours.length > 0 ? `:where(.slide){${chooseAgain(ownColours)}}` : '',
  ].join('');
}
