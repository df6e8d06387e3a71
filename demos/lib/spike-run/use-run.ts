import { useNow, type WidgetProps } from 'lectern/ui';
import type { Run, Side } from './report.ts';
import { isBusy } from './words.ts';

/** The command reports every 15 seconds, even when nothing has changed. */
const LONGEST_SILENCE_MS = 45_000;
const IDLE_MS = 3_600_000;
const LOST = 'The spike’s command has stopped reporting.';

/** A run after some silence: clocks tick between reports, and a command that has died is not believed. */
export function afterSilence(run: Run, silence: number): Run {
  const update = (side: Side): Side => {
    if (silence < LONGEST_SILENCE_MS)
      return isBusy(side) ? { ...side, seconds: side.seconds + silence / 1000 } : side;
    if (isBusy(side)) return { ...side, phase: 'interrupted', problem: LOST };
    return side.phase === 'running' ? { ...side, phase: 'stopped', framePort: undefined } : side;
  };
  return { ...run, sides: run.sides.map(update) };
}

/** A run as it stands now. */
export function useRun(run: Run, { link, active }: Pick<WidgetProps<unknown>, 'link' | 'active'>): Run {
  useNow(active && run.heardAt !== undefined ? 1000 : IDLE_MS);
  // A page that is cut off cannot tell whose silence it is.
  if (run.heardAt === undefined || link?.status.value !== 'online') return run;
  return afterSilence(run, Math.max(0, link.now() - run.heardAt));
}
