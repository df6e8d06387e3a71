import type { SpikeReport } from '../../spike/report.ts';

/**
 * A widget asks for a spike's reports with the setting `spike`. One that follows its `progress` gets the
 * agents' logs, and one that shows its `outcome` gets their patches.
 */
export const REPORT_KINDS = ['progress', 'outcome'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

/** What a class is told: a report without this machine's paths. `sharedAt` is where phones reach the apps. */
export function reportForClass(report: SpikeReport, kind: ReportKind, sharedAt?: string): object {
  const sides = report.sides.map(({ worktree, elsewhere, log, diff, ...side }) =>
    kind === 'progress'
      ? { ...side, log, diff: diff && { ...diff, patch: '' } }
      : { ...side, log: log.slice(-1), diff },
  );
  return { ...report, sides, sharedAt };
}
