import type { RootContent } from 'mdast';
import type { core } from 'zod/mini';
import { attributesOf } from '../source/attributes.ts';
import { lineOf, type JsxElement } from '../source/nodes.ts';
import { suggest } from '../typos.ts';
import type { AnyWidget } from '../widget.ts';
import { addWidget, nextNumber } from './add-widget.ts';
import { expand } from './components.ts';
import { asElement } from './html-tree.ts';
import { inlineAssets } from './media.ts';
import type { RenderContext } from './context.ts';
import { checkItems, contentOf, watchContent } from './widget-content.ts';

type Settings = Record<string, unknown>;

export const ID = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,79}$/u;
export const ID_REMEDY = 'Use up to 80 letters, digits and hyphens, as in id="first-vote".';

/** Stops the work on a widget whose problem has been reported. */
class AlreadyReported extends Error {}

/** Records a widget's settings, and leaves only an empty box in the page. */
export async function placeWidget(
  tag: JsxElement,
  kind: string,
  context: RenderContext,
  definitions: RootContent[] = [],
): Promise<RootContent[]> {
  const widget = context.catalogue[kind] as AnyWidget;
  const line = lineOf(tag);
  const fail = (cause: string, remedy: string): never => {
    context.reporter.error(line, cause, remedy);
    throw new AlreadyReported();
  };
  try {
    if (context.area === 'notes')
      fail(`<${tag.name}> cannot stand in <Notes>.`, 'Move it to the slide, or to <Reading>.');
    if (context.area === 'widget')
      fail(`<${tag.name}> cannot stand inside another widget.`, 'Close the first one before it.');
    const { id: ownId, ...attributes } = attributesOf(tag, context.reporter);
    if (ownId !== undefined && (ownId === true || !ID.test(String(ownId))))
      fail(`"${String(ownId)}" cannot be an id.`, ID_REMEDY);
    const props = readProps(tag, widget, attributes, context);

    const inner: RenderContext = { ...context, area: 'widget', assets: {} };
    const children = await expand(tag.children, inner, placeWidget);
    if (widget.secrets) checkItems(children, widget.itemsFrom, context.reporter);
    const whole = await contentOf(children, widget.itemsFrom, inner, definitions);
    const { content, warnOfUnread } = watchContent(whole);
    const all = (
      widget.settings ? widget.settings(props, { ...context.metadata, content, fail }) : props
    ) as Settings;
    const { settings, secrets } = separateSecrets(all, widget, inner.assets, context);
    warnOfUnread(tag, context.reporter);

    const id = widget.tab ? kind : String(ownId ?? usualId(kind, context));
    const steps = widget.steps?.(all) ?? 0;
    const markdown =
      widget.inWords?.(settings) ?? `*An interactive ${kind.replaceAll('-', ' ')} stands here.*`;
    addWidget({ id, kind, line, settings, secrets, steps, markdown }, context);
    return [asElement('div', { className: ['widget'], dataWidget: id }, [], tag)];
  } catch (error) {
    if (!(error instanceof AlreadyReported)) {
      const reason = error instanceof Error ? error.message : String(error);
      context.reporter.error(
        line,
        `<${tag.name}> failed: ${reason.split('\n')[0]}`,
        `Check its tag, and demos/${kind}/widget.ts.`,
      );
    }
    return [];
  }
}

/** A slide lends its id. A page has no slides, so its widgets are numbered. */
function usualId(kind: string, context: RenderContext): string {
  const { format, metadata, catalogue } = context;
  if (format.name !== 'page') return metadata.slide.id + (catalogue[kind]?.aside ? `:${kind}` : '');
  return `${kind}-${nextNumber(kind, context)}`;
}

function readProps(
  tag: JsxElement,
  { props }: AnyWidget,
  attributes: Settings,
  { reporter }: RenderContext,
): unknown {
  const { shape, catchall } = props.def as Partial<core.$ZodObjectDef>;
  const isOpen = !shape || (catchall && catchall._zod.def.type !== 'never');
  const unknown = isOpen ? [] : Object.keys(attributes).filter((name) => !Object.hasOwn(shape, name));
  for (const name of unknown) {
    reporter.error(
      lineOf(tag),
      `<${tag.name}> has no attribute "${name}".`,
      suggest(name, ['id', ...Object.keys(shape ?? {})]),
    );
  }
  const result = props.safeParse(attributes);
  for (const issue of result.error?.issues ?? []) {
    if (issue.code === 'unrecognized_keys' && issue.path.length === 0) continue;
    const name = issue.path.join('.');
    const isMissing = issue.path.length === 1 && !(name in attributes);
    const cause = isMissing
      ? `<${tag.name}> needs the attribute "${name}".`
      : `<${tag.name}> cannot take this ${name ? `"${name}"` : 'set of attributes'}.`;
    reporter.error(lineOf(tag), cause, remedyFor(issue, name));
  }
  if (unknown.length > 0 || !result.success) throw new AlreadyReported();
  return result.data;
}

const EXAMPLES: Record<string, string> = {
  string: '"text"',
  number: '{3}',
  int: '{3}',
  boolean: '{true}',
  array: '{["a", "b"]}',
  object: '{{ size: 2 }}',
};

const UNITS: Record<string, string> = { string: ' characters', array: ' entries' };

function remedyFor(issue: core.$ZodIssue, name: string): string {
  const unit = ('origin' in issue && UNITS[String(issue.origin)]) || '';
  switch (issue.code) {
    case 'invalid_type':
      return `Give it a value of type ${issue.expected}, as in ${name}=${EXAMPLES[issue.expected] ?? '{…}'}.`;
    case 'invalid_value':
      return `Use one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}.`;
    case 'too_small':
      return `It must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unit}.`;
    case 'too_big':
      return `It must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}${unit}.`;
    default:
      return `${issue.message.replace(/\.$/, '')}. The widget’s schema says what it takes.`;
  }
}

/** An image is published only if a public setting shows it. One in a secret is embedded in that secret. */
function separateSecrets(
  all: Settings,
  widget: AnyWidget,
  assets: RenderContext['assets'],
  context: RenderContext,
): { settings: Settings; secrets: Settings } {
  const open: Settings = {};
  const secret: Settings = {};
  for (const [name, value] of Object.entries(all)) {
    if (widget.secrets?.includes(name)) secret[name] = value;
    else open[name] = value;
  }
  const openJson = JSON.stringify(open);
  for (const [name, bytes] of Object.entries(assets)) {
    if (openJson.includes(name)) context.assets[name] = bytes;
  }
  const secretJson = inlineAssets(JSON.stringify(secret), assets, context.base);
  return { settings: JSON.parse(openJson) as Settings, secrets: JSON.parse(secretJson) as Settings };
}
