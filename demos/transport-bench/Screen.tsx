import type { Place, WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { NetworkLabel, TimeSlider } from '../lib/transports/Controls.tsx';
import { LANES, type LaneName } from '../lib/transports/lane.ts';
import { toNewBench } from '../lib/transports/tap.ts';
import { useNetwork } from '../lib/transports/use-network.ts';
import { READING_TIME_MS, useRunning } from '../lib/transports/use-running.ts';
import { Lane } from './Lane.tsx';
import { BenchSession } from './session.ts';
import { useAwake } from './use-awake.ts';
import { useStory } from './use-story.ts';
import { CAPTIONS, FOCUS } from './words.ts';
import './transport-bench.css';
import './on-slide.css';

const MINUTE = 60_000;
const REST_AFTER_MS: Partial<Record<Place, number>> = { deck: 15 * MINUTE, reader: READING_TIME_MS };

const NOTICES = {
  stopped: 'The bench is at rest.',
  connecting: 'Connecting…',
  running: 'Send from any lane, and watch the others. Nobody else sees this board.',
  replaced: 'This bench was closed, because you have others open.',
  spent: 'The class has used its share of real requests. The simulated network still works.',
};

export default function Screen(props: WidgetProps<object>): JSX.Element {
  const { link, place, active, step } = props;
  const session = useMemo(() => new BenchSession(), []);
  const [wire, setWire] = useState<LaneName>();
  const [starts, setStarts] = useState(0);
  const onDeck = place === 'deck';
  // A hall of phones must not start polling just because the slide is up.
  const { awake, wake, touch } = useAwake(onDeck || place === 'reader', REST_AFTER_MS[place] ?? 2 * MINUTE);
  const runs = useRunning(props) && awake;
  const source = useNetwork(link, 'transport-bench', runs, () => import('./service.ts'));
  const network = useMemo(() => source.connect && toNewBench(source.connect('you')), [source.connect]);
  const status = session.status.value;

  useEffect(() => {
    if (!runs || !network) return;
    touch();
    return session.start(network);
  }, [runs, network, starts]);

  useEffect(() => {
    if (!onDeck || !active) return;
    wake();
    touch();
  }, [step, active]);
  const told = useStory(session, step, onDeck && status === 'running');
  useEffect(() => setWire(told === CAPTIONS.length - 1 ? 'sse' : undefined), [told]);

  function start(): void {
    if (status === 'spent') source.simulate(true);
    wake();
    setStarts(starts + 1);
  }

  return (
    <div class="transports transport-bench" data-place={place} onClickCapture={touch} onInputCapture={touch}>
      <div class="transports-bar">
        <NetworkLabel source={source} place={place} />
        <TimeSlider
          label="Poll every"
          value={session.interval.value}
          min={500}
          max={5000}
          step={250}
          onChange={(ms) => session.setInterval(ms)}
        />
        <div class="row">
          {source.inClass && (
            <button
              type="button"
              class="button small quiet"
              onClick={() => source.simulate(!source.simulated)}
            >
              {source.simulated ? 'Go real' : 'Simulate'}
            </button>
          )}
          {status === 'running' || status === 'connecting' ? (
            <button
              type="button"
              class="button small"
              aria-disabled={status !== 'running'}
              onClick={() => session.scatterPosts()}
            >
              Send ten
            </button>
          ) : (
            <button type="button" class="button small primary" disabled={!active} onClick={start}>
              Start the bench
            </button>
          )}
        </div>
      </div>
      <div class="transport-bench-lanes" data-wire={wire !== undefined}>
        {LANES.map((lane) => (
          <Lane
            key={lane}
            lane={lane}
            session={session}
            inFocus={onDeck && FOCUS[told] === lane}
            wireOpen={wire === lane}
            toggleWire={() => setWire(wire === lane ? undefined : lane)}
          />
        ))}
      </div>
      <p class="transport-bench-caption" role="status">
        {onDeck && status === 'running' ? CAPTIONS[told] : NOTICES[status]}
      </p>
    </div>
  );
}
