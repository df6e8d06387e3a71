import type { ActivityProps, Link } from 'lectern/ui';
import type { JSX } from 'preact';
import type timer from './activity.ts';
import { statusOf, type Clock, type Move } from './clock.ts';
import { useTicks } from './Dial.tsx';

interface Props {
  clock: Clock;
  link?: Link;
  onMove: (move: Move) => void;
}

/** Start and Pause are two buttons, so that a double tap does not undo itself. */
export function Controls({ clock, link, onMove }: Props): JSX.Element {
  const status = statusOf(clock, useTicks(clock, link));
  // A press that waited for the room would start or stop the clock at some later, wrong time.
  const isOffline = link !== undefined && link.status.value !== 'online';
  const button = (move: Move, label: string, isUseful: boolean): JSX.Element => (
    <button
      type="button"
      class={move === 'start' && isUseful ? 'button small primary' : 'button small'}
      aria-disabled={isOffline || !isUseful}
      // A click leaves the focus where it was, so that Space still turns the slides.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => isUseful && !isOffline && onMove(move)}
    >
      {label}
    </button>
  );
  return (
    <div class="row timer-controls">
      {button('start', 'Start', status === 'ready' || status === 'paused')}
      {button('pause', 'Pause', status === 'running')}
      {button('addMinute', 'Add a minute', true)}
      {button('reset', 'Reset', status !== 'ready' || clock.total !== clock.length)}
    </div>
  );
}

type ClassProps = Pick<ActivityProps<typeof timer, 'screen'>, 'link' | 'act' | 'step' | 'steps' | 'goToStep'>;

/** A tag's step follows, so that the clicker carries on from here. */
export function ClassControls({
  clock,
  link,
  act,
  step,
  steps,
  goToStep,
}: ClassProps & { clock: Clock }): JSX.Element {
  function onMove(move: Move): void {
    void act(move, {});
    if (move === 'start' && step < steps) goToStep?.(1);
    if (move === 'reset' && step > 0) goToStep?.(0);
  }
  return <Controls clock={clock} link={link} onMove={onMove} />;
}
