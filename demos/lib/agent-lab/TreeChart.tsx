import type { ComponentChildren, JSX } from 'preact';
import { hueAt } from './TreeView.tsx';
import './tree-chart.css';

export interface Branch {
  key: string;
  box: ComponentChildren;
  children?: Branch[];
}

const levelsOf = (branches: Branch[] = []): number =>
  Math.max(0, ...branches.map(({ children }) => 1 + levelsOf(children)));

const leavesOf = ({ children = [] }: Branch): number =>
  children.reduce((sum, child) => sum + leavesOf(child), 0) || 1;

function Level({ branches, depth }: { branches: Branch[]; depth: number }): JSX.Element {
  return (
    <ul>
      {branches.map((branch) => (
        <li key={branch.key} style={{ '--hue': hueAt(depth), flexGrow: leavesOf(branch) }}>
          <div class="tree-chart-box">{branch.box}</div>
          {branch.children?.length ? <Level branches={branch.children} depth={depth + 1} /> : null}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  branches: Branch[];
  /** Leaves room for this many levels, so that boxes do not move when a child starts. */
  leastLevels?: number;
}

/** Boxes joined by lines, from the top down. It shares out whatever room it has, and never scrolls. */
export function TreeChart({ branches, leastLevels = 2 }: Props): JSX.Element {
  return (
    <div class="tree-chart" style={{ '--levels': Math.max(leastLevels, levelsOf(branches)) }}>
      <Level branches={branches} depth={0} />
    </div>
  );
}
