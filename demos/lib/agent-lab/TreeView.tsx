import {
  billOf,
  childOf,
  childrenOf,
  clip,
  describeDecision,
  describeTokens,
  formatCost,
  formatTokens,
} from 'lectern/agents';
import type { AgentNode, CallEntry, Entry, Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import './agent-lab.css';

const HUES = 5;
const LONGEST_OUTPUT = 600;
const LABELS = { notice: 'Note', told: 'Told', message: 'Reports' };

/** An agent's colour goes by its depth, in every view. */
export const hueAt = (depth: number): string => `var(--hue-${(depth % HUES) + 1})`;

interface Props {
  tree: Tree;
  /** Opens every call's output. */
  expanded?: boolean;
}

/** A run's agents, each drawn inside the call that started it. */
export function TreeView({ tree, expanded }: Props): JSX.Element {
  return (
    <div class="agent-lab-tree">
      {childrenOf(tree).map((node) => (
        <Agent key={node.id} tree={tree} node={node} depth={0} expanded={expanded} />
      ))}
    </div>
  );
}

function Agent({ tree, node, depth, expanded }: Props & { node: AgentNode; depth: number }): JSX.Element {
  const bill = billOf(tree, node);
  return (
    <div
      class="agent-lab-agent"
      data-agent={node.id}
      data-status={node.status}
      style={{ '--hue': hueAt(depth) }}
    >
      <p class="agent-lab-heading">
        <b>{node.id}</b>
        <span class="agent-lab-model">
          {node.model}
          {node.background && `, background, ${node.access}`}
        </span>
        <span class="agent-lab-task">{node.task}</span>
        <span class="agent-lab-status">{node.status}</span>
      </p>
      {node.entries.map((entry) => {
        const child = childOf(tree, entry);
        if (child)
          return <Agent key={child.id} tree={tree} node={child} depth={depth + 1} expanded={expanded} />;
        if (entry.kind === 'call') return <Call key={entry.call} entry={entry} expanded={expanded} />;
        return <Line entry={entry} />;
      })}
      <p class="agent-lab-footer">
        <span class="agent-lab-context">
          <Meter share={node.context / node.window} />
          context {formatTokens(node.context)} of {formatTokens(node.window).replace('.0', '')}
        </span>
        <span class="agent-lab-tokens">{describeTokens(bill, node.scripted)}</span>
        <span class="agent-lab-cost">{formatCost(bill)}</span>
      </p>
    </div>
  );
}

export function Meter({ share }: { share: number }): JSX.Element {
  return <span class="agent-lab-meter" style={{ '--share': Math.min(1, share) }} />;
}

function Line({ entry }: { entry: Exclude<Entry, CallEntry> }): JSX.Element {
  if (entry.kind === 'request') {
    return (
      <p class="agent-lab-request" data-allow={entry.allow}>
        <b>{entry.request.kind === 'question' ? 'Question' : 'Approval'}</b> {describeDecision(entry)}
      </p>
    );
  }
  return (
    <p class="agent-lab-prose" data-kind={entry.kind}>
      {entry.kind !== 'text' && <b>{LABELS[entry.kind]}: </b>}
      {entry.text.trim()}
    </p>
  );
}

function Call({ entry, expanded }: { entry: CallEntry; expanded?: boolean }): JSX.Element {
  const [mark, state] =
    entry.ok === undefined ? ['…', 'running'] : entry.ok ? ['✓', 'done'] : ['✕', 'failed'];
  const line = (
    <>
      <span class="agent-lab-mark" data-state={state} role="img" aria-label={state}>
        {mark}
      </span>{' '}
      <b>{entry.tool}</b> {entry.summary}
      {entry.ok === false && entry.output && (
        <span class="agent-lab-error">{entry.output.split('\n')[0]}</span>
      )}
    </>
  );
  if (!entry.output) return <p class="agent-lab-call">{line}</p>;
  return (
    <details open={expanded}>
      <summary class="agent-lab-call">{line}</summary>
      <p class="agent-lab-output">{clip(entry.output, LONGEST_OUTPUT)}</p>
    </details>
  );
}
