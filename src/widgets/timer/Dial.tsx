import type { Link } from 'lectern/ui';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inDigits, statusOf, timeLeft, type Clock } from './clock.ts';
import './timer.css';

const LAST_SECONDS_MS = 10_000;

/** The room's time. The component is drawn again as each second of the clock passes, so all screens change together. */
export function useTicks(clock: Clock, link: Link | undefined): number {
  const [, redraw] = useState({});
  const now = link?.now() ?? Date.now();
  useEffect(() => {
    if (statusOf(clock, now) !== 'running') return undefined;
    const left = (clock.endsAt ?? 0) - (link?.now() ?? Date.now());
    const timer = setTimeout(() => redraw({}), left <= 0 ? 0 : (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return now;
}

interface Props {
  clock: Clock;
  link?: Link;
  label?: string;
  /** Takes the place of the digits. */
  words?: string;
  size: 'large' | 'small';
  children?: ComponentChildren;
}

export function Dial({ clock, link, label, words, size, children }: Props): JSX.Element {
  const now = useTicks(clock, link);
  const [left, status] = [timeLeft(clock, now), statusOf(clock, now)];
  const isEnding = status === 'running' && left <= LAST_SECONDS_MS;
  const share = (Math.ceil(left / 1000) * 1000) / clock.total;
  return (
    <div class="timer" data-size={size} data-status={status} data-ending={isEnding}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <circle cx="20" cy="20" r="17" pathLength="1" stroke-dasharray={`${share} 1`} />
      </svg>
      <div class="timer-reading">
        {label && <p class="timer-label">{label}</p>}
        <p role="timer">{words ?? inDigits(left)}</p>
        <p role="status">{status === 'over' ? 'Time is up' : status === 'paused' && 'Paused'}</p>
      </div>
      {children}
    </div>
  );
}
