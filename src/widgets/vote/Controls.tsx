import type { ScreenProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';

type Props = Pick<ScreenProps<typeof vote>, 'id' | 'view' | 'round' | 'act' | 'link'>;

export function OpenOrClose({ view, act }: Pick<Props, 'view' | 'act'>): JSX.Element {
  return (
    <button type="button" class="button small" onClick={() => void act('setOpen', { open: !view.open })}>
      {view.open ? 'Close vote' : 'Reopen vote'}
    </button>
  );
}

export function Controls({ id, view, round, act, link }: Props): JSX.Element {
  const reset = (): void => void link?.command({ name: 'reset', activity: id, round });
  return (
    <div class="row">
      <OpenOrClose view={view} act={act} />
      <button type="button" class="button small" onClick={reset}>
        Reset vote
      </button>
    </div>
  );
}
