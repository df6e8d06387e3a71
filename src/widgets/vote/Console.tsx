import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';
import { OpenOrClose, Tally } from './Controls.tsx';

export default function VoteConsole({ view, act, steps, goToStep }: ConsoleProps<typeof vote>): JSX.Element {
  return (
    <div class="stack">
      <Tally view={view} />
      <div class="row">
        <OpenOrClose view={view} act={act} followWith={steps > 0 ? goToStep : undefined} />
      </div>
    </div>
  );
}
