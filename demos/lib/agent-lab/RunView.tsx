import { fit, type Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { TreeView } from './TreeView.tsx';

/** The space that a slide has for a tree. A short run can be drawn larger, by `zoom`. */
export interface Space {
  lines: number;
  columns: number;
  zoom?: number;
}

interface Props {
  tree: Tree | undefined;
  failed?: boolean;
  expanded?: boolean;
  /** Older lines make way to fit this, unless the tree is expanded, and then it scrolls. */
  space?: Space;
}

/** A run's tree, or why there is none yet. */
export function RunView({ tree, failed, expanded, space }: Props): JSX.Element {
  if (!tree) {
    return (
      <p class="agent-lab-run muted" role="status">
        {failed
          ? 'The agents’ runtime has not been downloaded. They start once you are back online.'
          : 'Starting the agents…'}
      </p>
    );
  }
  return (
    <div
      class="agent-lab-run"
      role="group"
      aria-label="The agents"
      tabIndex={space && 0}
      style={{ '--zoom': space?.zoom }}
    >
      <TreeView
        tree={space && !expanded ? fit(tree, space.lines, space.columns) : tree}
        expanded={expanded}
      />
    </div>
  );
}

/** Says where the words and figures come from. */
export function Provenance({ tree, recorded }: { tree: Tree | undefined; recorded?: boolean }): JSX.Element {
  if (tree && !tree.some(({ scripted }) => scripted))
    return <span class="badge good">Real model, from the terminal</span>;
  return (
    <span class="badge warn">
      {recorded ? 'Recorded run of a scripted model' : 'Scripted model'}: figures are estimates
    </span>
  );
}

export function ExpandButton({
  expanded,
  onChange,
}: {
  expanded: boolean;
  onChange: (expanded: boolean) => void;
}): JSX.Element {
  return (
    <button type="button" class="button small" aria-pressed={expanded} onClick={() => onChange(!expanded)}>
      Expand
    </button>
  );
}
