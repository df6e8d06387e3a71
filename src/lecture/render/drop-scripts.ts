/** Takes out of a slide's HTML the code that the pages' security policy would block anyway, and says so. */
import type { Element, Properties, Root } from 'hast';
import type { Reporter } from '../problem.ts';
import { lineOf } from '../source/nodes.ts';

const BLOCKED_ELEMENT = /^(?:script|style|link|meta|base|object|embed|template)$/;
/** Event handlers, a frame's inline page, and Vue's directives. */
const BLOCKED_ATTRIBUTE = /^(?:on|srcdoc$|[@:]|v-)/i;
const REMEDY = 'Remove it. For something interactive, make a widget in demos/.';

function runsCode(name: string, value: Properties[string]): boolean {
  const isAddress = /href|src|action/i.test(name);
  // A browser passes over spaces and control characters in a scheme.
  const isScript = isAddress && /^(?:javascript|vbscript):/i.test(String(value).replace(/[\0- ]/g, ''));
  return isScript || BLOCKED_ATTRIBUTE.test(name);
}

export function dropScripts(parent: Root | Element, reporter: Reporter): void {
  parent.children = parent.children.filter((node) => {
    if (node.type !== 'element') return node.type === 'text';
    const warn = (what: string): void =>
      reporter.warn(lineOf(node), `${what} is left out, since a lecture runs no code.`, REMEDY);
    if (BLOCKED_ELEMENT.test(node.tagName)) {
      warn(`<${node.tagName}>`);
      return false;
    }
    const kept: Properties = {};
    for (const [name, value] of Object.entries(node.properties)) {
      if (runsCode(name, value)) warn(`"${name}" of <${node.tagName}>`);
      else kept[name] = value;
    }
    node.properties = kept;
    dropScripts(node, reporter);
    return true;
  }) as Element['children'];
}
