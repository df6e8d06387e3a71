/** Rewrites what is particular to Slidev's Markdown in Lectern's own terms. Its components are done as HTML. */
import type { Code, Html, Nodes, Root, RootContent } from 'mdast';
import type { Reporter } from '../problem.ts';
import { infoOf, withOptions, type CodeOptions } from '../render/fence.ts';
import { isBlank, jsxElement, lineOf, nodesIn, replaceNodes, type Foreign } from '../source/nodes.ts';
import { parseProse } from '../source/parse.ts';
import { isElement, isVoid } from '../source/tags.ts';
import { countNewlines } from '../source/text.ts';
import type { ConvertContext } from './format.ts';
import { applyInlineAttributes } from './inline-attributes.ts';
import { isComponent } from './slidev-html.ts';

const ATTRIBUTE = /\s+[^\s"'<>=/]+(?:=(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?/.source;
const VUE_TAG = `</?([A-Za-z][\\w.-]*(?::[a-z][\\w-]*(?=\\s|/>))?)(?:${ATTRIBUTE})*\\s*/?>`;
/** Vue's `{{ values }}`, and attributes in braces after a link or emphasis. */
const TEMPLATING = /\{\{[ $][^}\n]*\}\}|(?<=[\])*])\{(?:[.#][a-z]|[\w-]+=)[^}\n]*\}/.source;

/** `::right::`, or the same as `<template #right>`. */
const SLOT = /^(?:::[ \t]*([\w.-]+)[ \t]*::|<template\s+(?:v-slot:|#)([\w-]+)\s*>)[ \t]*$/;
/** `<<< path#region language {lines}` */
const SNIPPET = /^<<<[ \t]*([^\s#]+)(?:#([\w-]+))?[ \t]*(\w+)?[ \t]*(.*)/;
/** `<template>` slots that belong to a component, and not to the layout. */
const COMPONENT_SLOT = /^(?:dark|light|\d[\d-]*)$/;
/** `::code-group` or `:badge[new]`. */
const MARKDOWN_COMPONENT = /^::[a-z][\w-]*(?=\{|$)|(?<!\S):[a-z][\w-]*(?=\[)/m;
const COLUMN_SLOT = /left|right|middle|col|\d$/;

/** A slot, a snippet, a `<template>` or `<v-click>` tag, or a Vue component that closes itself. */
export const BLOCK_SYNTAX =
  /(?:::[ \t]*[\w.-]+[ \t]*::|[ \t]*(?:<<<[ \t]*[^\s<].*|<\/?(?:template|v-clicks?)\b[^<>\n]*>|<[A-Z][^<>\n]*\/>))[ \t]*$/my;
/** Templating, or a tag that CommonMark would take for text: one with a `:` in its name, or an `@` or `#` attribute. */
export const INLINE_SYNTAX = new RegExp(`${TEMPLATING}|(?=<[\\w-]+:|<[^<>]*\\s[@#])${VUE_TAG}`, 'y');

export function convertSlidev(tree: Root, context: ConvertContext): void {
  const { area, reporter, settings } = context;
  if (area !== 'slide') return;
  const heading = nodesIn(tree).find((node) => node.type === 'heading');
  if (heading) settings.level = heading.depth;
  for (const node of nodesIn(tree)) warnOfComponents(node, reporter);
  applyInlineAttributes(tree, context);
  tree.children = withColumns(tree.children, reporter);
  replaceNodes(tree, (node) => {
    if (node.type === 'code')
      return node.meta?.startsWith('magic-move') ? magicMove(node, reporter) : fence(node, reporter);
    if (node.type === 'foreign' && node.value.startsWith('<<<')) return snippet(node, reporter);
    if (node.type === 'foreign' || node.type === 'html') return withoutVue(node, reporter);
    return node.type === 'paragraph' && node.children.every(isBlank) ? [] : node;
  });
}

function warnNotApplied(what: string, line: number, reporter: Reporter): void {
  // An icon only adorns, and an event only adds to what shows.
  const report = /^<\w+[:-]|^"@/.test(what) ? reporter.notice : reporter.warn;
  report(line, `Slidev’s ${what} is not applied.`, 'Remove it, or make it a widget in demos/.');
}

function warnOfComponents(node: Nodes, reporter: Reporter): void {
  const written = node.type === 'text' ? MARKDOWN_COMPONENT.exec(node.value)?.[0] : undefined;
  if (written)
    reporter.warn(lineOf(node), `Slidev’s ${written} shows as it was typed.`, 'Write HTML, or remove it.');
}

function slotOf(node: Nodes): string | undefined {
  const [, named, template] = (node.type === 'foreign' && SLOT.exec(node.value)) || [];
  return named ?? (template && COMPONENT_SLOT.test(template) ? undefined : template);
}

/** Text before `::right::` is the left column, unless `::left::` says where that starts. */
function withColumns(blocks: RootContent[], reporter: Reporter): RootContent[] {
  const slots = blocks.map(slotOf);
  const result: RootContent[] = [];
  let columns: Nodes[] | undefined;
  let content: Nodes[] = result;

  function startColumn(): void {
    if (!columns) {
      columns = [];
      result.push(jsxElement('Columns', {}, columns));
    }
    content = [];
    columns.push(jsxElement('Column', {}, content));
  }

  if (slots.includes('right') && !slots.includes('left')) startColumn();
  for (const block of blocks) {
    const slot = slotOf(block);
    if (!slot) {
      content.push(block);
    } else if (COLUMN_SLOT.test(slot)) {
      // A theme's layout of four has slots such as "topleft" and "bottomleft".
      if (/bottom.?left|left.?bottom/.test(slot)) columns = undefined;
      startColumn();
    } else if (slot !== 'default') {
      columns = undefined;
      content = result;
      const remedy = 'Remove the line. Its text shows without it.';
      if (slot !== 'bottom')
        reporter.notice(lineOf(block), `Slidev’s slot "${slot}" is not applied.`, remedy);
    }
  }
  return result;
}

/** Reads what follows a language, such as `[a.ts] {1|2}{lines: true, startLine: 10}`. */
function codeOptions(written: string, line: number, reporter: Reporter): CodeOptions {
  const options: CodeOptions = {};
  const given = new Map<string, string>();
  for (const [part, title, braced] of written.matchAll(/\[([^\]]*)\]|\{([^}]*)\}|title="[^"]*"|[^\s{[]+/g)) {
    if (title ?? part.startsWith('title=')) options.title = title ?? part.slice(6).replaceAll('"', '');
    else if (braced && /^(?:[\d\s,|*-]|all|none|hide)+$/.test(braced)) options.highlight = braced;
    else
      for (const [, name = '', value = ''] of (braced ?? part).matchAll(
        /([\w-]+)(?:\s*:\s*['"]?([^,'"]*))?/g,
      ))
        given.set(name, value.trim());
  }
  const height = /^\d+(?=px$|$)/.exec(given.get('maxHeight') ?? '')?.[0];
  for (const name of given.keys()) {
    if (/^(?:lines|startLine|monaco-run|run)$/.test(name) || (name === 'maxHeight' && height)) continue;
    reporter.notice(line, `Slidev’s "${name}" is not applied to this code.`, 'Remove it.');
  }
  const lines = given.get('lines') === 'false' ? 'false' : (given.get('startLine') ?? given.get('lines'));
  const run = given.has('monaco-run') || given.has('run') ? 'true' : undefined;
  return { ...options, lines, height, run };
}

function fence(code: Code, reporter: Reporter): Code {
  const { language, rest } = infoOf(code);
  if (code.value.includes('[!code ')) {
    const remedy = 'Remove it. To light a line, give its number after the language, as in {2}.';
    reporter.notice(lineOf(code), 'A "[!code …]" comment shows as it was typed.', remedy);
  }
  return withOptions({ ...code, lang: language }, codeOptions(rest, lineOf(code), reporter));
}

/** Each block of code takes the place of the one before it, at a click. */
function magicMove(outer: Code, reporter: Reporter): Nodes {
  const blocks = parseProse(outer.value).children.filter((node) => node.type === 'code');
  const turns = blocks.map((code, index) =>
    jsxElement(
      index === 0 ? 'div' : 'Step',
      {},
      [fence({ ...code, position: outer.position }, reporter)],
      outer,
    ),
  );
  return jsxElement('div', { class: 'in-turn' }, turns, outer);
}

function snippet(foreign: Foreign, reporter: Reporter): Nodes {
  const [, src, region, lang, rest = ''] = SNIPPET.exec(foreign.value) ?? [];
  return jsxElement(
    'Code',
    { src, region, lang, ...codeOptions(rest, lineOf(foreign), reporter) },
    [],
    foreign,
  );
}

/** The node as plain HTML, with every line where it was. */
function withoutVue(node: Html | Foreign, reporter: Reporter): Html | [] {
  const pattern = new RegExp(`${VUE_TAG}|${TEMPLATING}`, 'g');
  if (node.value.startsWith('{')) {
    warnNotApplied(node.value, lineOf(node), reporter);
    return [];
  }
  const value = node.value.replace(pattern, (written, name: string | undefined, offset: number) => {
    const warn = (what: string): void =>
      warnNotApplied(what, lineOf(node) + countNewlines(node.value, 0, offset), reporter);
    if (!name) warn(written);
    const plain = name ? plainTag(written, name, warn) : '';
    return plain + '\n'.repeat(countNewlines(written) - countNewlines(plain));
  });
  return value.trim() === '' ? [] : { type: 'html', value, position: node.position };
}

function plainTag(written: string, name: string, warn: (what: string) => void): string {
  if (name === 'template') {
    const slot = SLOT.exec(written)?.[2] ?? '';
    // HTML passes over a closing tag that closes nothing.
    if (written.startsWith('</')) return '</v-slot>';
    return COMPONENT_SLOT.test(slot) ? `<v-slot name="${slot}">` : '';
  }
  // HTML has a <link> of its own, which can hold nothing.
  if (name === 'Link') return written.replace('Link', 'slidev-link');
  const closesItself = written.endsWith('/>');
  if (closesItself && !isElement(name) && !isComponent(name)) {
    warn(`<${name}>`);
    return '';
  }
  const withoutEvents = written.replace(new RegExp(ATTRIBUTE, 'g'), (attribute) => {
    const event = /^\s+(@[\w.:-]+)/.exec(attribute)?.[1];
    if (event) warn(`"${event}"`);
    return event ? '' : attribute;
  });
  // Vue lets any element close itself, and HTML does not.
  return closesItself && !isVoid(name) ? `${withoutEvents.slice(0, -2)}></${name}>` : withoutEvents;
}
