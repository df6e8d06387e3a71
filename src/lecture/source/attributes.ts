import type { Expression, SpreadElement } from 'acorn';
import { suggest } from '../names.ts';
import type { Reporter } from '../problem.ts';
import { lineOf, type JsxElement } from './nodes.ts';

class NotALiteral extends Error {}

/** A tag's attributes. Braces may hold only literals, since no code is evaluated. */
export function attributesOf(tag: JsxElement, reporter: Reporter): Record<string, unknown> {
  const entries: [string, unknown][] = [];
  for (const attribute of tag.attributes) {
    try {
      if (attribute.type !== 'mdxJsxAttribute') throw new NotALiteral();
      const { name, value } = attribute;
      const statement = typeof value === 'object' ? value?.data?.estree?.body[0] : undefined;
      const expression = statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
      entries.push([name, expression ? literal(expression as Expression) : (value ?? true)]);
    } catch (error) {
      if (!(error instanceof NotALiteral)) throw error;
      reporter.error(
        lineOf(attribute),
        `An attribute of <${tag.name}> holds code, and a lecture runs none.`,
        'Write the value out: "text", {3}, {true}, {["a", "b"]} or {{ size: 2 }}.',
      );
    }
  }
  return Object.fromEntries(entries);
}

/** The attributes of one of Lectern's own components, which are all text. */
export function textAttributes(
  tag: JsxElement,
  known: string[],
  reporter: Reporter,
): Record<string, string | undefined> {
  const entries = Object.entries(attributesOf(tag, reporter)).filter(([name, value]) => {
    if (!known.includes(name))
      reporter.error(lineOf(tag), `<${tag.name}> has no attribute "${name}".`, suggest(name, known));
    else if (typeof value === 'string' || typeof value === 'number') return true;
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
