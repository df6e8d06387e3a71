/** Rewrites what is particular to Slidev's Markdown in Lectern's own terms. `slidev-html.ts` does its clicks. */
import type { Code, Html, Nodes, Root, RootContent } from 'mdast';
import type { Reporter } from '../problem.ts';
import { isBlank, jsxElement, lineOf, nodesIn, replaceNodes, type Foreign } from '../source/nodes.ts';
import { parseProse } from '../source/parse.ts';
import { isElement, isVoid } from '../source/tags.ts';
import { countNewlines } from '../source/text.ts';
import type { ConvertContext } from './format.ts';

const ATTRIBUTE = /\s+[^\s"'<>=/]+(?:=(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?/.source;
const VUE_TAG = `</?([A-Za-z][\\w.-]*(?::[a-z][\\w-]*(?=\\s|/>))?)(?:${ATTRIBUTE})*\\s*/?>`;
/** Vue's `{{ values }}`, and attributes in braces after a link or emphasis. */
const TEMPLATING = /\{\{[ $][^}\n]*\}\}|(?<=[\])*])\{(?:[.#][a-z]|[\w-]+=)[^}\n]*\}/.source;

/** `::right::`, or the same as `<template #right>`. */
const SLOT = /^(?:::[ \t]*([\w.-]+)[ \t]*::|<template\s+(?:v-slot:|#)([\w-]+)\s*>)[ \t]*$/;
/** `<<< path#region language {lines}` */
const SNIPPET = /^<<<[ \t]*([^\s#]+)(?:#([\w-]+))?[ \t]*(\w+)?[ \t]*(?:\{([^}:\n]*)\})?/;

/** A slot, a snippet, a `<template>` tag, or a Vue component that closes itself. */
export const BLOCK_SYNTAX =
  /(?:::[ \t]*[\w.-]+[ \t]*::|[ \t]*(?:<<<[ \t]*[^\s<].*|<\/?template\b[^<>\n]*>|<[A-Z][^<>\n]*\/>))[ \t]*$/my;
/** Templating, or a tag that CommonMark would take for text: one with a `:` in its name, or an `@` or `#` attribute. */
export const INLINE_SYNTAX = new RegExp(`${TEMPLATING}|(?=<[\\w-]+:|<[^<>]*\\s[@#])${VUE_TAG}`, 'y');

export function convertSlidev(tree: Root, { area, reporter }: ConvertContext): void {
  if (area !== 'slide') return;
  warnOfClasses(tree, reporter);
  tree.children = withColumns(tree.children, reporter);
  replaceNodes(tree, (node) => {
    if (node.type === 'code' && node.meta?.startsWith('magic-move')) return magicMoveSteps(node, reporter);
    if (node.type === 'foreign' && node.value.startsWith('<<<')) return snippet(node);
    if (node.type === 'foreign' || node.type === 'html') return withoutVue(node, reporter);
    return node.type === 'paragraph' && node.children.every(isBlank) ? [] : node;
  });
}

function warnNotApplied(what: string, line: number, reporter: Reporter): void {
  reporter.warn(line, `Slidev’s ${what} is not applied.`, 'Remove it, or make it a widget in demos/.');
}

function warnOfClasses(tree: Root, reporter: Reporter): void {
  for (const node of nodesIn(tree)) {
    if (node.type !== 'html' && node.type !== 'foreign') continue;
    const offset = node.value.search(/<[^<>]*\sclass=/);
    if (offset < 0) continue;
    const line = lineOf(node) + countNewlines(node.value, 0, offset);
    const remedy = 'Use <Columns> for layout, or define the classes in the course’s stylesheet.';
    return reporter.warn(line, 'Slidev’s utility classes are not applied.', remedy);
  }
}

function slotOf(node: Nodes): string | undefined {
  const match = node.type === 'foreign' ? SLOT.exec(node.value) : null;
  return match?.[1] ?? match?.[2];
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
    if (!slot) content.push(block);
    else if (slot === 'left' || slot === 'right') startColumn();
    else if (slot !== 'default') {
      columns = undefined;
      content = result;
      const remedy = 'Remove the line. Its text shows without it.';
      if (slot !== 'bottom') reporter.warn(lineOf(block), `Slidev’s slot "${slot}" is not applied.`, remedy);
    }
  }
  return result;
}

/** The blocks of code that would have faded into each other, one below another. */
function magicMoveSteps(outer: Code, reporter: Reporter): Nodes[] {
  warnNotApplied('magic-move, which fades one block of code into the next,', lineOf(outer), reporter);
  const blocks = parseProse(outer.value).children.filter((node) => node.type === 'code');
  return blocks.map((code) => ({ ...code, position: outer.position }));
}

function snippet(foreign: Foreign): Nodes {
  const [, src, region, lang, lines = ''] = SNIPPET.exec(foreign.value) ?? [];
  const highlight = /\d|all|\*/.test(lines) ? lines : undefined;
  return jsxElement('Code', { src, region, lang, highlight }, [], foreign);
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
  if (name === 'template') return '';
  const closesItself = written.endsWith('/>');
  if (closesItself && !isElement(name)) {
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
