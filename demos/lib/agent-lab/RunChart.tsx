import { childOf, childrenOf, formatTokens, hasFailed, isBusy, isNotable } from 'lectern/agents';
import type { AgentNode, Entry, Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { NotStarted } from './RunView.tsx';
import { TreeChart, type Branch } from './TreeChart.tsx';
import { Meter } from './TreeView.tsx';
import './run-chart.css';

function inWords(tree: Tree, entry: Entry): string {
  if (entry.kind === 'request') return `Asks: ${entry.request.text}`;
  if (entry.kind !== 'call') return entry.kind === 'told' ? `Told: ${entry.text}` : entry.text.trim();
  if (hasFailed(entry)) return entry.output?.split('\n')[0] ?? `${entry.tool} failed`;
  const child = childOf(tree, entry);
  return child ? `Hands a task to ${child.id}` : `${entry.tool} ${entry.summary}`;
}

/** An agent's latest line, and before it what the hall must not miss: a message to it, or a refusal. */
function linesOf({ entries, status }: AgentNode): Entry[] {
  // A note can follow an agent's report, which says more.
  const latest = entries.findLast(({ kind }) => status !== 'done' || kind !== 'notice');
  const notable = entries.findLast(isNotable);
  return entries.filter((entry) => entry === notable || entry === latest);
}

function AgentBox({ tree, node }: { tree: Tree; node: AgentNode }): JSX.Element {
  const { id, model, status, context, window, task } = node;
  const lines = linesOf(node);
  return (
    <div class="run-chart-agent" data-agent={id} data-status={status} data-busy={isBusy(tree, node)}>
      <p class="run-chart-name">
        <b>{id}</b> <span>{status === 'running' || status === 'done' ? model : status}</span>
      </p>
      <Meter share={context / window} />
      <p class="run-chart-context">
        <span class="run-chart-word">context </span>
        {formatTokens(context)} <span>of {formatTokens(window).replace('.0', '')}</span>
      </p>
      <div class="run-chart-lines">
        {lines.length === 0 && <p>{task}</p>}
        {lines.map((entry) => (
          <p data-kind={hasFailed(entry) ? 'failed' : entry.kind}>{inWords(tree, entry)}</p>
        ))}
      </div>
    </div>
  );
}

interface Props {
  tree: Tree | undefined;
  failed?: boolean;
  leastLevels?: number;
}

/** A run for the projector: a box for each agent, with its context meter and its latest line. */
export function RunChart({ tree, failed, leastLevels }: Props): JSX.Element {
  if (!tree) return <NotStarted failed={failed} />;
  const branchesOf = (parent?: AgentNode): Branch[] =>
    childrenOf(tree, parent).map((node) => ({
      key: node.id,
      box: <AgentBox tree={tree} node={node} />,
      children: branchesOf(node),
    }));
  return <TreeChart branches={branchesOf()} leastLevels={leastLevels} />;
}
