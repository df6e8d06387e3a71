import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import { childOf } from '../../runtime/excerpt.ts';
import { clip, oneLine } from '../../runtime/text.ts';
import {
  billOf,
  childrenOf,
  describeDecision,
  type AgentNode,
  type CallEntry,
  type Entry,
  type Tree,
} from '../../runtime/tree.ts';
import { describeUsage, formatTokens } from '../../runtime/usage.ts';

const METER_CELLS = 10;
const OUTPUT_LINES = 6;
const NARROWEST = 24;
const STATUS_COLOURS = {
  running: 'cyan',
  waiting: 'yellow',
  done: 'green',
  partial: 'yellow',
  failed: 'red',
  interrupted: 'red',
} as const;
const PREFIXES = { text: '', notice: 'note: ', told: 'told: ', message: 'reports: ' };

export const SCRIPTED_LABEL = 'scripted model: the tools are real, and tokens and cost are estimates';

/** A model's or a file's text could otherwise move the cursor, and so hide what is being approved. */
export function printable(text: string): string {
  const plain = text.replaceAll('\r\n', '\n').replaceAll('\t', '  ');
  return plain.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => (character === '\n' ? '\n' : '�'));
}

const wrap = (text: string, width: number): string[] =>
  wrapAnsi(printable(text), width, { hard: true }).split('\n');
const line = (text: string, width: number): string => clip(printable(oneLine(text)), Math.max(1, width));
const dim = (text: string): string => styleText('dim', text);

/** The tree as lines for a terminal. `expanded` adds the start of each call's output. */
export function drawTree(tree: Tree, width: number, expanded = false): string[] {
  const label = tree.some(({ scripted }) => scripted) ? [styleText('yellow', SCRIPTED_LABEL)] : [];
  return [...label, ...childrenOf(tree).flatMap((node) => drawAgent(tree, node, width, expanded))];
}

function drawAgent(tree: Tree, node: AgentNode, outer: number, expanded: boolean): string[] {
  const width = Math.max(NARROWEST, outer - 2);
  const edge = (text: string): string => styleText(STATUS_COLOURS[node.status], text);
  const traits = printable(`${node.model}, ${node.access}${node.background ? ', background' : ''}`);
  const room = width - `${node.id} ${node.status} ${traits} `.length;
  const heading = `${styleText('bold', node.id)} ${edge(node.status)} ${dim(traits)} ${room > 1 ? line(node.task, room) : ''}`;
  const body = node.entries.flatMap((entry) => {
    const child = childOf(tree, entry);
    return child ? drawAgent(tree, child, width, expanded) : drawEntry(entry, width, expanded);
  });
  const filled = Math.min(METER_CELLS, Math.ceil((node.context / node.window) * METER_CELLS));
  const meter = `${'█'.repeat(filled).padEnd(METER_CELLS, '░')} ${formatTokens(node.context)}`;
  const figures = `${meter} · ${describeUsage(billOf(tree, node), node.scripted)}`;
  const footer = wrapAnsi(figures, width).split('\n').map(dim);
  const lastLine = footer.pop();
  return [
    `${edge('┌')} ${heading}`,
    ...[...body, ...footer].map((text) => `${edge('│')} ${text}`),
    `${edge('└')} ${lastLine}`,
  ];
}

function markOf({ ok }: CallEntry): string {
  if (ok === undefined) return '…';
  return ok ? styleText('green', '✓') : styleText('red', '✗');
}

function drawEntry(entry: Entry, width: number, expanded: boolean): string[] {
  if (entry.kind === 'request') {
    const { id, text } = entry.request;
    return [styleText('yellow', line(`? ${id} ${describeDecision(entry)}: ${text}`, width))];
  }
  if (entry.kind !== 'call') return wrap(PREFIXES[entry.kind] + entry.text.trim(), width);

  const about = entry.ok === false && !expanded ? `${entry.summary} → ${entry.output}` : entry.summary;
  const output = expanded && entry.output ? entry.output.split('\n') : [];
  const shown =
    output.length > OUTPUT_LINES
      ? [...output.slice(0, OUTPUT_LINES), `… ${output.length - OUTPUT_LINES} more`]
      : output;
  return [
    `${markOf(entry)} ${line(`${entry.tool} ${about}`, width - 2)}`,
    ...shown.map((text) => dim(`    ${clip(printable(text), width - 4)}`)),
  ];
}
