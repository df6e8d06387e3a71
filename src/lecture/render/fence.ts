import type { Code } from 'mdast';
import type { Reporter } from '../problem.ts';
import { lineOf } from '../source/nodes.ts';

/** What a fence says after its language, and `<Code>` in its attributes. */
export interface CodeOptions {
  title?: string;
  highlight?: string;
  /** `true`, `false`, or the number of the first line. */
  lines?: string;
  /** In pixels. Code that is taller scrolls. */
  height?: string;
  /** `true`, or `scripts` for HTML whose scripts run too. */
  run?: string;
}

/** `title="a.ts"` with any quotes or none, or Slidev's `[a.ts]`. */
const TITLE = /title=(?:"([^"]*)"|'([^']*)'|(\S+))|\[([^\]]+)\]/;
const HIGHLIGHT = /\{((?:[\d\s,|*–-]|all|none|hide)+)\}/;
const LINES = /(?<!\S)(?:lines|showLineNumbers)(?:="?(\w+)"?)?(?!\S)/;
const HEIGHT = /(?<!\S)height="?(\w+)"?(?!\S)/;
const RUN = /(?<!\S)run(?: +(scripts))?(?!\S)/;

/** A fence's language, and all that follows it. */
export function infoOf({ lang, meta }: Code): { language: string; rest: string } {
  const [, language = '', rest = ''] = /^([^\s{[]*)(.*)$/.exec(`${lang ?? ''} ${meta ?? ''}`) ?? [];
  return { language, rest: rest.trim() };
}

/** Reads what follows a fence's backticks, such as `ts {1|2-3} title="x.ts"`, unless its format already has. */
export function readFence(code: Code, reporter: Reporter): Code {
  if (code.data?.hProperties) return code;
  const info = infoOf(code);
  let { rest } = info;
  function take(pattern: RegExp): string | undefined {
    const match = pattern.exec(rest);
    rest = rest.replace(pattern, ' ');
    return match ? (match.slice(1).find((group) => group !== undefined) ?? 'true') : undefined;
  }
  const options = {
    title: take(TITLE),
    highlight: take(HIGHLIGHT),
    lines: take(LINES),
    height: take(HEIGHT),
    run: take(RUN),
  };
  if (rest.trim()) {
    const remedy =
      'After the language, a fence takes {1|2-3|all} to light lines, title="name", lines or lines=10, height=300, and run.';
    reporter.warn(lineOf(code), `"${rest.trim()}" after the backticks is not understood.`, remedy);
  }
  return withOptions({ ...code, lang: info.language }, options);
}

/** Puts the options where the HTML pass finds them. */
export function withOptions(code: Code, { title, highlight, lines, height, run }: CodeOptions): Code {
  const hProperties = {
    dataTitle: title,
    dataHighlight: highlight,
    dataLines: lines,
    dataHeight: height,
    dataRun: run,
  };
  return { ...code, lang: code.lang?.toLowerCase() || undefined, meta: undefined, data: { hProperties } };
}
