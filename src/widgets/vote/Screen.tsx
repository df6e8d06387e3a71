import { Bars, type ScreenProps, useShrinkToFit } from 'lectern/ui';
import type { JSX } from 'preact';
import type vote from './activity.ts';
import { Controls } from './Controls.tsx';
import './pictures.css';
import './vote.css';

export default function VoteScreen(props: ScreenProps<typeof vote>): JSX.Element {
  const { view, presenting, place, steps, goToStep } = props;
  // A count that gains a digit can push an option onto another line.
  const box = useShrinkToFit([view.options.map(({ count }) => String(count).length).join()]);
  return (
    <div class="vote vote-screen">
      <div ref={box} class="vote-tally" style={{ '--rows': view.options.length }}>
        <Bars rows={view.options.map(({ text, count }) => ({ label: text, count }))} />
      </div>
      {place !== 'print' && (
        <div class="row vote-footer">
          <p class="row muted">
            <span class={view.open ? 'badge good' : 'badge warn'}>{view.open ? 'Open' : 'Closed'}</span>
            {view.total} voted
          </p>
          {presenting && <Controls {...props} followWith={steps > 0 ? goToStep : undefined} />}
        </div>
      )}
    </div>
  );
}
