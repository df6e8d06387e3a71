import { Bars, type ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';
import { OpenOrClose } from './Controls.tsx';

export default function VoteConsole({ view, act, steps, goToStep }: ConsoleProps<typeof vote>): JSX.Element {
  return (
    <div class="stack">
      <Bars rows={view.options.map(({ text, count }) => ({ label: text, count }))} />
      <div class="row">
        <OpenOrClose view={view} act={act} followWith={steps > 0 ? goToStep : undefined} />
      </div>
    </div>
  );
}
