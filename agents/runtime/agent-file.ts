import { closest } from 'fastest-levenshtein';
import { EFFORTS, TOOL_NAMES, type AgentDefinition, type ToolName } from './definition.ts';
import { readFrontMatter, type Field, type Remark } from './front-matter.ts';
import { CLAUDE_FAMILIES, LARGE_FAMILIES, SMALL_FAMILIES } from './models.ts';

const LONGEST_AGENT_FILE = 200_000;

/** A name, with any brackets after it: the commas in `Agent(scout, worker)` do not end the item. */
const LIST_ITEM = /[^\s,(]+(\([^)]*\)?)?/g;

/** The two differ on a file with no `tools`: Claude Code grants all, and Pi none. */
export type Dialect = 'claude' | 'pi';

export interface AgentFile {
  /** Absent if any remark is an error. */
  agent?: AgentDefinition;
  remarks: Remark[];
}

/** What Claude Code and Pi call our tools, in lower case and without underscores. */
const OTHER_NAMES = new Map<string, ToolName>([
  ['glob', 'find'],
  ['multiedit', 'edit'],
  ['bash', 'shell'],
  ['safebash', 'shell'],
  ['webfetch', 'fetch'],
  ['websearch', 'search'],
  ['task', 'agent'],
  ['subagent', 'agent'],
]);

/** Reads a file's fields by type, and collects the errors and notes about them. */
class Fields {
  readonly remarks: Remark[] = [];
  readonly unread: Set<string>;
  readonly #fields: Map<string, Field>;

  constructor(fields: Map<string, Field>) {
    this.#fields = fields;
    this.unread = new Set(fields.keys());
  }

  remark(severity: Remark['severity'], name: string, cause: string, remedy: string): void {
    this.remarks.push({ severity, line: this.#fields.get(name)?.line ?? 1, cause, remedy });
  }

  /** The field's value, if it has one and `read` accepts it. */
  take<Value>(name: string, wanted: string, read: (value: unknown) => Value | undefined): Value | undefined {
    this.unread.delete(name);
    const written = this.#fields.get(name)?.value ?? '';
    if (written === '') return undefined;
    const value = read(written);
    if (value === undefined) this.remark('error', name, `"${name}" cannot be understood.`, `Give ${wanted}.`);
    return value;
  }

  text(name: string): string | undefined {
    return this.take(name, 'some text', (value) =>
      typeof value === 'object' ? undefined : String(value).trim(),
    );
  }

  required(name: string, remedy: string): string {
    const before = this.remarks.length;
    const text = this.text(name);
    if (!text && this.remarks.length === before)
      this.remark('error', name, `The agent has no ${name}.`, remedy);
    return text ?? '';
  }

  oneOf<Choice>(name: string, choices: Record<string, Choice>): Choice | undefined {
    const table = new Map(Object.entries(choices));
    return this.take(name, [...table.keys()].join(' or '), (value) => table.get(String(value).toLowerCase()));
  }

  /** A field that is there but empty, or wrong, is an empty list: it must not come to mean "all". */
  list(name: string): string[] | undefined {
    if (!this.#fields.has(name)) return undefined;
    const names = this.take(name, 'names with commas between them, or a list', (value) => {
      const parts: unknown[] = Array.isArray(value) ? value : [value];
      if (!parts.every((part) => typeof part === 'string')) return undefined;
      return parts.flatMap((part) => part.match(LIST_ITEM) ?? []);
    });
    return names ?? [];
  }
}

/** Reads `Bash` or `Agent(scout, worker)`. */
function readTool(written: string): { tool?: ToolName; within?: string } {
  const [name = '', within] = written.split(/[()]/);
  const plain = name.toLowerCase().replaceAll('_', '');
  return { tool: TOOL_NAMES.find((tool) => tool === plain) ?? OTHER_NAMES.get(plain), within };
}

function readTools(fields: Fields, dialect: Dialect): Pick<AgentDefinition, 'tools' | 'mayStart'> {
  const listed = fields.list('tools');
  const grantsAll = listed ? listed.includes('*') : dialect === 'claude';
  const granted = new Set<ToolName>(grantsAll ? TOOL_NAMES : []);
  let mayStart = fields.list('subagent_agents');
  if (mayStart?.length) granted.add('agent');

  for (const written of new Set(listed?.filter((name) => name !== '*'))) {
    const { tool, within } = readTool(written);
    if (!tool) {
      fields.remark('note', 'tools', `There is no tool "${written}" here.`, 'The agent goes without it.');
    } else if (within !== undefined && tool !== 'agent') {
      const cause = `"${written}" allows only part of a tool, which cannot be done here.`;
      fields.remark(
        'note',
        'tools',
        cause,
        'It grants nothing. Name the whole tool if the agent may have it.',
      );
    } else {
      granted.add(tool);
      if (within !== undefined) mayStart = [...(mayStart ?? []), ...(within.match(/[^\s,]+/g) ?? [])];
    }
  }
  for (const written of fields.list('disallowedTools') ?? []) {
    const { tool } = readTool(written);
    if (tool) granted.delete(tool);
    else if (written === '*') granted.clear();
    else
      fields.remark('note', 'disallowedTools', `There is no tool "${written}" here.`, 'Check its spelling.');
  }
  return { tools: TOOL_NAMES.filter((tool) => granted.has(tool)), mayStart };
}

/** An unknown name gets a note and not an error, since the user's endpoint may serve such a model. */
function readModel(fields: Fields): string | undefined {
  const model = fields.text('model');
  const name = model?.toLowerCase();
  if (!name || name === 'inherit') return undefined;
  const known = [...CLAUDE_FAMILIES, 'inherit', ...LARGE_FAMILIES, ...SMALL_FAMILIES];
  // Exact ids, such as `qwen3:8b`, are too many to list.
  const looksLikeId = /[\d:/-]/.test(name);
  if (!looksLikeId && !known.includes(name)) {
    const remedy = `The nearest is "${closest(name, known)}". Any other must be one that your endpoint serves.`;
    fields.remark('note', 'model', `"${model}" is not a known model.`, remedy);
  }
  return model;
}

/** Reads an agent file. Unless told the dialect, it takes a file with one of Pi's own fields to be Pi's. */
export function parseAgentFile(text: string, dialect?: Dialect): AgentFile {
  if (text.length > LONGEST_AGENT_FILE) {
    const cause = `The file is longer than ${LONGEST_AGENT_FILE} characters.`;
    return { remarks: [{ severity: 'error', line: 1, cause, remedy: 'Shorten its prompt.' }] };
  }
  const parts = readFrontMatter(text);
  if ('cause' in parts) return { remarks: [parts] };

  const fields = new Fields(parts.fields);
  const looksLikePi = parts.fields.has('thinking') || parts.fields.has('subagent_agents');
  const efforts = { ...Object.fromEntries(EFFORTS.map((effort) => [effort, effort])), off: 'none' as const };
  const thinking = fields.oneOf('thinking', efforts);
  const agent: AgentDefinition = {
    name: fields.required('name', 'Add a line such as "name: reviewer".'),
    description: fields.required('description', 'Add "description:" and say when to use this agent.'),
    prompt: parts.body,
    ...readTools(fields, dialect ?? (looksLikePi ? 'pi' : 'claude')),
    model: readModel(fields),
    isolation: fields.oneOf('isolation', { worktree: 'worktree' as const }),
    maxTurns: fields.take('maxTurns', 'a whole number above 0', (value) =>
      /^[1-9]\d*$/.test(String(value)) ? Number(value) : undefined,
    ),
    effort: fields.oneOf('effort', efforts) ?? thinking,
    background: fields.oneOf('background', { true: true, false: false }),
  };
  for (const name of fields.unread) {
    // A misspelt limit would leave the agent with every tool, which its author plainly did not want.
    const misspellsTools = /^(allowed)?[-_ ]?tools?$/i.test(name) && !parts.fields.has('tools');
    const misspellsDisallowed = /^disallowed[-_ ]?tools?$/i.test(name);
    if (misspellsTools || misspellsDisallowed) {
      fields.remark(
        'error',
        name,
        `"${name}" would not limit the agent.`,
        'Write "tools" or "disallowedTools".',
      );
    } else {
      fields.remark('note', name, `"${name}" has no effect here.`, 'It is accepted and ignored.');
    }
  }
  const remarks = fields.remarks.toSorted((a, b) => a.line - b.line);
  return remarks.some(({ severity }) => severity === 'error') ? { remarks } : { agent, remarks };
}
