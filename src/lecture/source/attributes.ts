import type { Expression, SpreadElement } from 'acorn';
import type { Reporter } from '../problem.ts';
import { suggest } from '../typos.ts';
import { lineOf, type JsxElement } from './nodes.ts';

class NotALiteral extends Error {}

type Attribute = JsxElement['attributes'][number];

/** An attribute's name and value, unless it would take code to work them out. */
function entryOf(attribute: Attribute): [string, unknown] | undefined {
  if (attribute.type !== 'mdxJsxAttribute') return undefined;
  const { name, value } = attribute;
  const statement = typeof value === 'object' ? value?.data?.estree?.body[0] : undefined;
  if (statement?.type !== 'ExpressionStatement') return [name, value ?? true];
  try {
    return [name, literal(statement.expression as Expression)];
  } catch (error) {
    if (error instanceof NotALiteral) return undefined;
    throw error;
  }
}

export function holdsCode({ attributes }: JsxElement): boolean {
  return attributes.some((attribute) => !entryOf(attribute));
}

/** The attributes of a tag that Lectern renders itself, and so without running any code. */
export function attributesOf(tag: JsxElement, reporter: Reporter): Record<string, unknown> {
  const entries = tag.attributes.flatMap((attribute) => {
    const entry = entryOf(attribute);
    if (entry) return [entry];
    reporter.error(
      lineOf(attribute),
      `An attribute of <${tag.name}> holds code, which is not run here.`,
      'Write the value out: "text", {3}, {true}, {["a", "b"]} or {{ size: 2 }}.',
    );
    return [];
  });
  return Object.fromEntries(entries);
}

/** The attributes of one of Lectern's own components, which are all text. A flag may also stand alone. */
export function textAttributes(
  tag: JsxElement,
  known: string[],
  reporter: Reporter,
  flags: string[] = [],
): Record<string, string | undefined> {
  const entries = Object.entries(attributesOf(tag, reporter)).filter(([name, value]) => {
    if (!known.includes(name))
      reporter.error(lineOf(tag), `<${tag.name}> has no attribute "${name}".`, suggest(name, known));
    else if (typeof value === 'string' || typeof value === 'number') return true;
    else if (typeof value === 'boolean' && flags.includes(name)) return true;
    else reporter.error(lineOf(tag), `"${name}" of <${tag.name}> must be text.`, `Write it as ${name}="…".`);
    return false;
  });
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

function literal(node: Expression | SpreadElement | null): unknown {
  if (node?.type === 'Literal' && !node.regex && !node.bigint) return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked;
  if (node?.type === 'ArrayExpression') return node.elements.map(literal);
  if (node?.type === 'UnaryExpression' && node.operator === '-') {
    const value = literal(node.argument);
    if (typeof value === 'number') return -value;
  }
  if (node?.type !== 'ObjectExpression') throw new NotALiteral();
  return Object.fromEntries(
    node.properties.map((property) => {
      if (property.type !== 'Property' || property.computed) throw new NotALiteral();
      const { key, value } = property;
      return [key.type === 'Identifier' ? key.name : String(literal(key)), literal(value)];
    }),
  );
}
