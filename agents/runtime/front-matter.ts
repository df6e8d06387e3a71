import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { messageOf } from './text.ts';

/** Something to say about a line of an agent file. With an error, the file does not load. */
export interface Remark {
  severity: 'error' | 'note';
  line: number;
  cause: string;
  remedy: string;
}

export interface Field {
  value: unknown;
  line: number;
}

const FENCE = /^---\s*$/;
const PLAIN_DESCRIPTION = /^description:[ \t]+(\S.*)$/m;

function error(line: number, cause: string, remedy: string): Remark {
  return { severity: 'error', line, cause, remedy };
}

/** Splits an agent file into its fields and the prompt below them. */
export function readFrontMatter(text: string): { fields: Map<string, Field>; body: string } | Remark {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== '');
  if (!FENCE.test(lines[start]?.trim() ?? '')) {
    return error(
      1,
      'The file has no front matter.',
      'Start it with ---, a name, a description and --- again.',
    );
  }
  const end = lines.findIndex((line, index) => index > start && FENCE.test(line));
  if (end < 0) return error(start + 1, 'The front matter never ends.', 'Put a line of --- above the prompt.');

  // Blank lines stand in for those above, so that YAML's line numbers are the file's.
  const yaml = '\n'.repeat(start + 1) + lines.slice(start + 1, end).join('\n');
  let fields = readFields(yaml);
  // Many real files have a bare ": " in their description. YAML forbids that, and Claude Code allows it.
  if (!(fields instanceof Map)) fields = readFields(withQuotedDescription(yaml));
  if (!(fields instanceof Map)) return fields;
  const body = lines.slice(end + 1).join('\n');
  return { fields, body: body.trim() };
}

function withQuotedDescription(yaml: string): string {
  return yaml.replace(PLAIN_DESCRIPTION, (_, words: string) => `description: ${JSON.stringify(words)}`);
}

function readFields(yaml: string): Map<string, Field> | Remark {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const remedy = 'Write one "field: value" on each line. A longer value goes below "field: |", indented.';
  const [fault] = document.errors;
  const pasted = fault && /^\w+:\u00a0/m.exec(yaml);
  if (pasted)
    return error(lineAt(pasted.index), 'A non-breaking space follows the colon.', 'Type an ordinary space.');
  if (fault) return error(lineAt(fault.pos[0]), `This is not YAML: ${fault.message}.`, remedy);

  const fields = new Map<string, Field>();
  if (document.contents === null) return fields;
  if (!isMap(document.contents))
    return error(lineAt(document.contents.range[0]), 'This is not a field.', remedy);
  for (const { key, value } of document.contents.items) {
    const line = lineAt(key.range[0]);
    try {
      fields.set(String(isScalar(key) ? key.value : key), { line, value: value?.toJS(document) ?? null });
    } catch (cause) {
      return error(line, `This is not YAML: ${messageOf(cause)}.`, 'Put the value in quotes.');
    }
  }
  return fields;
}
