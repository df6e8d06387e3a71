import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../client/link.ts';

/** Of what the class is being asked and this student has not answered: `true`, or when it closes. */
function askingOf(link: Link): boolean | number | undefined {
  const stage = link.stage.value;
  if (!stage) return undefined;
  const onSlide = link.slide(stage.slide).value?.widgets.filter(({ firstStep }) => firstStep <= stage.step);
  return (stage.popup ? [stage.popup] : onSlide)
    ?.map(({ id }) => link.activity(id).value?.asking)
    .find((asking) => asking === true || Number(asking) > link.now());
}

interface Props {
  link: Link;
  /** The student is on an earlier slide. */
  lookingBack: boolean;
  /** They are on another tab. */
  elsewhere: boolean;
  onReturn: () => void;
}

/** The way back to the class's slide, which says so when a vote or a question is open there. */
export function Away({ link, lookingBack, elsewhere, onReturn }: Props): JSX.Element {
  const asking = (lookingBack || elsewhere) && askingOf(link);
  const left = typeof asking === 'number' && Math.ceil((asking - link.now()) / 1000);
  const [, tick] = useState({});
  useEffect(() => {
    const timer = left ? setTimeout(() => tick({}), 500) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <aside class="phone-notice" aria-label="The class" data-asking={Boolean(asking)}>
      <p>
        <b role="status">{asking && 'A vote or question is open'}</b>{' '}
        {left && <span role="timer">{left}&nbsp;s left</span>}
        {lookingBack && !asking && 'You are looking back.'}
      </p>
      {(asking || lookingBack) && (
        <button type="button" class="button small primary" onClick={onReturn}>
          Back to live
        </button>
      )}
    </aside>
  );
}
