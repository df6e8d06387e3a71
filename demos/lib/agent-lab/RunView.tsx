import type { Tree } from 'lectern/agents';
import type { JSX } from 'preact';
import { TreeView } from './TreeView.tsx';

interface Props {
  tree: Tree | undefined;
  failed?: boolean;
  expanded?: boolean;
  /** It is in a box of fixed height, which the keyboard must be able to scroll. */
  scrolls?: boolean;
}

export function NotStarted({ failed }: Pick<Props, 'failed'>): JSX.Element {
  return (
    <p class="agent-lab-run muted" role="status">
      {failed
        ? 'The agents’ runtime has not been downloaded. They start once you are back online.'
        : 'Starting the agents…'}
    </p>
  );
}

/** Every line of a run, or why there is none yet. */
export function RunView({ tree, failed, expanded, scrolls }: Props): JSX.Element {
  if (!tree) return <NotStarted failed={failed} />;
  return (
    <div class="agent-lab-run" role="group" aria-label="The agents" tabIndex={scrolls ? 0 : undefined}>
      <TreeView tree={tree} expanded={expanded} />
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
