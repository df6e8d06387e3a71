import { plural, type WidgetProps } from 'lectern/ui';
import type { JSX } from 'preact';
import { NetworkLabel } from '../lib/transports/Controls.tsx';
import { showTime } from '../lib/transports/figures.ts';
import { Chart } from './Chart.tsx';
import { STEPS, type Result } from './heat.ts';
import type { Race } from './use-race.ts';
import './race.css';

interface RaceViewProps extends WidgetProps<{ interval: number }> {
  race: Race;
  result?: Result;
}

function sum(counts: number[] = []): number {
  return counts.reduce((total, count) => total + count, 0);
}

function headline(
  { standing, source, failed }: Race,
  result: Result | undefined,
  active: boolean,
  entrant: string,
): string {
  if (failed) return 'The race could not be fired. Check the connection, and fire again.';
  if (standing?.heat?.phase === 'countdown') return `Ready… ${standing.heat.count}`;
  if (standing?.heat?.phase === 'running') return 'Go!';
  const entered = sum(result?.lanes.map(({ phones }) => phones));
  if (entered > 0) return `It reached ${sum(result?.lanes.map(({ times }) => times.length))} of ${entered}.`;
  if (!standing)
    return active ? 'Connecting…' : 'One message, four transports: which arrive within a second?';
  if (source.simulated) return 'With no class to race, this page takes all four lanes.';
  const seated = sum(Object.values(standing.seated));
  return seated > 0
    ? `${plural(seated, entrant)} ready. Hold yours up.`
    : 'No phones yet. Join the class to race.';
}

export function RaceView({ race, result, place, active, step, settings, link }: RaceViewProps): JSX.Element {
  const { source, standing, underWay, fire } = race;
  const rehearsed = !source.simulated && link?.classInfo.value?.rehearsal;
  const entrant = source.simulated ? 'simulated tab' : rehearsed ? 'racer' : 'phone';
  const showsCosts = place === 'deck' && step === STEPS.costs;
  const onSlide = place === 'deck' || place === 'print';
  return (
    <div class="transports race" data-place={place}>
      <div class="transports-bar">
        <p class="race-headline" role="status">
          {headline(race, result, active && place !== 'print', entrant)}
        </p>
        {fire && place !== 'print' && (
          <div class="row">
            <button type="button" class="button primary" aria-disabled={underWay || !standing} onClick={fire}>
              {result && !underWay ? 'Fire again' : 'Fire'}
            </button>
          </div>
        )}
      </div>
      <Chart
        result={result}
        seated={standing?.seated}
        interval={settings.interval}
        entrant={entrant}
        only={showsCosts ? 'costs' : onSlide ? 'times' : undefined}
      />
      <div class="transports-bar muted">
        <NetworkLabel source={source} place={place} />
        {rehearsed && <span class="badge warn">Simulated students are racing</span>}
        <p>
          Polls every {showTime(settings.interval)}. {!showsCosts && 'Each dot is one arrival.'}
          {result?.lasted && (showsCosts || !onSlide) ? ` Costs are for ${showTime(result.lasted)}.` : ''}
        </p>
      </div>
    </div>
  );
}
