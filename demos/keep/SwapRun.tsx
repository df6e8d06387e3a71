import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { isRecorded } from '../lib/spike-run/words.ts';
import type keep from './activity.ts';

/** For when a live run has gone badly. Either way, the vote starts again. */
export function SwapRun({ view, act }: Pick<ConsoleProps<typeof keep>, 'view' | 'act'>): JSX.Element | null {
  const { run, aside } = view;
  if (isRecorded(run) && !aside) return null;
  return (
    <button type="button" class="button small" onClick={() => void act('putAside', { aside: !aside })}>
      {aside ? 'Use the live run' : 'Use the recorded run'}
    </button>
  );
}
