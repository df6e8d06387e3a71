/** Tells the `{` that starts an expression from the `{` of prose, as in "the set {1, 2}". */
import { Parser, type Expression, type Program } from 'acorn';
import jsx from 'acorn-jsx';
import type { Root } from 'mdast';
import { analyze } from 'periscopic';
import type { Reporter } from '../problem.ts';
import { isJsx, lineOf, nodesIn, rangeOf, replaceNodes } from './nodes.ts';
import { countNewlines, endOf, find } from './text.ts';

export const JavaScript = Parser.extend(jsx());
const OPTIONS = { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true } as const;

/** What a file's expressions and tags may refer to. */
export interface Scope {
  /** The settings in its front matter, if it mentions `frontmatter`. */
  frontMatter?: Record<string, unknown>;
  /** The names that it imports or exports. It is unset for a file with neither, which runs no code. */
  declared?: string[];
}

const FRONT_MATTER_PATH = /\{\s*frontmatter((?:\.[\w$]+)+)\s*\}/y;
const UNESCAPED_BRACE = /(?<!\\)\{/g;

interface Braces {
  end: number;
  /** A setting of the front matter, which takes no code to read. */
  value?: unknown;
  /** A name in it that nothing defines. */
  unknown?: string;
}

/** What is in the braces that open at `start`, if it has the form of an expression that the file may use. */
function bracesAt(text: string, start: number, { frontMatter, declared }: Scope): Braces | undefined {
  const path = find(FRONT_MATTER_PATH, text, start);
  if (path) {
    const value = valueAt(frontMatter, path[1]?.split('.').slice(1) ?? []);
    if (value !== undefined) return { end: endOf(path), value };
    if (!declared) return { end: endOf(path), unknown: `frontmatter${path[1]}` };
  }
  const expression = declared && parseExpression(text.slice(start + 1));
  const closing = expression && find(/\s*\}/y, text, start + 1 + expression.end);
  if (!closing || expression.type === 'SequenceExpression') return undefined;

  // `{Map}` by itself is more likely a word in braces than the built-in.
  const isKnown = (name: string): boolean =>
    name === 'frontmatter' ||
    declared.includes(name) ||
    (name in globalThis && expression.type !== 'Identifier');
  const program = { type: 'Program', body: [{ type: 'ExpressionStatement', expression }] };
  const names = analyze(program as Parameters<typeof analyze>[0]).globals.keys();
  return { end: endOf(closing), unknown: names.find((name) => !isKnown(name)) };
}

function valueAt(data: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return data;
  const isThere = typeof data === 'object' && data !== null && Object.hasOwn(data, key);
  return isThere ? valueAt((data as Record<string, unknown>)[key], rest) : undefined;
}

function parseExpression(text: string): Expression | undefined {
  try {
    return JavaScript.parseExpressionAt(text, 0, OPTIONS);
  } catch {
    return undefined;
  }
}

/** Where the expression that starts at an offset ends, if one starts there. */
export function endOfExpression(text: string, start: number, scope: Scope): number | undefined {
  const braces = bracesAt(text, start, scope);
  return braces?.unknown === undefined ? braces?.end : undefined;
}

/** Writes the front matter's values in, wherever one is all that a pair of braces holds. */
export function fillInFrontMatter(tree: Root, { frontMatter }: Scope): void {
  const valueOf = (braces: string): unknown => bracesAt(braces, 0, { frontMatter })?.value;
  replaceNodes(tree, (node) => {
    for (const { type, value: code } of isJsx(node) ? node.attributes : []) {
      if (type !== 'mdxJsxAttribute' || typeof code !== 'object' || !code) continue;
      const value = valueOf(`{${code.value}}`);
      if (value === undefined) continue;
      code.value = JSON.stringify(value);
      const estree: Program = JavaScript.parse(`(${code.value})`, { ecmaVersion: 'latest' });
      code.data = { estree: estree as never };
    }
    const value = node.type === 'expression' ? valueOf(node.value) : undefined;
    return value === undefined
      ? node
      : { type: 'text', value: [value].flat().join(', '), position: node.position };
  });
}

/** Warns of braces that show as text only because a name in them is not defined. */
export function warnOfUnknownNames(tree: Root, text: string, scope: Scope, reporter: Reporter): void {
  for (const node of nodesIn(tree).filter(({ type }) => type === 'text')) {
    const { start, end } = rangeOf(node);
    for (const { index } of text.slice(start, end).matchAll(UNESCAPED_BRACE)) {
      const unknown = bracesAt(text, start + index, scope)?.unknown;
      if (!unknown) continue;
      reporter.warn(
        lineOf(node) + countNewlines(text, start, start + index),
        `These braces show as text, since this file does not define ${unknown}.`,
        'Correct the name. If text is what you meant, write \\{ for the first brace.',
      );
    }
  }
}
