import type { JSX } from 'preact';
import type { Report } from '../../../room/api/types.ts';
import { timeOfDay } from '../time.ts';

const MINUTE = 60_000;

/** A step chart, since the count stays as it was until the next minute in which it changed. */
export function Attendance({ report: { attendance, endedAt } }: { report: Report }): JSX.Element | null {
  const [first, last] = [attendance[0], attendance.at(-1)];
  if (!first || !last) return null;
  const peak = attendance.reduce((most, next) => (next.count > most.count ? next : most));
  // A class that was left to lapse ends hours after its last student went.
  const until = last.count > 0 ? (endedAt ?? Date.now()) : 0;
  const end = Math.max(until, last.at + MINUTE);
  const x = (at: number): number => (100 * (at - first.at)) / (end - first.at);
  const y = (count: number): number => 100 - (98 * count) / Math.max(1, peak.count);
  const steps = attendance.map(({ at, count }) => `H${x(at)}V${y(count)}`).join('');
  const summary = `Students present from ${timeOfDay(first.at)} to ${timeOfDay(end)}. The most was ${peak.count}, at ${timeOfDay(peak.at)}.`;
  return (
    <div class="report-chart" role="img" aria-label={summary}>
      <div>
        <span>{peak.count}</span>
        <span>0</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={`M0 100${steps}H100V100`} />
      </svg>
      <div>
        <span>{timeOfDay(first.at)}</span>
        <span>{timeOfDay(end)}</span>
      </div>
    </div>
  );
}
