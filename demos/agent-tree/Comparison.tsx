import { billOf, formatCost, formatTokens, tokensIn, type Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { Meter } from '../lib/agent-lab/TreeView.tsx';
import './agent-tree.css';

const MEASURES: { label: string; of: (tree: Tree) => number; words: (tree: Tree) => string }[] = [
  {
    label: 'Main context',
    of: (tree) => tree[0]?.context ?? 0,
    words: (tree) => formatTokens(tree[0]?.context ?? 0),
  },
  {
    label: 'Tokens in all',
    of: (tree) => tokensIn(billOf(tree)),
    words: (tree) => formatTokens(tokensIn(billOf(tree))),
  },
  { label: 'The bill', of: (tree) => billOf(tree).cost, words: (tree) => formatCost(billOf(tree)) },
];

/** One task done twice. Both sets of figures come from runs. */
export function Comparison({ scout, alone }: { scout: Tree; alone: Tree }): JSX.Element {
  const ways = [
    { name: 'with a scout', tree: scout, hue: 'var(--hue-2)' },
    { name: 'alone', tree: alone, hue: 'var(--hue-1)' },
  ];
  return (
    <div class="agent-tree-comparison">
      {MEASURES.map(({ label, of, words }) => (
        <div class="card">
          <b>{label}, est.</b>
          {ways.map(({ name, tree, hue }) => (
            <p style={{ '--hue': hue }}>
              <span>{name}</span> <b>{words(tree)}</b>
              <Meter share={of(tree) / Math.max(of(scout), of(alone))} />
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}
