import type { PhoneProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { showTime } from '../lib/transports/figures.ts';
import { LANE_TITLES } from '../lib/transports/lane.ts';
import { realNetwork } from '../lib/transports/network.ts';
import type activity from './activity.ts';
import { Racer, type RacerState } from './racer.ts';
import '../lib/transports/transports.css';
import './lamp.css';

const NOTICES: Record<RacerState['phase'], string> = {
  connecting: 'Getting you a lane…',
  waiting: 'Hold your phone up. It lights when the message lands.',
  countdown: 'Hold it up…',
  landed: 'It landed.',
  missed: 'The message did not reach you in time.',
  elsewhere: 'You are racing in another tab.',
  full: 'The race is full. Watch it on the screen.',
};

export default function Phone({ link, active, view }: PhoneProps<typeof activity>): JSX.Element {
  const racer = useMemo(() => new Racer(), []);
  const admitted =
    link?.me.value && link.status.value !== 'closed' && link.serviceUrl('race', '') ? link : undefined;
  useEffect(
    () => (active && admitted ? racer.start(realNetwork(admitted, 'race')) : undefined),
    [active, admitted],
  );

  if (link?.mode === 'solo')
    return <p class="muted">With no class to race, the slide takes all four lanes. Press Fire there.</p>;

  const { phase, lane, count, ms } = racer.state.value;
  return (
    <div class="transports race">
      <div class="race-lamp" data-lane={lane} data-phase={phase}>
        {lane && (
          <p>
            Your lane <b>{LANE_TITLES[lane]}</b>
          </p>
        )}
        <div role="status">
          <p class="race-lamp-figure">
            {phase === 'countdown' && count}
            {phase === 'landed' && (ms === undefined ? 'Go!' : showTime(ms))}
          </p>
          <p>{NOTICES[phase]}</p>
        </div>
      </div>
      {view.summary.length > 0 && phase !== 'countdown' && (
        <dl class="race-summary">
          {view.summary.map(({ lane, median, inTime, phones }) => (
            <div key={lane} data-lane={lane}>
              <dt>{LANE_TITLES[lane]}</dt>
              <dd>
                median {showTime(median)}, {inTime}/{phones} in 1 s
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
