import { plural } from 'lectern/ui';
import type { Run, Side } from './report.ts';

/** Each phase's name, and the tone of its badge. */
export const PHASES: Record<Side['phase'], [name: string, tone: '' | 'good' | 'warn']> = {
  working: ['Working', ''],
  'setting-up': ['Setting up', ''],
  starting: ['Starting', ''],
  running: ['Running', 'good'],
  stopped: ['Finished', 'good'],
  failed: ['Failed', 'warn'],
  'timed-out': ['Timed out', 'warn'],
  interrupted: ['Interrupted', 'warn'],
};

export const isRecorded = (run: Run): boolean => run.heardAt === undefined;

export const isBusy = ({ phase }: Side): boolean => ['working', 'setting-up', 'starting'].includes(phase);

/** Says how much of a run is real. */
export function provenance(run: Run): string {
  if (isRecorded(run)) return 'Recorded run: scripted agents, prepared task';
  return run.scripted ? 'Scripted agents, on the prepared task' : `Live run: ${run.agent}`;
}

export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** Diff size, time and tokens, as far as they are known. */
export function figures(run: Run, { diff, seconds, tokens }: Side): string {
  const thousands = tokens === undefined ? '' : `${(tokens / 1000).toFixed(1)}k tokens`;
  return [
    diff && `${plural(diff.files, 'file')}, +${diff.added} −${diff.removed}`,
    duration(seconds),
    thousands && (run.scripted ? `est. ${thousands}` : thousands),
  ]
    .filter(Boolean)
    .join('\u2002·\u2002');
}
