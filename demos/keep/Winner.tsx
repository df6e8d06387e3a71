import { CopyButton } from 'lectern/ui';
import type { JSX } from 'preact';
import { isRecorded } from '../lib/spike-run/words.ts';
import type { KeepView } from './activity.ts';

export function Winner({ view }: { view: KeepView }): JSX.Element {
  const { run, kept, open, total } = view;
  const side = kept === undefined ? undefined : run.sides[kept];
  if (!side) {
    const verdict = open ? 'The vote is still open' : total > 0 ? 'It is a tie' : 'Nobody has voted';
    return (
      <div class="keep-winner" role="status">
        <p class="keep-verdict">{verdict}</p>
        <p class="muted">Both branches stay, and nothing is merged.</p>
      </div>
    );
  }
  const command = `git merge ${side.branch}`;
  const caveat = isRecorded(run)
    ? 'In a live run, this would merge it.'
    : 'Nothing has been merged: that is for a person to do.';
  return (
    <div class="keep-winner" role="status">
      <p class="keep-verdict user-text">
        The class keeps <span data-side={kept}>{side.name}</span>
      </p>
      {side.diff?.files ? (
        <>
          <p class="row">
            <code>{command}</code>
            <CopyButton text={command} label="Copy the merge command" />
          </p>
          <p class="muted">{caveat}</p>
        </>
      ) : (
        <p class="muted">Its branch has nothing to merge.</p>
      )}
    </div>
  );
}
