/** The commands of LaTeX that Temml lacks, or forgets at the end of a formula, written as Temml's macros. */

interface Token {
  text: string;
}

/** The part of Temml's macro expander that these use. Its lists of tokens run from last to first. */
export interface Expander {
  future: () => Token;
  popToken: () => Token;
  pushTokens: (tokens: Token[]) => void;
  consumeSpaces: () => void;
  consumeArg: (delimiters?: string[]) => { tokens: Token[] };
  isDefined: (name: string) => boolean;
  macros: { set: (name: string, macro: Macro, isGlobal: boolean) => void };
}

type Expansion = string | { tokens: Token[]; numArgs: number };
export type Macro = Expansion | ((expander: Expander) => Expansion);
/** By name, with its backslash. */
export type Macros = Record<string, Macro>;

/** A formula that is refused, because typesetting it could take minutes. */
export class TooComplex extends Error {}

const MOST_TOKENS = 100_000;

const sourceOf = (tokens: Token[]): string =>
  tokens
    .map(({ text }) => (/^\\[a-z@]+$/i.test(text) ? `${text} ` : text))
    .reverse()
    .join('');

export function argument(expander: Expander): string {
  return sourceOf(expander.consumeArg().tokens);
}

function takes(expander: Expander, mark: string): boolean {
  expander.consumeSpaces();
  if (expander.future().text !== mark) return false;
  expander.popToken();
  return true;
}

export function optionalArgument(expander: Expander): Token[] | undefined {
  return takes(expander, '[') ? expander.consumeArg([']']).tokens : undefined;
}

function macroName(expander: Expander): string {
  const name = argument(expander).trim();
  if (!/^\\(?:[a-z@]+|.)$/i.test(name)) throw new Error(`"${name}" cannot be the name of a macro`);
  return name;
}

/** Temml has names that LaTeX leaves free, such as `\R`, so defining one again is no mistake. */
function newCommand(replaces: boolean): Macro {
  return (expander) => {
    takes(expander, '*');
    const name = macroName(expander);
    const count = sourceOf(optionalArgument(expander) ?? []).trim();
    if (!/^\d?$/.test(count)) throw new Error(`${name} cannot have ${count} arguments`);
    const byDefault = optionalArgument(expander);
    const body = { tokens: expander.consumeArg().tokens, numArgs: Number(count) };
    const withDefault: Macro = (caller) => {
      caller.pushTokens([{ text: '}' }, ...(optionalArgument(caller) ?? byDefault ?? []), { text: '{' }]);
      return body;
    };
    if (replaces || !expander.isDefined(name))
      expander.macros.set(name, byDefault ? withDefault : body, true);
    return '';
  };
}

function declareOperator(expander: Expander): string {
  const star = takes(expander, '*') ? '*' : '';
  const name = macroName(expander);
  expander.macros.set(name, `\\operatorname${star}{${argument(expander)}}`, true);
  return '';
}

function declareDelimiters(expander: Expander): string {
  const name = macroName(expander);
  const [left, right] = [argument(expander), argument(expander)];
  const paired: Macro = (caller) => {
    if (takes(caller, '*')) return `\\left${left}#1\\right${right}`;
    const size = sourceOf(optionalArgument(caller) ?? []);
    return `\\mathopen{${size}${left}}#1\\mathclose{${size}${right}}`;
  };
  expander.macros.set(name, paired, true);
  return '';
}

function ignorePackage(expander: Expander): string {
  optionalArgument(expander);
  argument(expander);
  return '';
}

/** Temml counts expansions but not their size, so a macro that doubles its argument could fill the memory. */
function limitExpansion(expander: Expander): string {
  const push = expander.pushTokens.bind(expander);
  let total = 0;
  expander.pushTokens = (tokens) => {
    total += tokens.length + 1;
    if (total > MOST_TOKENS) throw new TooComplex('Its macros expand without end, or too far');
    push(tokens);
  };
  return '';
}

/** Every formula starts with this. */
export const OPENING = '\\lectern@limit ';

export const COMMANDS: Macros = {
  [OPENING.trim()]: limitExpansion,
  '\\def': '\\gdef',
  '\\edef': '\\xdef',
  '\\let': '\\global\\lectern@let',
  '\\lectern@let': primitive('\\let'),
  '\\lectern@label': primitive('\\label'),
  '\\newcommand': newCommand(true),
  '\\renewcommand': newCommand(true),
  '\\providecommand': newCommand(false),
  '\\DeclareMathOperator': declareOperator,
  '\\DeclarePairedDelimiter': declareDelimiters,
  '\\usepackage': ignorePackage,
  '\\require': ignorePackage,
  '\\ensuremath': '{#1}',
  '\\xspace': '',
  '\\protect': '',
  '\\allowdisplaybreaks': '',
  '\\qedhere': '',
  '\\qed': '\\quad\\square',
  '\\mbox': '\\text',
  '\\hdots': '\\ldots',
  '\\nicefrac': '\\sfrac',
  '\\mathcolor': '\\textcolor',
  '\\displaylines': '\\begin{gathered}#1\\end{gathered}',
  '\\mathds': '\\mathbb',
  '\\mathbbm': '\\mathbb',
};

/** Temml's own command, though a macro here has taken its name. */
function primitive(text: string): Macro {
  return () => ({ tokens: [{ text, noexpand: true }], numArgs: 0 });
}

/**
 * `\label` and those that cite one. Temml strips a label of all but ASCII, so it is given the label's place in
 * `labels` instead.
 */
export function labelCommands(labels: string[], numberOf: (label: string) => string): Macros {
  const cited = (expander: Expander): string =>
    numberOf(argument(expander).trim()).replace(/[%&#_${}]/g, '\\$&');
  return {
    '\\label': (expander) => `\\lectern@label{${labels.push(argument(expander).trim()) - 1}}`,
    '\\ref': (expander) => `\\text{${cited(expander)}}`,
    '\\eqref': (expander) => `\\text{(${cited(expander)})}`,
  };
}
