/** Pandoc's fences, and Quarto's chunks, which are shown but never run. */
import type { Code, Nodes } from 'mdast';
import type { Reporter } from '../problem.ts';
import { withOptions } from '../render/fence.ts';
import { jsxElement, lineOf } from '../source/nodes.ts';
import { readAttributes, type Attributes } from './attributes.ts';
import { countedFrom } from './reveal-tree.ts';

/** `#| echo: true`, in the comments of the chunk's language. */
const OPTION_LINE = /^(?:#|\/\/|%%|--)\|(?: ?([\w.-]+):\s*(.*)|.*)$/;
/** All that such a chunk does is show a file. */
const SHOWS_IMAGE = /^(?:knitr::)?include_graphics\(\s*["']([^"']+)["']\s*\)$/;
/** `# <1>` at the end of a line, which a numbered list then explains. */
const ANNOTATION = /(?:#|\/\/|--|%) ?<\d+>$/m;

export function convertChunk(code: Code, reporter: Reporter): Nodes | Nodes[] {
  const info = `${code.lang ?? ''} ${code.meta ?? ''}`.trim();
  if (ANNOTATION.test(code.value)) {
    const remedy = 'Remove marks such as "<1>", or let the list beneath refer to them.';
    reporter.notice(lineOf(code), 'This code’s annotations show as they were typed.', remedy);
  }
  const [, engine, inline = ''] = /^\{([a-z]\w*)(?![\w-]*=)(.*)\}$/i.exec(info) ?? [];
  if (engine) return chunk(code, engine, inline, reporter);
  if (info.startsWith('{=')) {
    reporter.notice(
      lineOf(code),
      `The block for ${info} is left out, as it is from Quarto’s slides.`,
      'Remove it.',
    );
    return [];
  }
  const [, named, braced] = /^([^\s{]*)\s*\{(.*)\}$/.exec(info) ?? [];
  if (braced === undefined || /^[\d\s,|-]+$/.test(braced)) return code;
  const { classes, values } = readAttributes(braced);
  const [first, ...others] = classes.filter((name) => name !== 'fragment' && !/^number-?lines$/i.test(name));
  // `{{r}}` quotes a chunk.
  const shown = listing({ ...code, lang: named || first || /^\{(\w+)/.exec(braced)?.[1] }, values);
  const outer = [
    ...(named && first ? [first] : []),
    ...others,
    ...classes.filter((name) => name === 'fragment'),
  ];
  return outer.length > 0 ? jsxElement('div', { class: outer.join(' ') }, [shown], code) : shown;
}

function listing(code: Code, options: Attributes['values']): Code {
  const { 'code-line-numbers': numbers, startFrom, 'start-from': start = startFrom, filename } = options;
  const isSwitch = numbers === undefined || /^(?:true|false)$/.test(numbers);
  return withOptions(code, {
    title: filename,
    lines: start ?? (isSwitch ? numbers : 'true'),
    highlight: isSwitch ? undefined : countedFrom(Number(start ?? 1), numbers),
  });
}

function chunk(code: Code, engine: string, inline: string, reporter: Reporter): Nodes | Nodes[] {
  const options = readAttributes(inline.replaceAll(',', ' ')).values;
  const rows = code.value.replace(/^\n+/, '').split('\n');
  while (OPTION_LINE.test(rows[0] ?? '')) {
    const [, name, value = ''] = OPTION_LINE.exec(rows.shift() ?? '') ?? [];
    if (name) options[name] = value.trim().replace(/^(["'])(.*)\1$/, '$2');
  }
  const isOff = (name: string): boolean => /^(?:false|f|no)$/i.test(options[name] ?? '');
  const value = rows.join('\n').replace(/^\n+/, '').trimEnd();
  const { position } = code;
  // Nothing of these would show in Quarto.
  if (isOff('include') || (isOff('echo') && (isOff('eval') || isOff('output'))) || !value) return [];

  const url = SHOWS_IMAGE.exec(value)?.[1];
  if (url)
    return {
      type: 'paragraph',
      children: [{ type: 'image', url, alt: options['fig-alt'] ?? options['fig-cap'], position }],
      position,
    };
  if (engine !== 'mermaid' && !isOff('eval')) {
    const remedy = 'Save what it prints or draws, and put that on the slide.';
    reporter.notice(lineOf(code), `This {${engine}} chunk is shown as code, and is not run.`, remedy);
  }
  const language = { ojs: 'js', dot: 'text' }[engine] ?? engine;
  return listing({ ...code, lang: language, value }, options);
}
