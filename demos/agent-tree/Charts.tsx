import { billOf, formatCost, formatTokens, tokensIn, type Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { RunChart } from '../lib/agent-lab/RunChart.tsx';
import { TreeChart, type Branch } from '../lib/agent-lab/TreeChart.tsx';
import './agent-tree.css';

function role(name: string, does: string, children?: Branch[]): Branch {
  const box = (
    <p class="agent-tree-role">
      <b>{name}</b> <span>{does}</span>
    </p>
  );
  return { key: name, box, children };
}

const HELPERS = [role('scout', 'reads the project'), role('researcher', 'searches the web')];
const ROLES = role('main', 'talks to you', [
  ...HELPERS,
  role('worker', 'edits, runs and delegates', HELPERS),
]);

/** Who may start whom. */
export function Roles(): JSX.Element {
  return <TreeChart branches={[ROLES]} />;
}

function billInWords(tree: Tree): string {
  const bill = billOf(tree);
  return `${formatTokens(tokensIn(bill))} tokens in all, ${formatCost(bill)}`;
}

/** One task done twice, with the two main agents' meters abreast. */
export function SideBySide({ scout, alone }: { scout: Tree; alone: Tree }): JSX.Element {
  return (
    <div class="agent-tree-sides">
      {Object.entries({ 'With a scout': scout, Alone: alone }).map(([name, tree]) => (
        <div key={name}>
          <p>
            <b>{name}:</b> {billInWords(tree)}
          </p>
          <RunChart tree={tree} />
        </div>
      ))}
    </div>
  );
}
