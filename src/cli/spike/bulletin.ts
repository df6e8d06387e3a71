import type { SpikeReport } from '../../spike/report.ts';

/**
 * A widget asks for a spike's reports with the setting `spike`. One that follows its `progress` gets the
 * agents' logs, and one that shows its `outcome` gets their patches.
 */
export const INTERESTS = ['progress', 'outcome'] as const;
export type Interest = (typeof INTERESTS)[number];

/** What a class is told: a report without this machine's paths. `sharedAt` is where phones reach the apps. */
export function bulletinOf(report: SpikeReport, interest: Interest, sharedAt?: string): object {
  const sides = report.sides.map(({ worktree, elsewhere, log, diff, ...side }) =>
    interest === 'progress'
      ? { ...side, log, diff: diff && { ...diff, patch: '' } }
      : { ...side, log: log.slice(-1), diff },
  );
  return { ...report, sides, sharedAt };
}
