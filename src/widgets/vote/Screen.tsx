import { type ScreenProps, useShrinkToFit } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';
import { Controls, Tally, Turnout } from './Controls.tsx';
import './pictures.css';
import './vote.css';

export default function VoteScreen(props: ScreenProps<typeof vote>): JSX.Element {
  const { view, presenting, place, steps, goToStep } = props;
  // A count that gains a digit can push an option onto another line.
  const box = useShrinkToFit([view.options.map(({ count }) => String(count).length).join()]);
  return (
    <div class="vote vote-screen">
      <div ref={box} class="vote-tally" style={{ '--rows': view.options.length }}>
        <Tally view={view} />
      </div>
      {place !== 'print' && (
        <div class="row vote-footer">
          <Turnout view={view} />
          {presenting && <Controls {...props} followWith={steps > 0 ? goToStep : undefined} />}
        </div>
      )}
    </div>
  );
}
