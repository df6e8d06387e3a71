import { Bars, type ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';

interface Props extends Pick<ScreenProps<typeof vote>, 'id' | 'view' | 'round' | 'act' | 'link'> {
  /** For a vote on the spot, whose step must follow these buttons so that the clicker carries on from there. */
  followWith?: (step: number) => void;
}

export function Tally({ view }: Pick<Props, 'view'>): JSX.Element {
  return <Bars rows={view.options.map(({ text, count }) => ({ label: text, count }))} />;
}

export function Turnout({ view }: Pick<Props, 'view'>): JSX.Element {
  return (
    <p class="row muted">
      <span class={view.open ? 'badge good' : 'badge warn'}>{view.open ? 'Open' : 'Closed'}</span>
      {view.total} voted
    </p>
  );
}

export function OpenOrClose({
  view,
  act,
  followWith,
}: Pick<Props, 'view' | 'act' | 'followWith'>): JSX.Element {
  async function setOpen(open: boolean): Promise<void> {
    if ((await act('setOpen', { open })).ok) followWith?.(open ? 0 : 1);
  }
  return (
    <button type="button" class="button small" onClick={() => setOpen(!view.open)}>
      {view.open ? 'Close vote' : 'Reopen vote'}
    </button>
  );
}

export function Controls({ id, view, round, act, link, followWith }: Props): JSX.Element {
  function reset(): void {
    followWith?.(0);
    void link?.command({ name: 'reset', activity: id, round });
  }
  return (
    <div class="row">
      <OpenOrClose view={view} act={act} followWith={followWith} />
      <button type="button" class="button small" onClick={reset}>
        Reset vote
      </button>
    </div>
  );
}
